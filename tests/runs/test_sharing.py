"""A replay holds no path, and nothing of mods for other games."""

import json
from pathlib import Path

import pytest

from cruor.cli import main
from tests.support.sessions import DOOM, look, opened, play_out, slot

OTHERS = {
    "named.yaml": "# SECRET\ngame: tower\neffects: {secret: {}}",
    "by_section.yaml": "platforms: {secret: {}}",
    "mixed/tower.yaml": "game: tower\neffects: {secret: {}}",
    "mixed/core.yaml": "game: core\neffects: {glow: {}}",
    "documents.yaml": """
        game: tower  # SECRET
        effects: {secret: {turns: &long 50}}
        ---
        game: dungeon
        platforms: {secret: {}}
        patch: {platforms: {secret: {}}, classes: {barbarian: {effects+: [itch]}}}
        text:
          en:
            fx.itch: Itch #1, with a warning
        effects:
          itch: {turns: *long, on_turn: [damage: "max(1, 0)"]}
          blank:
        monsters:
          imp:
            hp: 3
            brain: |
              # It does nothing.
              wait
    """,
}


def test_nothing_private_is_in_a_journal_a_replay_or_its_summary(write_mod, home, tmp_path):
    for name, text in OTHERS.items():
        write_mod(text, f"home/mods/{name}")
    with opened("--mod", write_mod(DOOM.replace("effects: [", "effects+: ["))) as session:
        assert len(session.content.mods) == 5
        write_mod("game: tower\neffects: {secret_too: {}}", "home/mods/named.yaml")
        assert look(session)
        journal = slot().save.journal.read_text()
        play_out(session)
    (replay,) = home.glob("replays/*.replay")
    for text in (journal, replay.read_text(), replay.with_suffix(".txt").read_text()):
        assert "mixed" in text
        for private in (tmp_path.name, "secret", "tower", "named.yaml", "by_section"):
            assert private not in text.lower()
    assert main(["replay", str(replay), "--verify"]) == 0


def test_a_replay_that_starts_from_a_state_has_no_path_in_its_log(write_mod, tmp_path):
    faulty = DOOM.replace("on_expire: [kill: true]", "on_turn: [damage: 1 / (turns - turns)]")
    with opened("--mod", write_mod(faulty)) as session:
        session.send(("wait",))
        session.save()
    slot().save.journal.unlink()
    with opened():
        journal = slot().save.journal.read_text()
    assert '"place":"mod.yaml:1:' in journal
    assert tmp_path.name not in journal


@pytest.mark.parametrize(
    "command",
    ["sim --runs 1 --jobs 1 --bot random", "duel {0}/a/x.pilot {0}/b/x.pilot --cycles 2"],
)
def test_the_tools_replays_hold_no_path(write_mod, tmp_path, home, command, capsys):
    for folder in "ab":
        write_mod("fire", f"{folder}/x.pilot")
    mod = write_mod(f"game: dungeon\n{DOOM.replace('    ', '')}---\ngame: core\ntags: [a]")
    words = [word.format(tmp_path) for word in command.split()]
    record = ["--record"] * command.startswith("sim")
    assert main([*words, *record, "--mod", str(mod), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)
    (replay,) = Path(home).glob("replays/*/*.replay")
    assert tmp_path.name not in replay.read_text()
    assert main(["replay", str(replay), "--verify"]) == 0
