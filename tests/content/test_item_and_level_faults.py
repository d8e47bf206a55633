"""Misuse of the words for items, levels, senses and minds gets one fault, at its place."""

import pytest

from cruor.tools.checking import check_mod

pytestmark = pytest.mark.small_dungeon


def effect(keys):
    return f"effects: {{a: {{{keys}}}}}"


def action(keys):
    return effect(f"on_turn: [{{{keys}}}]")


def item(keys):
    return f"items: {{b: {{{keys}}}}}"


def ability(keys):
    return f"abilities: {{c: {{on_use: [{{{keys}}}]}}}}"


USE = "on_use: [heal: 1]"
#: Each is a line of YAML with » where the fault is, and a part of what is said.
FAULTS = [
    (action("give: »swrod"), "Did you mean 'sword'?"),
    (action("give: »{count: 2}"), "either 'item' or 'ability'"),
    (action("give: »{item: sword, ability: rage}"), "either 'item' or 'ability'"),
    (action("give: »{ability: rage, count: 2}"), "'count' is only for an item"),
    (action("give: {ability: »rag}"), "unknown ability 'rag'"),
    (action("take: »swrod"), "Did you mean 'sword'?"),
    (action("take: {item: any, give_to: »floor}"), "hero, level, run, ground"),
    (action("activate: »on_hit"), "on_throw, on_use"),
    (action("identify: »maybe"), "true or false"),
    (action("affix: »shiny"), "unknown id or tag 'shiny'"),
    (action("affix: {pool: any, bearer: »weapon}"), "Choose from: item"),
    (action("apply: {effect: bleed, bearer: »weapon}"), "Choose from: item"),
    (action("mind: »angry"), "asleep, hunting, waiting, wandering"),
    (action("mind: »{state: asleep, foe: hero}"), "only a monster that is hunting"),
    (action("delay: »soon"), "unknown name 'soon'"),
    (action("vanish: »3"), "true or false"),
    (action("become: »[]"), "needs a monster"),
    (action("become: »dragon"), "unknown monster 'dragon'"),
    (action("reveal: »level"), "true or false"),
    (action("end_run: »win"), "death, victory"),
    (action("end_run: {outcome: death, message: »nope}"), "unknown text 'nope'"),
    (action("tile: »lava"), "door, floor, wall"),
    (action("heal: 1, each_item: »wepon"), "Did you mean 'weapon'?"),
    (action("heal: 1, each_item: {with: any, where: »pack}"), "carried, ground, worn"),
    (action("heal: 1, to: »{x: 1, radius: 1}"), "both 'x' and 'y'"),
    (action("heal: item.»upgrde"), "Did you mean 'upgrade'?"),
    (action("heal: »item"), "needs a dot"),
    (action("heal: »run"), "'run' is not a number"),
    (action("heal: »level"), "hero.xp_level"),
    (action("heal: value_of(»bleed)"), "needs a dot and a variable"),
    (action("heal: value_of(»blead.turns)"), "Did you mean 'bleed'?"),
    (action("heal: value_of(»bleed.pool)"), "has no variable 'pool'"),
    (action("heal: mind(»angry)"), "unknown state 'angry'"),
    (action("heal: wears(»wepon)"), "unknown tag 'wepon'"),
    (action("set: {»item.upgrde: 2}"), "Did you mean 'upgrade'?"),
    (action("set: {»value_of(bleed.pool): 2}"), "a variable that the effect declares"),
    (action("set: {»glod: 2}"), "Did you mean 'gold'?"),
    (ability("identify: »true"), "there is no 'item' here"),
    (ability("take: »item"), "there is no 'item' here"),
    (ability("heal: »item.upgrade"), "there is no 'item' here"),
    (effect("senses: »all"), "unknown name 'all'"),
    (effect("senses: {radius: 3, if: »distance(other) < 2}"), "without the map"),
    (effect("looks_like: »dragon"), "unknown monster or item"),
    (effect("upgrades: item.»upgrade"), "Did you mean 'base_upgrade'?"),
    (effect("abilities: [»rag]"), "unknown ability"),
    (effect("affix: {fits: »wepon, found: {1: 1}}"), "Did you mean 'weapon'?"),
    (effect("affix: »{fits: weapon}"), "'found' is missing"),
    (effect("watch: {who: »everyone, on_death: [heal: 1]}"), "level, source"),
    (effect("modifiers: {strength: »hero.gold}"), "keep it in a variable"),
    (effect("before_unequip: [cancel: »true]"), "cancel: keep_turn"),
    (effect("on_see: [cancel: »true]"), "no coming event"),
    (item("slot: »hat"), "armour, ring, weapon"),
    (item("effects: »[bleed]"), "Add 'slot' or 'works_carried'"),
    (item("each_upgrade: »{strength: 1}"), "Add 'slot'"),
    (item("charges: »3"), "Add 'on_use'"),
    (item(f"recharge: »3, {USE}"), "Add 'charges'"),
    (item("aim: »enemy"), "Add 'on_use'"),
    (item("looks: »potions"), "unknown pool of looks"),
    (item("variables: »{charges: 1}"), "every item has 'charges' already"),
    ("patch: {levels: {high_gallery: {effects: [»nigth]}}}", "unknown effect"),
    ("patch: {roguelike: {rules: {effects: [»nigth]}}}", "unknown effect"),
    ("terrain: {d: {blocks_movement: »2}}", "true or false"),
]
LIMITS = [
    (action("give: {item: sword, upgrade: »100}"), "Give -99 to 99"),
    (action("give: {item: sword, count: »-1}"), "Give 0 to"),
    (action("delay: »1001"), "Give -1000 to 1000"),
    (action("heal: 1, to: {x: 1, y: 1, radius: »21}"), "Give 0 to 20"),
    (item(f"slot: ring, effects: »[{'bleed, ' * 9}]"), "8 effects at most"),
    (item(f"charges: »1001, {USE}"), "Give 1 to 1000"),
    (item(f"charges: 1, recharge: »100001, {USE}"), "Give 1 to 100000"),
    (item(f"aim: cell, range: »21, {USE}"), "Give 1 to 20"),
    (item("affix_chance: »101"), "Give 0 to 100"),
    ("slots: {hat: »11}", "Give 1 to 10"),
    ("patch: {rules: {combat: {stun_guard: »101}}}", "Give 0 to 100"),
    ("patch: {levels: {high_gallery: {affixes: {items: »101}}}}", "Give 0 to 100"),
]


@pytest.mark.parametrize(
    ("line", "words"), FAULTS + LIMITS, ids=[one[0] for one in FAULTS + LIMITS]
)
def test_one_fault_names_the_place_and_the_cause(write_mod, line, words):
    (fault,) = check_mod(write_mod("game: dungeon\n" + line.replace("»", ""))).faults
    assert words in f"{fault.problem} {fault.cure}"
    assert (fault.place.line, fault.place.column) == (2, line.index("»") + 1)


@pytest.mark.parametrize(
    ("looks", "keys", "words"),
    [
        ("red", USE, "1 looks for 2 kinds"),
        ("red, blue", f"{USE}, slot: ring", "differ in 'slot'"),
        ("red, blue", f"{USE}, aim: cell", "differ in 'aim'"),
        ("red, blue", f"{USE}, range: 3", "differ in 'range'"),
        ("red, blue", f"{USE}, charges: 3", "differ in 'charges'"),
        ("red, blue", "price: 3", "differ in 'on_use'"),
    ],
)
def test_unknown_kinds_must_have_enough_looks_and_handle_alike(faults_of, looks, keys, words):
    (fault,) = faults_of(f"""
        looks: {{potions: [{looks}]}}
        items:
          a: {{looks: potions, {USE}}}
          b: {{looks: potions, {keys}}}
    """)
    assert words in fault.problem
    assert fault.place.line == 4
