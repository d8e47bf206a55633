"""Challenges, the daily run, the record and the sequel, as a player meets them."""

import io
import json
import sys
from datetime import UTC, datetime

import pytest

from cruor.cli import main
from cruor.cli.backend import user_preferences
from cruor.cli.title import game_entries, run_title
from cruor.runs import daily
from cruor.runs.discoveries import Discoveries
from cruor.runs.folders import Folders
from cruor.runs.game import Start
from cruor.runs.scores import Ranking, ScoreTable, rankings
from tests.support.forms import Player, click, see
from tests.support.packages import write_game
from tests.support.sessions import opened

#: The hero meets a yeti with a trait, and wins in her third turn.
CONTENT = """\
classes:
  knight: {name: Ada, hp: 400, stats: {strength: 6}}
effects:
  timer:
    turns: 3
    on_run_start: [{spawn: yeti, to: hero}]
    on_expire: [end_run: victory]
  toll: {tags: [challenge], on_turn: [set: {hero.gold: hero.gold + 1}]}
  fog: {tags: [challenge]}
  challenge: {}
  shaggy: {turns: forever, tags: [trait]}
  horned: {turns: forever, tags: [trait]}
monsters:
  newt: {hp: 3, glyph: n, found: {1: 10}}
  yeti: {hp: 12, glyph: Y, tags: [boss], effects: [shaggy]}
levels:
  cellar: {depth: 1, width: 40, height: 20, rooms: 4, monsters: 0}
patch: {roguelike: {rules: {effects: [timer], tracked_tags: [trait, boss]}}}
text: {en: {fx.about.fog: Nothing much.}}
"""
WIN = "wait\n" * 4


@pytest.fixture(autouse=True)
def games(home):
    write_game(home / "games/caves", "game: {id: caves, title: Caves, sequel: peak}\n", CONTENT)
    write_game(home / "games/peak", "game: {id: peak, title: The Peak, extends: caves}\n", "")


@pytest.fixture
def today(monkeypatch):
    class Clock:
        moment = datetime(2027, 1, 31, 23, 59, tzinfo=UTC)

        @classmethod
        def now(cls, zone):
            return cls.moment.astimezone(zone)

    monkeypatch.setattr(daily, "datetime", Clock)
    return Clock


@pytest.fixture
def cruor(monkeypatch, capsys):
    def run(*arguments, typed="", status=0):
        stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed.encode())))
        monkeypatch.setattr(sys, "stdin", stdin)
        assert main(list(map(str, arguments))) == status
        return capsys.readouterr()[bool(status)]

    return run


@pytest.fixture
def play(cruor):
    return lambda typed, *options, **more: cruor(
        "play", "caves", "--plain", *options, typed=typed, **more
    )


def visit(*steps):
    play_loop = run_title(game_entries(), user_preferences("en"), Player(*steps, size=(80, 24)))
    assert play_loop is None or play_loop.print_result() == 0
    return play_loop and play_loop.session


def test_challenges_last_through_a_save_into_the_replay_and_their_own_scores(play, cruor, home):
    assert "Challenges: fog and toll." in play("wait\n", "--challenge", "toll, fog")
    assert "Challenges: fog and toll." in play(WIN)
    (replay,) = home.glob("replays/*.replay")
    cruor("replay", replay, "--verify")
    assert "Challenges: fog and toll" in replay.with_suffix(".txt").read_text()
    play(WIN)
    tables = rankings(ScoreTable(Folders.of_user(), "caves").read())
    assert list(tables) == [Ranking(), Ranking((), ("fog", "toll"))]
    (plain,), (tolled,) = tables.values()
    assert tolled.score > plain.score
    assert "\nChallenges: fog and toll\n" in cruor("scores", "caves")


def test_the_order_and_spelling_of_the_options_do_not_change_the_run(play):
    first = play("wait\n", "--seed", 1, "--challenge", "toll,fog,toll").splitlines()[-1]
    typed = "challenge fog\nchallenge toll\nchallenge fog\nchallenges\n2\nwait\n"
    assert play(typed, "--seed", 1, "--new").splitlines()[-1] == first
    assert "fog. nothing much." in play("challenges\n").lower()


@pytest.mark.parametrize(
    ("saved", "asked", "words"),
    [
        ((), ("--challenge", "tol"), "unknown challenge 'tol'"),
        ((), ("--challenge", "challenge"), "unknown challenge"),
        ((), ("--challenge", ""), "unknown challenge ''"),
        ((), ("--challenge", "fog"), "without --challenge"),
        (("--challenge", "toll"), ("--challenge", "fog"), "has --challenge toll"),
        ((), ("--daily",), "without --daily"),
    ],
)
def test_options_that_do_not_fit_are_refused(play, saved, asked, words):
    last = play("wait\n", *saved).splitlines()[-1]
    assert words in play("", *asked, status=2)
    assert play("").splitlines()[-1] == last


def test_the_daily_run_is_its_dates_seed_and_keeps_that_date(play, cruor, today):
    last = play("wait\n", "--seed", 20270131).splitlines()[-1]
    assert play("wait\n", "--daily", "--new").splitlines()[-1] == last
    assert play("", "--daily").splitlines()[-1] == last
    today.moment = datetime(2027, 2, 1, tzinfo=UTC)
    assert "daily run of 2027-01-31" in play("", "--daily", status=2)
    assert play(f"{WIN}new\n{WIN}").count("Daily run: 2027-01-31") == 1
    assert cruor("scores", "caves").count("daily 2027-01-31") == 1


def test_the_title_starts_a_daily_run_with_challenges(today):
    form = click("Other games"), click("Caves"), click("New game"), click("Challenges")
    chosen = click("fog"), see("Nothing much."), see("[x] fog"), click("Done"), see("1 of 2")
    session = visit(*form, *chosen, click("Begin the daily run"), see("Run: timer:3 fog"))
    assert session.start == Start(20270131, "knight", challenges=("fog",), daily="2027-01-31")
    visit(see("Daily run: 2027-01-31"))


def test_a_challenge_leaves_with_its_mod_and_the_next_run_goes_without(home):
    mod = home / "mods/hard.yaml"
    mod.parent.mkdir()
    mod.write_text("effects: {hard: {tags: [challenge]}}")
    with opened("caves", "--challenge", "hard") as session:
        assert session.run.dungeon.bearer.has_effect("hard")
    mod.write_text("effects: {soft: {}}")
    with opened("caves") as session:
        assert not session.run.dungeon.bearer.has_effect("hard")


def test_a_simulation_plays_with_challenges(cruor):
    options = "sim", "caves", "--runs", 1, "--jobs", 1, "--json"
    figures = json.loads(cruor(*options, "--challenge", "toll"))
    assert figures["challenges"] == ["toll"]
    assert figures["effects"]["toll"]["landed"] == 1


def test_the_record_tells_new_from_old_across_a_resume(play, home):
    play("wait\n")
    first = play(WIN)
    assert "Traits: 1 in this run, 1 new; 1 of 2 ever found." in first
    assert "Bosses, new: yeti." in first
    assert "Traits, new: shaggy" in next(home.glob("replays/*.txt")).read_text()
    second = play(WIN)
    assert "Traits: 1 in this run, 0 new; 1 of 2 ever found." in second
    assert "Bosses, found again: yeti." in second


def test_the_record_gives_away_no_disguise(play, home):
    mod = home / "mask.yaml"
    mod.write_text("game: caves\npatch: {effects: {shaggy: {looks_like: newt}}}")
    ending = play(WIN, "--mod", mod)
    assert "Traits: 0 in this run" in ending
    assert "Bosses: 0 in this run" in ending


def test_discoveries_of_format_1_are_kept_and_count_as_old():
    file = Discoveries(Folders.of_user(), "caves")
    file.path.parent.mkdir()
    file.path.write_text('{"format": 1, "combinations": ["fx.wet+chill"]}')
    file.add({"fx.wet+chill", "boss:yeti"}, "run")
    assert file.read() == file.read_run("run").found == {"fx.wet+chill", "boss:yeti"}
    assert file.read_run("run").new == {"boss:yeti"}


def test_only_a_victory_leads_to_the_sequel_in_sentences(play):
    said = play(f"sequel\n{WIN}sequel\n{WIN}sequel\n")
    assert said.count("for the next game: The Peak.") == 2  # The last `wait` repeats it.
    assert said.count("That takes a victory") == 2
    assert ScoreTable(Folders.of_user(), "peak").read()


def test_the_title_and_a_victory_lead_to_the_sequel():
    visit(click("The Descent"), see("T H E D E S C E N T"))
    start = click("Other games"), click("Caves"), see("The Peak"), click("New game"), click("Begin")
    offer = see("Press > for the next game: The Peak."), see("Traits: 1 in this run")
    assert visit(*start, *[".", "escape"] * 2, ".", *offer, ">", see("T H E P E A K")) is None
