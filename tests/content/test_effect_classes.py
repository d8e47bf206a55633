"""Effects that are written wholly in Python, and the mistakes that a class can hold."""

import pytest

import cruor
from cruor.cli import main


class Itch(
    cruor.Effect,
    id="itch",
    turns=3,
    stacking="stack",
    tags=["harmful"],
    text={"en": {"fx.on.itch": "{name} itches."}},
):
    def on_turn(self, target, ctx):
        cruor.hurt_by_effect(target, self.stacks * self.power, ctx, self)


class Rash(Itch, id="rash", power=2):
    pass


class Heir(Itch):
    pass


def load(*classes, mods=()):
    return cruor.load_content(game="core", effect_classes=classes, mods=mods)


def error_of(*classes):
    with pytest.raises(cruor.ContentError) as caught:
        load(*classes)
    return str(caught.value)


def test_keywords_define_an_effect_and_are_inherited():
    content = load(Itch, Rash, Heir, Itch)
    rat, log = cruor.Creature("Rat", 20, {}), cruor.Log(content.text())
    for id in ("itch", "itch", "rash"):
        cruor.apply_effect(rat, content.make_effect(id), log)
    cruor.tick_effects(rat, log)
    assert (rat.hp, [type(one) for one in rat.effects]) == (16, [Itch, Rash])
    assert (log.lines[0], log.lines[-1]) == ("Rat itches.", "Rat suffers from rash (2).")
    assert rat.effects[1].tags == {"rash", "harmful"}
    assert (content.warnings, content.mods) == ((), ())


def test_a_mod_can_patch_it():
    content = load(Itch, mods=[{"patch": {"effects": {"itch": {"turns": 7}}}}])
    assert content.make_effect("itch").turns == 7


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"id": "odd", "duration": 3}, ["class Odd at effects.odd.duration", "mean 'turns'?"]),
        ({"turns": 3}, ["class Odd: it has class keywords, but no id", 'id="odd"']),
    ],
)
def test_a_fault_in_the_keywords(keywords, words):
    error = error_of(type("Odd", (cruor.Effect,), {}, **keywords))
    assert [one for one in words if one not in error] == []


def test_two_classes_of_one_name_are_refused():
    assert "another effect class has this name" in error_of(Itch, type("Itch", (Heir,), {}))


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("on_tick", "on_turn"),
        ("onTurn", "on_turn"),
        ("on_expired", "on_expire"),
        ("after_attack", "on_attack"),
        ("before_damage", "before_"),
        ("modifiers", "modifier"),
    ],
)
def test_a_misspelt_hook_is_an_error(name, meant):
    mixin = type("Mixin", (), {name: lambda self, *_: None})
    error = error_of(type("Odd", (mixin, cruor.Effect), {}))
    assert error.startswith(f"class Odd at {name}: '{name}' is no hook")
    assert f"Did you mean '{meant}" in error


def test_calling_super_does_not_excuse_a_misspelt_hook():
    class Odd(cruor.Effect):
        def on_tick(self, target, ctx):
            super().on_tick(target, ctx)

    assert "Did you mean 'on_turn'?" in error_of(Odd)


@pytest.mark.parametrize(
    ("name", "value", "meant"),
    [
        ("turns", 3, "turns=3"),
        ("duration", 3, "turns=3"),
        ("MAX_STACK", 3, "max_stacks=3"),
        ("stacking", "stack", "stacking='stack'"),
        ("id", "sore", "(..., id='sore')"),
        ("on_turn", [{"heal": 1}], "on_turn=[{'heal': 1}]"),
        ("age", 3, "Choose another name."),
    ],
)
def test_an_attribute_that_would_be_ignored_is_an_error(name, value, meant):
    error = error_of(type("Odd", (cruor.Effect,), {name: value}))
    assert error.startswith(f"class Odd at {name}: ")
    assert meant in error


def test_a_class_may_have_members_of_its_own():
    class Own(cruor.Effect, id="own"):
        name, colour, duration = "Own", "red", 3

        def on_fire(self):
            return sum(self.duration for _ in "a")

        def tick(self):
            pass

        @property
        def heat(self):
            return self.on_fire()

    assert load(Own).make_effect("own").heat == 3


def test_the_commands_take_a_class_that_defines_its_effect(write_mod, capsys):
    code = "import cruor\nclass Mend(cruor.Effect, id='mend', turns=4):\n  def on_%s(*_): pass"
    mod = write_mod("tests: [{name: a, steps: [apply: mend, expect: {effects: [mend]}]}]")
    assert main(["test", str(mod), "--classes", str(write_mod(code % "turn", "good.py"))]) == 0
    assert main(["test", str(mod), "--classes", str(write_mod(code % "tick", "bad.py"))]) == 1
    assert "Did you mean 'on_turn'?" in "".join(capsys.readouterr())
