"""A mod that is named on the command line, but is for another game."""

import json

import pytest

from cruor.cli import main
from tests.support.sessions import opened, told

FOR_ARENA = "game: arena\neffects: {glow: {turns: 2, on_turn: [{apply: rift}]}}\n"
SIM = "sim tower --runs 1 --jobs 1 --bot random"


def test_the_lab_takes_the_mods_own_game(write_mod, capsys):
    assert main(["lab", "glow", "--turns", "1", "--json", "--mod", str(write_mod(FOR_ARENA))]) == 0
    out, err = capsys.readouterr()
    dummy = json.loads(out)["turns"][-1]["creatures"][0]
    assert ([one["id"] for one in dummy["effects"]], err) == (["glow", "rift"], "")


@pytest.mark.parametrize(
    ("command", "game"), [(SIM, "tower"), ("duel duck ace --cycles 1", "arena")]
)
def test_a_command_warns_of_it(write_mod, capsys, command, game):
    path = write_mod("patch: {monsters: {goblin: {hp: 1}}}")
    assert main([*command.split(), "--mod", str(path)]) == 0
    warning = f"{path}:1:1: warning: this mod is for dungeon, and does nothing in {game}"
    assert warning in capsys.readouterr().err


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "The mod mod.yaml does nothing here. It is for another game: Tower."), ("de", "Turm.")],
)
def test_a_player_is_told(write_mod, language, words):
    with opened("--lang", language, "--mod", write_mod("game: tower")) as session:
        (notice,) = session.notices
        assert session.text.render(notice.message).endswith(words)


def test_nothing_is_said_of_one_with_a_part_for_every_game_or_in_the_mods_folder(write_mod, home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "arena.yaml").write_text(FOR_ARENA)
    mixed = write_mod(f"{FOR_ARENA}---\ngame: core\neffects: {{itch: }}")
    with opened("--mod", mixed) as session:
        assert (told(session), "itch" in session.content.effects) == ([], True)
