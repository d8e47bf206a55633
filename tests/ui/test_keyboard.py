import string

import pytest

from cruor.runs.settings.settings import Digits, KeyboardLayout, Settings
from cruor.ui.backends.keyboard import Keyboard
from cruor.ui.input import ANSWER_KEYS, MOVE_KEYS


def meanings(keys, /, **settings):
    return list(map(Keyboard(Settings(**settings)).meaning, keys))


def test_the_russian_layout_is_the_default():
    assert meanings("ролднгитЫюбЮБ?") == list("hjklyubnS.,><?")


@pytest.mark.parametrize(
    ("layout", "typed"),
    [
        (KeyboardLayout.BULGARIAN_BDS, "гтнвщкфхЯлЛРБэ"),
        (KeyboardLayout.BULGARIAN_PHONETIC, "хйклъубнС.“„?ж"),
        (KeyboardLayout.BULGARIAN_NEW_PHONETIC, "хйклъубнС.“„?в"),
    ],
)
def test_the_bulgarian_layouts(layout, typed):
    assert meanings(typed, keyboard=layout) == list("hjklyubnS.><?v")


def test_ukrainian_and_greek_need_no_setting():
    assert meanings("цфівІїє") == list("wasdS]'")
    assert meanings("ηξκλυθβνςασδΣΗ") == list("hjklyubnwasdSH")


def test_a_letter_that_the_user_has_chosen_means_itself():
    assert meanings("іασ", keys={"dungeon": {"wait": ["і", "α"]}}) == list("іαs")


@pytest.mark.parametrize("layout", KeyboardLayout)
def test_latin_keys_always_mean_themselves(layout):
    assert meanings(string.printable, keyboard=layout) == list(string.printable)


def test_digits_can_move_as_the_keypad_is_laid_out():
    keys = meanings("789456123", digits=Digits.MOVE)
    assert keys.pop(4) == "centre"
    steps = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
    assert [MOVE_KEYS[key] for key in keys] == steps


def test_then_numbers_are_function_keys_or_follow_tab():
    assert meanings([f"f{n}" for n in range(1, 10)], digits=Digits.MOVE) == list(ANSWER_KEYS)
    assert meanings(["tab", "2", "2"], digits=Digits.MOVE) == ["tab", "2", "down"]
    assert meanings(["f2"]) == ["f2"]
