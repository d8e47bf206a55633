"""The rules in a game with its own `Context` and `World`, through public names alone."""

import copy
import pickle

import pytest

import cruor

MOD = {
    "effects": {
        "cursed": {"before_unequip": [{"cancel": "keep_turn"}]},
        "warm": {"on_apply": [{"heal": 1}], "on_end": [{"damage": 2}]},
        "gamble": {"turns": 1, "on_turn": [{"damage": "1d4"}]},
        "deep": {"on_turn": [{"damage": "depth"}]},
    },
    "items": {
        "coat": {"slot": "armour", "stats": {"max_hp": 5}, "effects": ["warm"]},
        "shroud": {"slot": "armour", "effects": ["cursed"]},
        "wand": {"charges": 1, "aim": "enemy", "range": 3, "on_use": [{"damage": 4}]},
    },
    "abilities": {
        "dart": {"range": 3, "mana": 1, "on_use": [{"damage": "1d4"}, {"apply": "poison"}]},
        "kindle": {"range": 3, "aim": "cell", "on_use": [{"ground": {"add": "fire", "amount": 2}}]},
    },
    "terrain": {
        "fire": {"fades": 1, "leaves": "ash", "on_turn": [{"apply": "burn"}]},
        "grass": {"reacts": [{"with": "fire", "reach": 1, "becomes": "fire", "amount": 3}]},
        "ash": {},
        "gas": {"drifts": True},
    },
}


class Row(cruor.World):
    def __init__(self, *creatures):
        self.cells = {one: (2 * x, 0) for x, one in enumerate(creatures)}
        self.layers = {}

    def position(self, creature):
        return self.cells.get(creature)

    def occupant(self, cell):
        return next((one for one, at in self.cells.items() if at == cell and one.is_alive), None)

    def is_open(self, cell):
        return cell in self.all_cells()

    def all_cells(self):
        return [(x, 0) for x in range(5)]

    def ground(self, cell):
        return [pair for pair in self.layers.get(cell, {}).items() if pair[1]]

    def set_ground(self, cell, terrain, amount):
        assert amount >= 0
        self.layers.setdefault(cell, {})[terrain] = amount

    def shown(self):
        return [{one.id: n for one, n in self.ground(cell)} for cell in self.all_cells()]


@pytest.fixture(scope="module")
def content():
    return cruor.load_content(game="core", mods=[MOD])


@pytest.fixture
def hero():
    return cruor.Creature("Hero", 20, {"strength": 5, "max_mana": 3}, id="hero")


@pytest.fixture
def orc():
    return cruor.Creature("Orc", 4, {}, id="orc")


@pytest.fixture
def ctx(log, hero, orc):
    log.world = Row(hero, orc)
    return log


def state(ctx):
    creatures = list(map(cruor.creature_to_data, ctx.world.cells))
    return creatures, ctx.world.shown(), list(ctx.messages), ctx.rng.getstate(), ctx.blood


def test_a_forecast_is_what_then_happens(content, ctx, hero):
    for id in ("bleed", "poison"):
        cruor.apply_effect(hero, content.make_effect(id), ctx)
    before, outlook = state(ctx), cruor.forecast(hero, ctx)
    assert state(ctx) == before
    while hero.effects:
        cruor.begin_turn(hero, ctx)
    assert (outlook.loss, outlook.death, outlook.is_exact) == ((20 - hero.hp,) * 2, 0, True)
    assert [ctx.text.show(cause) for cause in outlook.causes] == ["bleeding", "poison"]


def test_a_forecast_needs_no_map_and_tries_every_roll(content, orc):
    ctx = cruor.Quiet()
    cruor.apply_effect(orc, content.make_effect("gamble"), ctx)
    outlook = cruor.forecast(orc, ctx)
    assert (outlook.loss, outlook.death, outlook.turns) == ((1, 4), 25, (1, 1))


def test_a_preview_takes_the_actions_own_arguments(content, ctx, hero, orc):
    deaths, before = [], state(ctx)
    ctx.listen(cruor.Death, deaths.append)
    impact = cruor.preview(cruor.cast, hero, content.abilities["dart"], ctx, (2, 0)).impacts[orc]
    assert (impact.loss, impact.death) == ((1, 4), 25)
    assert impact.effects == {content.effects["poison"]: 75}
    blow = cruor.preview(cruor.attack, hero, defender=orc, ctx=ctx, rulebook=content)
    assert blow.is_exact
    assert blow.impacts[orc].hit == 75
    wand = cruor.Item(content.items["wand"])
    assert cruor.preview(cruor.use_item, hero, wand, ctx, (2, 0)).impacts[orc].death == 100
    assert (state(ctx), deaths, wand.charges) == (before, [], 1)


def test_a_preview_copies_a_games_own_objects_however_many_they_reach(ctx, hero, orc):
    class Melee:
        def __init__(self):
            self.target, self.ctx, self.done = orc, ctx, []
            self.history = [[turn] for turn in range(3000)]

        def perform(self, _):
            self.done.append(cruor.hurt(self.target, self.ctx.rng.randint(1, 4), self.ctx))

    melee, before = Melee(), state(ctx)
    preview = cruor.preview(melee.perform, ctx)
    assert (preview.impacts[orc].death, preview.is_exact) == (25, True)
    assert (state(ctx), melee.done) == (before, [])


def test_a_misused_preview_says_so(ctx, orc):
    with pytest.raises(TypeError, match="one of which is the context"):
        cruor.preview(lambda: cruor.hurt(orc, 1, ctx))
    assert orc.hp == 4


@pytest.mark.parametrize(
    "misuse",
    [
        lambda real, given, ctx, content: cruor.hurt(real, 1, ctx),
        lambda real, given, ctx, content: cruor.heal(real, 1, ctx),
        lambda real, given, ctx, content: cruor.hurt(given, 1, ctx, source=real),
        lambda real, given, ctx, content: cruor.attack(given, real, ctx, content, damage=1),
        lambda real, given, ctx, content: cruor.apply_effect(
            real, content.make_effect("rage"), ctx
        ),
        lambda real, given, ctx, content: cruor.remove_effect(real, "tally", ctx),
        lambda real, given, ctx, content: cruor.tick_effects(real, ctx),
        lambda real, given, ctx, content: cruor.begin_turn(real, ctx),
        lambda real, given, ctx, content: cruor.end_turn(real, ctx),
        lambda real, given, ctx, content: cruor.equip(real, content.items["pin"], ctx),
        lambda real, given, ctx, content: cruor.use_item(real, content.items["tonic"], ctx),
        lambda real, given, ctx, content: cruor.cast(real, content.abilities["mend"], ctx),
    ],
)
def test_a_preview_refuses_a_real_creature_before_changing_it(misuse):
    grow, mend = [{"set": {"power": "power + 1"}}], [{"heal": 1}]
    mod = {
        "effects": {"tally": {"turns": 5, "on_deal_damage": grow, "on_turn_end": grow}},
        "items": {"pin": {"slot": "weapon"}, "tonic": {"on_use": mend}},
        "abilities": {"mend": {"cooldown": 3, "on_use": mend}},
    }
    content, ctx = cruor.load_content(game="core", mods=[mod]), cruor.Quiet()
    real, given = cruor.Creature("Orc", 9, {}, hp=4), cruor.Creature("Iva", 9, {})
    cruor.apply_effect(real, content.make_effect("tally"), ctx)
    before = cruor.creature_to_data(real)
    with pytest.raises(ValueError, match="would change the real <Creature 'Orc'"):
        cruor.preview(lambda given, ctx: misuse(real, given, ctx, content), given, ctx)
    assert cruor.creature_to_data(real) == before


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_every_definition_is_explained_with_the_cores_texts(content, language):
    tables = content.effects, content.items, content.abilities, content.terrain
    things = [one for table in tables for one in table.values() if one.id != "ash"]
    for thing in (*things, cruor.Item(content.items["wand"])):
        words = cruor.explain(thing, content, language)
        assert words
        assert "explain." not in words


def test_a_dose_is_explained_with_its_own_numbers(content, ctx, hero):
    cruor.apply_effect(hero, content.make_effect("rage", power=7), ctx)
    assert "7" in cruor.explain(hero.effects[0], content)
    assert "7" not in cruor.explain(content.effects["rage"], content)
    with pytest.raises(TypeError, match="takes a definition"):
        cruor.explain("rage", content)


def test_only_what_is_aimed_at_cells_can_be_used_on_an_empty_one(content, ctx, hero):
    dart, kindle = content.abilities.values()
    assert cruor.cast(hero, dart, ctx, (1, 0)) is cruor.Outcome.REFUSED
    assert cruor.use_item(hero, content.items["wand"], ctx, (1, 0)) is cruor.Outcome.REFUSED
    assert (hero.mana, ctx.lines) == (3, ["There is nobody there to aim at."] * 2)
    assert cruor.cast(hero, kindle, ctx, (4, 0)) is cruor.Outcome.REFUSED
    assert cruor.cast(hero, kindle, ctx, (3, 0))
    assert ctx.world.shown()[3:] == [{"fire": 2}, {}]


def test_gear_starts_and_ends_its_effects(content, ctx, hero):
    coat = cruor.Item(content.items["coat"])
    assert cruor.equip(hero, coat, ctx) is None
    assert (hero.hp, hero.max_hp, hero.equipment) == (21, 25, {"armour": coat})
    with pytest.raises(ValueError, match="being worn already"):
        cruor.equip(hero, coat)
    assert cruor.unequip(hero, coat, ctx)
    assert (hero.hp, hero.max_hp, hero.items, hero.effects) == (18, 20, [], [])
    with pytest.raises(ValueError, match="isn't wearing"):
        cruor.unequip(hero, coat, ctx)


def test_a_curse_keeps_gear_on(content, ctx, hero):
    cruor.equip(hero, content.items["shroud"], ctx)
    assert cruor.unequip(hero, hero.equipment["armour"], ctx) is cruor.Outcome.REFUSED
    assert [item.id for item in hero.items] == ["shroud"]


def test_a_carried_item_leaves_the_inventory_when_it_is_equipped(content, hero):
    hero.inventory.add(coat := cruor.Item(content.items["coat"]))
    cruor.equip(hero, coat)
    assert hero.items == [coat]


def test_a_base_stat_changes_under_gear(content, hero):
    cruor.equip(hero, content.items["coat"])
    hero.set_base_stat("max_hp", hero.base_stat("max_hp") + 10)
    assert (hero.hp, hero.max_hp) == (20, 35)
    hero.set_base_stat("max_hp", 1)
    assert (hero.hp, hero.max_hp) == (6, 6)
    with pytest.raises(KeyError, match="Did you mean 'strength'"):
        hero.set_base_stat("strenght", 1)
    with pytest.raises(TypeError, match="whole number"):
        hero.set_base_stat("strength", "3")


def test_a_death_by_a_tick_is_heard_once_with_its_killer(content, ctx, hero, orc):
    deaths = []
    ctx.listen(cruor.Death, deaths.append)
    ctx.world.depth = 4
    cruor.apply_effect(orc, content.make_effect("deep", source=hero), ctx)
    for _ in range(2):
        cruor.begin_turn(orc, ctx)
    assert [(one.actor, one.target, ctx.text.show(one.cause)) for one in deaths] == [
        (hero, orc, "deep")
    ]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_the_ground_spreads_and_fades_in_a_games_own_world(content, ctx, clone):
    ground, world = content.terrain, ctx.world
    for x, id, amount in ((0, "fire", 1), (1, "grass", 1), (2, "grass", 1), (4, "gas", 10)):
        world.set_ground((x, 0), ground[id], amount)
    world.layers = clone(world.layers)
    cruor.end_round(ctx)
    assert world.shown() == [{"ash": 1}, {"fire": 2}, {"grass": 1}, {"gas": 2}, {"gas": 8}]


def test_a_world_with_ground_must_list_its_cells(ctx):
    ctx.world = type("Map", (cruor.World,), {"ground": lambda self, cell: ()})()
    with pytest.raises(TypeError, match=r"Map needs all_cells\(\)"):
        cruor.end_round(ctx)
    cruor.end_round(cruor.Quiet())
