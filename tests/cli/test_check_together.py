import pytest

from cruor.cli import main

pytestmark = pytest.mark.small_dungeon


@pytest.fixture
def check(write_mod, capsys):
    def check(*options, **texts):
        paths = [str(write_mod(text, f"{name}.yaml")) for name, text in texts.items()]
        assert main(["check", *options, *paths]) == 0
        return [line for line in capsys.readouterr().out.splitlines() if "warning: " in line]

    return check


def patch(changes):
    return f"patch: {{effects: {{fury: {changes}}}}}"


@pytest.mark.parametrize(
    ("first", "second", "key"),
    [
        (patch("{turns: 3}"), patch("{turns: 4}"), "effects.fury.turns"),
        (patch("{modifiers: {agility: 1}}"), patch("{modifiers: }"), "fury.modifiers.agility"),
        (patch("{tags+: [fire]}"), patch("{tags: [helpful]}"), "effects.fury.tags"),
        ("effects: {itch: {}}", "effects: {itch: {turns: 2}}", "itch"),
        ("effects: {itch: {}}", "remove: {effects: [itch]}", "effects.itch"),
        ("text: {en: {fx.fury: ire}}", "text: {en: {fx.fury: wrath}}", "text.en.fx.fury"),
    ],
)
def test_a_conflict_names_both_files_and_the_key(check, first, second, key):
    (warning,) = check("--together", one=first, two=second)
    assert all(words in warning for words in ("one.yaml:1:", "two.yaml:1:", key))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (patch("{modifiers: {agility: 1}}"), patch("{modifiers: {strength: 1}}")),
        (patch("{tags+: [fire]}"), patch("{tags+: [cold]}")),
        (patch("{turns: 3}"), patch("{turns: 3}")),
        (patch("{turns: 3}"), "mod: {requires: one}\n" + patch("{turns: 4}")),
        ("game: tower\n" + patch("{turns: 3}"), "game: arena\n" + patch("{turns: 4}")),
    ],
)
def test_changes_that_get_along_are_no_conflict(check, first, second):
    assert check("--together", one=first, two=second) == []


def test_a_mod_may_change_one_that_it_requires_through_another(check):
    last = "mod: {requires: two}\n" + patch("{turns: 4}")
    assert (
        check("--together", three=last, two="mod: {requires: one}", one=patch("{turns: 3}")) == []
    )


@pytest.mark.whole_dungeon
def test_check_warns_of_what_nothing_brings_into_play(check):
    warnings = check(
        mod="""
        monsters:
          yeti: {hp: 5, drops: {yeti_tooth: 50}}
          pixie: {hp: 2, found: {1: 5}, drops: {imp_horn: 50}}
        items: {yeti_tooth: {}, imp_horn: {}}
        patch: {monsters: {grey_rat: {found: }}}
        """
    )
    assert [line.split("warning: ")[1] for line in warnings] == [
        "nothing brings the monster 'yeti' into play",
        "nothing brings the item 'yeti_tooth' into play",
    ]


@pytest.mark.whole_dungeon
def test_what_another_mod_of_the_set_uses_is_in_play(check):
    user = "patch: {monsters: {grey_rat: {drops: {pearl: 5}}}}"
    assert check("--together", one="game: dungeon\nitems: {pearl: {}}", two=user) == []
