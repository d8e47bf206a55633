import json
from dataclasses import replace

import pytest

from cruor.cli import main
from cruor.games.dungeon.game import GAME
from cruor.runs.game import Start, state_hash
from cruor.runs.replays.edition import Edition
from cruor.runs.replays.format import ReplayStep
from cruor.runs.replays.playback import Playback, Recorder, write_replay
from cruor.ui.backends.headless import Headless
from cruor.ui.replay_viewer import Viewer
from tests.support.sessions import DOOM
from tests.support.terminal import Program

#: A wait for a key that runs out.
TICK = None
OLD = Edition("0.0.1", "other rules")


def record(content, commands=40, check_every=1):
    run, bot = GAME.start(content, Start(1)), GAME.bots["smart"](1)
    recorder = Recorder(GAME, content, Start(1), run, check_every=check_every)
    for _ in range(commands):
        recorder.perform(run, bot(run))
    return recorder.replay


def altered(replay, at):
    """The command there becomes one that takes no turn. It was to lead to turn `at` + 2."""
    replay.steps[at] = replace(replay.steps[at], action=("ascend",))
    return replay


@pytest.fixture(scope="module")
def recorded(content):
    return record(content)


@pytest.fixture
def replay(recorded):
    return replace(recorded, steps=list(recorded.steps))


@pytest.fixture
def file_of(tmp_path):
    def write(replay):
        write_replay(tmp_path / "run.replay", replay)
        return tmp_path / "run.replay"

    return write


@pytest.fixture
def verify(capsys):
    def run(path, *arguments):
        status = main(["replay", str(path), "--verify", *arguments])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def screen(content):
    def show(replay, *keys, language="en", size=(80, 24), load=lambda mods: content):
        backend = Headless(keys, *size)
        Viewer(GAME, lambda: Playback(replay, GAME, load), language).watch(backend)
        return "\n".join(backend.lines)

    return show


def test_a_true_replay_is_verified_in_any_language(replay, file_of, verify):
    hash = replay.steps[-1].check.hash
    assert verify(file_of(replay)) == (0, f"The replay matches, up to turn 41. State: {hash}\n")
    assert verify(file_of(replay), "--lang", "bg") == (
        0,
        f"Записът съвпада до ход 41. Състояние: {hash}\n",
    )


def test_verifying_names_the_first_turn_that_differs(replay, file_of, verify):
    status, words = verify(file_of(altered(replay, 20)))
    assert status == 1
    assert "run.replay: turn 22 differs" in words


def test_verifying_says_that_the_rules_were_other_ones(replay, file_of, verify):
    old = replace(replay, edition=OLD)
    for status, words in ((0, verify(file_of(old))), (1, verify(file_of(altered(old, 5))))):
        assert words[0] == status
        assert "other rules, by Cruor 0.0.1" in words[1]


def test_a_replay_that_other_rules_cant_play_opens_to_its_record(modded, file_of, verify):
    old = replace(record(modded(DOOM), commands=2), edition=OLD)
    status, words = verify(file_of(replace(old, check=replace(old.check, hash="0" * 16))))
    assert status == 1
    assert words.splitlines()[:6] == [
        "The Dungeon",
        "Mod: mod.yaml",
        "Seed: 1",
        "Turns: 3",
        "Score: 0",
        "Death",
    ]
    assert "other rules, by Cruor 0.0.1" in words


def test_verifying_claims_no_more_than_it_checked(content, file_of, verify):
    sparse = record(content, 25, check_every=10)
    _, words = verify(file_of(sparse))
    assert "up to turn 21" in words
    assert "no hash to check: 5" in words
    bare = replace(sparse, check=None, steps=[ReplayStep(("wait",))])
    assert verify(file_of(bare)) == (1, "cruor: the replay has no state hash to check\n")


def test_a_bad_file_is_named(replay, file_of, verify, tmp_path):
    (tmp_path / "junk").write_bytes(b"\xff\x00")
    for path in (tmp_path / "junk", tmp_path / "missing", file_of(replace(replay, game="chess"))):
        status, words = verify(path)
        assert status == 1
        assert words.startswith(f"cruor: {path}")


def test_a_recorded_simulation_verifies(verify, capsys):
    assert main(["sim", "--runs", "1", "--bot", "random", "--record", "--json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    status, words = verify(result["replay"])
    assert (status, words.split()[-1]) == (0, result["state_hash"])


@pytest.mark.parametrize(
    ("keys", "status"),
    [
        ([], "Turn 1/41  10/s"),
        ([TICK] * 3, "Turn 4/41  10/s"),
        ([TICK, " ", TICK, TICK], "Turn 2/41  Paused 10/s"),
        ([" ", TICK, " ", TICK], "Turn 2/41  10/s"),
        ([".", "right", TICK], "Turn 3/41  Paused"),
        ([*"+++", TICK], "Turn 5/41  100/s"),
        ([*"-" * 9, TICK], "Turn 2/41  1/s"),
        ([*"+" * 9, TICK, TICK, TICK, "."], "Turn 41/41  End"),
        ([TICK, TICK, "r"], "Turn 1/41"),
        (["?", TICK, "escape", TICK], "Turn 2/41"),
        ([TICK, "q", TICK], "Turn 2/41"),
    ],
)
def test_pause_step_and_speed(replay, screen, keys, status):
    shown = screen(replay, *keys)
    assert status in shown.splitlines()[0]


def test_it_waits_while_the_terminal_is_too_small(replay, screen):
    assert screen(replay, TICK, size=(60, 10)).startswith("Too small: needs 80x24. Esc exits.")


def test_a_run_that_strays_is_shown_no_further(replay, screen):
    shown = screen(altered(replay, 2), *[TICK] * 5, " ", ".", "?")
    assert "Turn 4 differs from the recording" in shown
    assert "@" not in shown


def test_under_other_rules_it_says_so_and_shows_only_checked_states(content, screen):
    old = replace(record(content, 25, check_every=10), edition=OLD)
    assert "recorded under other rules" in screen(old, TICK)
    assert "Turn 11/21" in screen(old, "escape", TICK)
    assert "Turn 21/21  End" in screen(old, "escape", *[TICK] * 9)


def test_it_stops_short_of_a_command_that_never_finished(replay, screen):
    replay.steps.append(ReplayStep(("explode",)))
    assert "Turn 41/41  End" in screen(replay, *"++++++", *[TICK] * 9)


def test_a_live_reload_shows(content, modded, screen):
    renamed = modded("text: {en: {side.gold: 'Loot {n}'}}")
    run = GAME.start(content, Start(1))
    recorder = Recorder(GAME, content, Start(1), run)
    run = GAME.restore(renamed, run.to_data())
    recorder.note_reload(run, renamed)
    assert recorder.replay.steps[0].check.hash == state_hash(run)
    before, after = (
        screen(recorder.replay, *keys, load=lambda mods: renamed if mods else content)
        for keys in ([], ["."])
    )
    assert ("Loot" in before, "Loot" in after) == (False, True)


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_every_language_fits(content, replay, screen, language):
    replay.steps.append(ReplayStep(("wait",), replace(replay.steps[-1].check, turn=99999)))
    lines = screen(replay, *"++++ ?", language=language).splitlines()
    text = content.text(language)
    assert f"{text('replay.paused')} {text('replay.speed', n=250)} " in lines[0]
    assert lines[0].endswith(text("replay.help"))
    assert text("replay.key.pause") in lines[2]
    assert text("replay.key.leave") in lines[8]


def test_watching_in_a_terminal(replay, file_of):
    with Program("replay", file_of(replay)) as program:
        program.wait_for("/41")
        program.send("++++")
        program.wait_for("End of the replay")
        program.send("q")
        assert program.finish() == 0
        assert program.is_restored


def test_watching_a_false_replay_fails(replay, file_of):
    with Program("replay", file_of(altered(replay, 1))) as program:
        program.wait_for("Turn 3 differs")
        program.send("q")
        assert program.finish() == 1
        assert "turn 3 differs" in program.last_words


def test_an_intact_replay_that_differs_is_told_from_a_changed_one(replay, file_of, verify):
    path = file_of(replay)
    whole = path.read_text()
    path.write_text(whole.replace(replay.steps[3].check.hash, "0" * 16))
    assert all(words in verify(path)[1] for words in ("Seed: 1", "Turns: 41", "other rules"))
    path.write_text(whole.replace('"do":["move"', '"do":["mole"', 1))
    assert "has been changed or damaged" in verify(path)[1]
