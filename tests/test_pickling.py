"""Creatures, effects, items, contexts and content in someone else's pickled saves."""

import copy
import gc
import os
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

import cruor

MOD = {
    "effects": {
        "itch": {"turns": 3, "stacking": "stack", "on_turn": [{"damage": "stacks"}]},
        "bark": {"turns": 9, "modifiers": {"defense": {"set": "2 * power"}}},
        "stench": {"turns": 9, "aura": {"effect": "weak", "radius": 1}},
    },
    "items": {
        "mail": {"slot": "armour", "stats": {"strength": 2}, "effects": ["regen"]},
        "tonic": {"on_use": [{"heal": 3}]},
    },
    "abilities": {"zap": {"on_use": [{"damage": 1}]}},
    "terrain": {"mud": {}},
}


@pytest.fixture(scope="module")
def content():
    return cruor.load_content(game="core", mods=[MOD])


def repickled(thing):
    return pickle.loads(pickle.dumps(thing))


each_way = pytest.mark.parametrize("clone", [repickled, copy.deepcopy])


@pytest.fixture
def foes(content, log):
    rat, bat = (cruor.Creature(name, 20, {"strength": 5}, id=name) for name in ("rat", "bat"))
    for target, source in ((rat, bat), (bat, rat)):
        for id in ("itch", "bleed", "bark"):
            cruor.apply_effect(target, content.make_effect(id, source=source), log)
    cruor.equip(rat, content.items["mail"], log)
    rat.loot = ["cheese"]
    return rat, bat


@each_way
@pytest.mark.parametrize("start", ["creature", "effect", "item", "gear effect"])
def test_a_clone_goes_on_as_the_original_does(clone, start, foes, log):
    rat, _ = foes
    twin = {
        "creature": lambda: clone(rat),
        "effect": lambda: clone(rat.effects[0]).bearer,
        "item": lambda: clone(rat.equipment["armour"]).owner,
        "gear effect": lambda: clone(rat.effects[-1]).item.owner,
    }[start]()
    assert (twin.stat("defense"), twin.stat("strength"), twin.loot) == (2, 7, ["cheese"])
    assert twin.effects[0].source.effects[0].source is twin
    for _ in range(4):
        before = cruor.creature_to_data(rat)
        cruor.begin_turn(twin, log)
        assert cruor.creature_to_data(rat) == before
        cruor.begin_turn(rat, log)
        assert cruor.creature_to_data(twin) == cruor.creature_to_data(rat) != before


@each_way
def test_content_is_shared_and_never_cloned(clone, content):
    tables = content.effects, content.items, content.abilities, content.terrain, content.projectiles
    for thing in (content, *tables, *(one for table in tables for one in table.values())):
        assert clone(thing) is thing


@each_way
def test_a_context_keeps_its_dice_its_messages_and_its_language(clone, content, foes):
    log = cruor.Log(content.text("es"), seed=4)
    cruor.tick_effects(foes[0], log)
    twin = clone(log)
    assert (twin.lines, twin.blood, twin.rng.random()) == (log.lines, 1, log.rng.random())


@each_way
def test_the_dead_stay_dead_and_the_stunned_stay_stunned(clone, content, foes, log):
    rat, bat = foes
    cruor.apply_effect(rat, content.make_effect("stun"), log)
    cruor.begin_turn(rat, log)
    cruor.hurt(bat, 99, log)
    rat, bat = clone(foes)
    assert cruor.use_item(rat, content.items["tonic"], log) is cruor.Outcome.REFUSED
    assert (bat.is_alive, bat.stat("defense"), len(bat.effects)) == (False, 0, 3)


def test_a_definition_that_was_not_loaded_is_refused(content):
    with pytest.raises(TypeError, match="only if load_content made it"):
        pickle.dumps(replace(content.items["mail"], price=1))


def test_loading_after_unpickling_gives_the_same_definitions():
    mod = {"items": {"pebble": {}}}
    saved = pickle.dumps(cruor.Item(cruor.load_content(game="core", mods=[mod]).items["pebble"]))
    gc.collect()
    pebble = pickle.loads(saved)
    assert pebble.kind is cruor.load_content(game="core", mods=[mod]).items["pebble"]


CLASSES = """
import cruor

class Rot(cruor.Effect, id="rot", turns=4, power=2):
    def on_turn(self, target, ctx):
        cruor.hurt_by_effect(target, self.power, ctx, self)

class Goblin(cruor.Creature):
    __slots__ = ("title",)
"""
SAVING = f"""
import pickle, cruor, mine
content = cruor.load_content(mods=[{MOD!r}, "gout.yaml"], effect_classes=[mine.Rot])
ctx, hero, foe = cruor.Quiet(), cruor.Creature("hero", 30, {{}}), mine.Goblin("foe", 30, {{}})
foe.title = "chief"
for id in ("itch", "gout", "rot", "bleed"):
    for target, source in ((hero, foe), (foe, hero)):
        cruor.apply_effect(target, content.make_effect(id, source=source), ctx)
cruor.equip(hero, content.items["mail"])
open("save", "wb").write(pickle.dumps((hero, foe)))
"""
LOADING = """
import pickle, sys
hero, foe = pickle.loads(open("save", "rb").read())
import cruor
assert hero.effects[0].definition is foe.effects[0].definition
assert hero.effects[0].source is foe and foe.title == "chief"
ctx = cruor.Quiet()
other = cruor.load_content(game="core")
assert cruor.apply_effect(foe, other.make_effect("bleed"), ctx)
for one in (hero, foe):
    cruor.tick_effects(one, ctx)
print(hero.hp, foe.hp, foe.find_effect("bleed").stacks, *{"tcod", "numpy"} & set(sys.modules))
"""


def test_they_tick_in_a_new_process_that_has_no_content_and_no_mod_files(tmp_path):
    def run(program, seed):
        options = {"capture_output": True, "text": True, "cwd": tmp_path}
        environment = os.environ | {"PYTHONHASHSEED": seed}
        done = subprocess.run([sys.executable, "-c", program], env=environment, **options)
        assert done.stderr == ""
        return done.stdout

    (tmp_path / "mine.py").write_text(CLASSES)
    (tmp_path / "gout.yaml").write_text("effects: {gout: {turns: 2, on_turn: [damage: 4]}}")
    run(SAVING, "1")
    (tmp_path / "gout.yaml").unlink()
    assert run(LOADING, "2") == "23 21 2\n"
