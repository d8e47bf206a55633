"""Set pieces, drawn levels and guarantees, as a mod writes them."""

from collections import Counter
from textwrap import dedent, indent

import pytest

from cruor.roguelike.dungeon import plan_run
from cruor.roguelike.level import Tile, cells_of
from cruor.roguelike.mapgen.populate import FloorBuilder
from cruor.roguelike.mapgen.reach import safe_ground
from cruor.roguelike.sections import SET_PIECES
from cruor.rules.world import distance
from tests.support.levels import problems_of

pytestmark = pytest.mark.small_dungeon

THINGS = """
items: {key: {}, red: {tags: [gem]}, blue: {tags: [gem]}, tan: {tags: [gem]}, ash: {tags: [gem]}}
terrain:
  lock: {blocks_movement: true, opened_by: key}
  gate: {blocks_movement: true, opened_by: lever}
  lever: {}
"""
NOOK = "set_pieces: {nook: {map: ... ...}}"
LEGEND = """{
    L: {terrain: lock}, G: {terrain: gate}, k: {item: key}, v: {terrain: lever},
    x: {terrain: chasm}, S: {tile: secret_door}, r: {item: red}, b: {item: blue}}"""


def block(drawing):
    return "|2\n" + indent(dedent(drawing).strip("\n"), " " * 6)


def piece(drawing, more="", level="", legend=LEGEND):
    return (
        f"{THINGS}set_pieces:\n  it:\n    map: {block(drawing)}\n"
        f"    legend: {indent(legend, '  ')}\n    {more}\n"
        f"levels:\n  here: {{depth: 2, set_pieces: [it], {level}}}\n"
    )


def drawn(drawing, more=""):
    return (
        f"{THINGS}levels:\n  here:\n    depth: 2\n    map: {block(drawing)}\n"
        f"    legend: {indent(LEGEND, '  ')}\n    {more}\n"
    )


def floors(content, seeds=6, id="here"):
    for seed in range(seeds):
        builder = FloorBuilder(content, seed, plan_run(content, seed)[id])
        assert problems_of(builder, content) == []
        yield builder, builder.floor.level


def cells_with(level, id):
    return [cell for cell, pile in level.items.items() if pile[0].id == id]


def test_a_piece_is_turned_and_mirrored_only_by_choice(modded):
    def offsets(more):
        for _, level in floors(modded(piece("r.\n..\n.b", more, "width: 40, height: 20")), 30):
            (red,), (blue,) = cells_with(level, "red"), cells_with(level, "blue")
            yield blue[0] - red[0], blue[1] - red[1]

    assert {*offsets("")} == {(1, 2)}
    assert {*offsets("mirror: true")} == {(1, 2), (-1, 2)}
    assert {*offsets("turn: true")} == {(1, 2), (-2, 1), (-1, -2), (2, -1)}


def test_a_piece_holds_the_start_and_only_the_stairs_that_the_level_needs(modded):
    for builder, level in floors(modded(piece("#####\n+<r>#\n##>.#\n #####"))):
        (x, y), (red,) = builder.entrance, cells_with(level, "red")
        assert (red, cells_of(level.tiles == Tile.STAIRS_DOWN)) == ((x + 1, y), [(x + 2, y)])


@pytest.mark.parametrize("generator", ["caves", "maze"])
def test_no_corridor_slips_into_a_vault_at_a_missing_corner(modded, generator):
    content = modded(piece(" ###\n#r..L\n#...#\n ###", "turn: true", f"generator: {generator}"))
    assert content.table(SET_PIECES)["it"].marks[0, 0] == "#"
    for builder, level in floors(content):
        reach = safe_ground(level, builder.entrance)
        assert [reach[cell] for id in ("red", "key") for cell in cells_with(level, id)] == [0, 1]


def test_a_hero_who_starts_in_a_locked_cell_has_its_key(modded):
    for builder, level in floors(modded(piece("####\n#<.L\n####")), 3):
        assert cells_with(level, "key") == [(builder.entrance[0] + 1, builder.entrance[1])]


def test_an_alternative_is_for_all_of_a_marks_cells_and_a_chance_is_for_each(modded):
    legend = "{a: [{item: red}, {item: blue}], c: {item: tan, chance: 50}}"
    content = modded(piece("aaaaaa\ncccccc", legend=legend))
    counts = [Counter(item.id for item in builder.items) for builder, _ in floors(content, 12)]
    assert {(one["red"], one["blue"]) for one in counts} == {(6, 0), (0, 6)}
    assert len({one["tan"] for one in counts}) > 2


def test_altars_are_dealt_over_the_whole_run_and_never_offer_one_thing_twice(modded):
    mod = piece("o.o.o", legend="{o: {item: {from: gem}, offer: true}}")
    content = modded(mod + "  there: {depth: 2, set_pieces: [it]}")
    for (_, one), (_, other) in zip(floors(content), floors(content, id="there"), strict=True):
        (first,), (second,) = one.offers, other.offers
        ids = [{id for counts in offer.values() for id in counts} for offer in (first, second)]
        assert [*map(len, ids), len(ids[0] | ids[1])] == [3, 3, 4]


@pytest.mark.whole_dungeon
def test_the_final_boss_is_not_left_to_chance_or_behind_a_secret_door(modded):
    content = modded("""
        set_pieces:
          throne_room:
            map: "#### #GS. ####"
            legend:
              G: [{monster: {from: [guardian, goblin]}, chance: 1}, {}]
              S: {tile: secret_door}
    """)
    for builder, level in floors(content, 4, "guardians_hall"):
        (boss,) = [one for one in builder.monsters if one.kind.wins_the_run]
        assert safe_ground(level, builder.entrance)[boss.cell]


def test_a_drawn_chain_of_locks_is_left_alone_and_a_circle_is_broken(modded):
    chain = "#########\n#<kLvG.>#\n#########"
    for builder, level in floors(modded(drawn(chain)), 1):
        assert len(builder.items) == 1
        assert [*level.terrain] == [(3, 1), (4, 1), (5, 1)]
    for builder, level in floors(modded(drawn("###########\n#kG.<..Lv>#\n###########")), 3):
        assert len(builder.items) + len(level.terrain) == 5


def test_a_drawn_level_gets_a_wall_round_it_and_what_it_leaves_out(modded):
    more = "monsters: 3\n    boss: ogre\n    always: {terrain: chasm, count: 2}"
    for builder, level in floors(modded(drawn("........xx..\n#.##########", more))):
        assert level.tiles.shape == (14, 4)
        assert "ogre" in [one.kind.id for one in builder.monsters]


def test_a_guaranteed_hazard_gets_an_alcove_if_it_would_block_the_only_way(modded):
    corridor = "########\n#<....>#\n########\n########"
    for _, level in floors(modded(drawn(corridor, "always: {terrain: chasm, count: 2}")), 3):
        assert [y for _, y in level.terrain] == [2, 2]


def test_guarantees_are_where_they_ask_to_be(modded):
    always = "[{item: red, at: start}, {item: blue, at: far}, {item: {from: [tan, ash]}, count: 4}]"
    for builder, level in floors(modded(f"{THINGS}levels: {{here: {{always: {always}}}}}")):
        (red,), (blue,) = cells_with(level, "red"), cells_with(level, "blue")
        assert distance(red, builder.entrance) == 1
        assert distance(blue, builder.entrance) > 10
        assert [len(cells_with(level, id)) for id in ("tan", "ash")] == [2, 2]


@pytest.mark.whole_dungeon
def test_secret_doors_are_added_and_terrain_fills_whole_rooms(modded):
    content = modded("levels: {here: {depth: 2, secret_doors: 3, terrain: {grass: {rooms: 99}}}}")
    for builder, level in floors(content):
        assert [level.tile(cell) for cell in level.secret_doors] == [Tile.WALL] * 3
        assert level.ground(builder.entrance)
        assert len(level.terrain) > (level.tiles == Tile.FLOOR).sum() * 2 // 3


@pytest.mark.parametrize(
    "saved",
    [lambda row: f"{row}  \t", lambda row: f"{row}\r", lambda row: row.replace(". .", ".\xa0.")],
    ids=["trailing blanks", "CRLF", "no-break spaces"],
)
def test_a_drawing_is_read_the_same_however_it_was_saved(modded, saved):
    rows = ["  ...", ". . .", "....."]
    clean, other = (modded(piece("\n".join(map(form, rows)))) for form in (str, saved))
    assert other.table(SET_PIECES)["it"] == clean.table(SET_PIECES)["it"]


@pytest.mark.parametrize(
    ("mod", "problem", "shown"),
    [
        (piece("...\n.\t.\n..."), "there is a tab", "\t."),
        (piece("...\n.?.\n..."), "'?' stands for nothing", "?."),
        (piece(" ###\n##.##\n##.##").replace("|2", "|"), "takes it for a comment", "##.##"),
        (piece(" .\n...").replace("|2", "|"), "begins left of its first row", "..."),
        (piece("." * 40, level="width: 40"), "is 40 by 1, and can't fit in 'here'", "|2"),
        (piece("o", legend="{o: {offer: true}}"), "offers nothing", "{offer"),
        (piece("o", legend="{o: {tile: wall, item: red}}"), "nothing can be in a wall", "{tile"),
        (drawn("#######\n#...#r#\n#######"), "is walled in", "r#"),
        (drawn("<.\n##", "boss: ogre"), "must hold 2 things, but has room for 1", "|2"),
        (drawn("...\n...", "set_pieces: [nook]") + NOOK, "no room for set pieces", "[nook]"),
        (piece(".", level="always: [{item: red, count: 100}, {item: tan, count: 99}]"), "199", "["),
        (piece(".", level="always: {item: red, monster: ogre}"), "exactly one of", "{item"),
        (piece(".", level="generator: cave"), "unknown generator 'cave'", "cave"),
        (piece(".", level="generator: {name: maze, doors: 5}"), "no option 'doors'", "doors"),
        (piece(".", level="generator: {name: halls, bridge: chasm}"), "be a bridge", "chasm"),
        (piece(".", level="turn: true"), "'turn' needs a 'map'", "true"),
        (THINGS.replace("by: lever", "by: chasm"), "can't be the lever", "chasm"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_what_can_never_work_is_a_fault_at_its_place(faults_of, mod, problem, shown):
    (fault,) = faults_of(mod)
    assert problem in fault.problem
    assert fault.place.line_text[fault.place.column - 1 :].startswith(shown)
