import pytest

import cruor


@pytest.fixture
def load(write_mod):
    def load(**texts):
        paths = [write_mod(text, f"{name}.yaml") for name, text in texts.items()]
        return cruor.load_content(mods=paths, game="core")

    return load


def turns(n):
    return f"patch: {{effects: {{itch: {{turns: {n}}}}}}}"


def test_a_mod_loads_after_those_that_it_requires(load):
    content = load(
        a=f"mod: {{requires: [B]}}\n{turns(9)}",
        b=f"mod: {{requires: itches}}\n{turns(5)}",
        c="mod: {id: itches}\neffects: {itch: {turns: 1}}",
    )
    assert content.make_effect("itch").turns == 9


@pytest.mark.parametrize(
    ("others", "problem"),
    [
        ({}, "the mod 'a' requires 'b', which is not loaded"),
        ({"b": "game: tower"}, "the mod 'a' requires 'b', which is not for core"),
        ({"b": "mod: {requires: c}", "c": "mod: {requires: a}"}, "circle: a -> b -> c -> a"),
    ],
)
def test_a_missing_or_circular_requirement_is_the_only_fault(load, others, problem):
    with pytest.raises(cruor.ContentError) as caught:
        load(a=f"mod: {{requires: [b]}}\n{turns(9)}", **others)
    (fault,) = caught.value.faults
    assert problem in fault.problem
    assert "requires" in fault.place.line_text


def test_a_mod_for_another_game_needs_nothing_here(load):
    assert load(a="game: tower\nmod: {requires: [b]}").warnings == ()


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("name: Thorns", "goes under 'mod:'"),
        ("extends: dungeon", "under 'game:'"),
        ("monsters: {ogre: {hp: 5, name: Ogre}}", "text: {en: {monster.ogre: ...}}"),
        ("monsters: {ogre: {hp: 5, description: Big}}", "{monster.about.ogre: ...}"),
        ("monsters: {ogre: {hp: 5, strength: 3}}", "stats: {strength: ...}"),
        ("effects: {might: {strength: 3}}", "modifiers: {strength: ...}"),
    ],
)
def test_a_key_in_the_wrong_place_gets_a_hint_to_the_right_one(faults_of, text, cure):
    (fault,) = faults_of(text)
    assert cure in fault.cure
