"""Levels, paths, generators and widgets, as a program with no game uses them."""

import pickle

import pytest
from tcod.console import Console

import cruor
from cruor import roguelike as rl
from cruor.engine import Gesture, Mouse
from cruor.runs.game import BrokenGameError
from cruor.widgets import Canvas, MapView, Menu, MessageLog, Targeting

WHITE = 255, 255, 255


def level_of(*rows, eye=(1, 1)):
    """Each `r` is a rat."""
    level = rl.Level.from_rows(rows)
    for y, row in enumerate(rows):
        for x in (x for x, glyph in enumerate(row) if glyph == "r"):
            level.place(cruor.Creature("rat", 5, {}), (x, y))
    level.see(rl.field_of_view(level, eye, 8))
    return level


def test_a_path_goes_round_a_creature_unless_that_is_the_only_way():
    hall = level_of("#####", "#.r.#", "#...#", "#####")
    assert rl.find_path(hall, (1, 1), (3, 1)) == [(2, 2), (3, 1)]
    assert rl.find_path(hall, (1, 1), (3, 1), diagonal=False) == [(1, 2), (2, 2), (3, 2), (3, 1)]
    assert rl.find_path(hall, (1, 1), (2, 1)) == [(2, 1)]
    assert rl.find_path(level_of("#####", "#.r.#", "#####"), (1, 1), (3, 1)) == [(2, 1), (3, 1)]


@pytest.mark.parametrize("goal", [(3, 1), (2, 1), (1, 1), (-2, 1), (9, 9)])
def test_there_is_no_path_to_what_cant_be_reached(goal):
    assert rl.find_path(level_of("#####", "#.#.#", "#####"), (1, 1), goal) == []


def test_a_cell_off_the_level_is_refused():
    level = level_of("###", "#.#", "###")
    with pytest.raises(ValueError, match=r"\(-1, 1\) is off the level"):
        level.place(cruor.Creature("rat", 5, {}), (-1, 1))
    with pytest.raises(ValueError, match="off the level"):
        rl.field_of_view(level, (3, 1), 5)
    assert level.all_creatures() == []


def test_a_level_can_be_pickled_with_its_creatures():
    twin = pickle.loads(pickle.dumps(level_of("#####", "#.r.#", "#####")))
    assert twin.creatures_within((1, 1), 2) == [twin.occupant((2, 1))]
    assert twin.is_visible((3, 1))


@pytest.mark.parametrize("generator", ["rooms", "caves", "grown", "halls", "maze"])
def test_a_generated_level_is_joined_and_follows_its_seed(generator):
    (level, rooms), (twin, _) = (rl.generate_level(40, 20, generator, seed=3) for _ in range(2))
    assert (level.tiles == twin.tiles).all()
    assert all(rl.find_path(level, rooms[0].centre, room.centre) for room in rooms[1:])


@pytest.mark.parametrize(
    ("dig", "problem"),
    [
        (lambda draft, dice: None, "must return a list of Room"),
        (lambda draft, dice: draft.dig([(0, 3)]) or [], r"has dug \(0, 3\)"),
        (lambda draft, dice: [rl.Room([])], "a room with no cells"),
        (lambda draft, dice: [rl.Room([(2, 2)])], r"\(2, 2\) in it, which it hasn't dug"),
    ],
)
def test_a_generators_mistake_is_named(dig, problem):
    with pytest.raises(BrokenGameError, match=problem):
        rl.generate_level(21, 21, dig)


def test_a_bad_request_for_a_level_is_refused():
    with pytest.raises(ValueError, match="Did you mean 'caves'"):
        rl.generate_level(21, 21, "cave")
    with pytest.raises(ValueError, match="9 to 500 cells"):
        rl.generate_level(5000, 21)


def test_the_map_hides_what_is_out_of_view_and_draws_on_a_tcod_console():
    level, view = level_of("#######", "#.r#r.#", "#######"), MapView()
    console = Console(7, 3, order="F")
    view.draw(canvas := Canvas(console.rgb), level, (1, 1))
    for cell in [*map(level.position, level.all_creatures()), (-5, 1), (40, 40)]:
        view.put(cell, "r", WHITE, (0, 0, 200))
    assert canvas.lines()[1] == "#.r#"
    assert console.rgb["bg"][2, 1].tolist() == [0, 0, 200]


def test_the_camera_follows_the_eye_and_the_mouse_finds_its_cell():
    level, view = level_of("#" * 99, "#" + "." * 97 + "#", "#" * 99, eye=(80, 1)), MapView()
    view.draw(canvas := Canvas.blank(21, 3), level, (80, 1))
    view.put((80, 1), "@", WHITE)
    assert view.cell_under(Mouse(canvas.lines()[1].index("@"), 1)) == (80, 1)


def test_the_log_wraps_counts_and_scrolls():
    log, canvas = MessageLog(most=3), Canvas.blank(10, 2)
    for words in ("Forgotten.", "One two three.", "Four.", "Four.", "Five."):
        log.add(words)
    assert (log.draw(canvas), canvas.lines()) == (0, ["Four. ×2", "Five."])
    assert (log.draw(canvas, scroll=1), canvas.lines()) == (1, ["three.", "Four. ×2"])
    assert (log.draw(canvas, scroll=9), canvas.lines()) == (2, ["One two", "three."])


def test_a_menu_has_pages_and_takes_clicks():
    menu, canvas = Menu("Pick", [(f"item {n}", n) for n in range(12)]), Canvas.blank(40, 14)
    assert menu.press("enter") == 0
    assert menu.press("0") is None
    menu.draw(canvas)
    assert "Pick 2/2" in canvas.lines()[0]
    assert menu.point(Mouse(5, 2)) == 10


def test_targeting_chooses_only_another_cell_in_view_and_in_reach():
    level, view = level_of("#########", "#..r.r#r#", "#########"), MapView()
    cursor = Targeting(level, (1, 1), reach=6)
    assert [cursor.press("tab") or cursor.cell for _ in range(2)] == [(5, 1), (3, 1)]
    view.draw(canvas := Canvas.blank(9, 3), level, (1, 1))
    cursor.draw(view)
    assert canvas.lines()[1] == "#.*X..#"
    assert cursor.point(Mouse(4, 1, Gesture.MOVE), view) is None
    assert [cursor.point(Mouse(x, 1), view) for x in (1, 4, 7, 8)] == [None, (4, 1), None, None]


def test_writing_keeps_a_background():
    canvas = Canvas.blank(4, 1)
    canvas.part(1, 0, 2, 1).shade((9, 8, 7))
    canvas.write(0, 0, "abcd")
    assert canvas.cells["bg"][:, 0, 0].tolist() == [0, 9, 9, 0]


def turns_of(scheduler, count):
    return "".join(scheduler.next_turn().name for _ in range(count))


def walker(name, speed=100):
    return cruor.Creature(name, 5, {"speed": speed})


def test_a_scheduler_gives_turns_by_speed_and_goes_on_after_pickling():
    scheduler = rl.Scheduler([walker("a"), walker("b", 150), walker("c", 50)])
    assert turns_of(scheduler, 4) == "abab"
    twin = pickle.loads(pickle.dumps(scheduler))
    assert turns_of(scheduler, 8) == turns_of(twin, 8) == "bcababbc"
    assert scheduler.rounds == 4


def test_a_scheduler_takes_changes_in_the_middle_of_a_round():
    a, b, c, d = map(walker, "abcd")
    scheduler = rl.Scheduler([a, b, c])
    assert scheduler.next_turn() is a
    scheduler.add(d)
    scheduler.remove(b)
    scheduler.delay(a, 100)
    assert turns_of(scheduler, 6) == "ccdacd"
    with pytest.raises(ValueError, match="isn't in this scheduler"):
        scheduler.delay(b, 50)
    a.hp = c.hp = 0
    assert turns_of(scheduler, 2) == "dd"
    d.hp = 0
    assert scheduler.next_turn() is None


def test_a_creature_that_keeps_hastening_itself_lets_the_others_act():
    a, b = map(walker, "ab")
    scheduler, turns = rl.Scheduler([a, b]), 0
    while scheduler.next_turn() is a and turns < 99:
        scheduler.delay(a, -100)
        turns += 1
    assert turns == 10


def test_a_scheduler_ends_each_round_for_a_context():
    content = cruor.load_content(game="core", mods=[{"terrain": {"mist": {"fades": 1}}}])
    ctx, scheduler = cruor.Quiet(), rl.Scheduler([walker("a", 200)])
    ctx.world = rl.Level.from_rows(["###", "#.#", "###"])
    ctx.world.set_ground((1, 1), content.terrain["mist"], 5)
    left = [scheduler.next_turn(ctx) and ctx.world.ground((1, 1))[0][1] for _ in range(5)]
    assert left == [5, 5, 4, 4, 3]


def test_a_canvas_can_draw_on_a_console_of_tcods_default_order():
    console = Console(9, 3)
    Canvas(console.rgb.T).write(7, 1, "hi")
    assert "".join(map(chr, console.ch[1])) == "       hi"
