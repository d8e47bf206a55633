"""Keys by name: a character, or a word such as `up`, `enter` or `escape`."""

from cruor.rules.places import Cell

SAVE_KEY = "S"
WAIT_KEY = "."

MOVE_KEYS: dict[str, Cell] = {
    **dict.fromkeys(("up", "k"), (0, -1)),
    **dict.fromkeys(("down", "j"), (0, 1)),
    **dict.fromkeys(("left", "h"), (-1, 0)),
    **dict.fromkeys(("right", "l"), (1, 0)),
    **dict.fromkeys(("home", "y"), (-1, -1)),
    **dict.fromkeys(("pageup", "u"), (1, -1)),
    **dict.fromkeys(("end", "b"), (-1, 1)),
    **dict.fromkeys(("pagedown", "n"), (1, 1)),
}

#: Every question is answered with one of these, so that a held movement key never answers one.
ANSWER_KEYS = tuple("123456789")
