import pytest

from cruor.ui.realtime import STILL, HeldDirection

UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)


@pytest.mark.parametrize(
    ("presses", "direction"),
    [
        ({0: UP}, UP),
        ({0: UP, 0.3: RIGHT}, RIGHT),
        ({0: UP, 0.02: DOWN}, DOWN),
        ({0: UP, 0.03: RIGHT}, (1, -1)),
        ({0: UP, 0.03: RIGHT, 0.5: RIGHT, 0.53: RIGHT}, (1, -1)),
        ({0: UP, 0.03: RIGHT, 2: RIGHT}, RIGHT),
        ({0: UP, 0.03: RIGHT, 0.3: UP}, UP),
        ({0: UP, 0.5: UP, 0.53: UP, 0.55: LEFT}, LEFT),
        ({0: (1, 1), 0.03: LEFT}, LEFT),
    ],
)
def test_in_a_terminal_a_direction_holds_and_two_keys_together_make_a_diagonal(presses, direction):
    held = HeldDirection()
    for now, key in presses.items():
        held.press(key, now, has_releases=False)
    assert [held.take(), held.take()] == [direction] * 2
    held.stop()
    assert held.take() == STILL


def test_in_a_window_it_is_the_keys_that_are_down():
    held = HeldDirection()
    for now, key in enumerate([UP, LEFT, RIGHT]):
        held.press(key, now, has_releases=True)
    taken = [held.take()]
    for key in (RIGHT, UP, LEFT):
        held.release(key)
        taken.append(held.take())
    assert taken == [(1, -1), (-1, -1), LEFT, STILL]


def test_a_tap_between_two_steps_counts_for_one():
    held = HeldDirection()
    held.press(UP, 0, has_releases=True)
    held.release(UP)
    assert [held.take(), held.take()] == [UP, STILL]
