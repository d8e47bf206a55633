import pytest
from hypothesis import given
from hypothesis import strategies as st

from cruor.ui.backends.decoder import ESCAPE_SECONDS, Decoder
from cruor.ui.input import Gesture, Mouse

KEYS = {
    "\x1b[A": "up",
    "\x1bOA": "up",
    "\x1b[1~": "home",
    "\x1bOF": "end",
    "\x1b[6~": "pagedown",
    "\x1b[E": "centre",
    "\x1bOu": "centre",
    "\x1bOq": "end",
    "\x1bOx": "up",
    "\x1bOM": "enter",
    "\x1bOS": "f4",
    "\x1b[[B": "f2",
    "\x1b[3~": "delete",
    "\x1b[Z": "backtab",
    "\x1b[1;2A": "shift-up",
    "\x1b[d": "shift-left",
    "\x1b[6$": "shift-pagedown",
    "\x1b[<0;12;4M": Mouse(11, 3, Gesture.PRESS),
    "\x1b[<16;1;1m": Mouse(0, 0, Gesture.RELEASE),
    "\x1b[<2;300;90M": Mouse(299, 89, Gesture.RIGHT_PRESS),
    "\x1b[<32;2;3M": Mouse(1, 2, Gesture.MOVE),
    "\x1b[<35;0;0M": Mouse(0, 0, Gesture.MOVE),
    "\x1b[<64;2;3M": Mouse(1, 2, Gesture.WHEEL_UP),
    "\x1b[<69;2;3M": Mouse(1, 2, Gesture.WHEEL_DOWN),
    "\r": "enter",
    "д": "д",
    "[": "[",
    "l": "l",
}
NOISE = [
    *("\x1b[I", "\x1b[O"),  # focus
    *("\x1b[M hS", "\x1b[M \udcc8l", "\x1b[32;1;2M"),  # the mouse, in older forms
    *("\x1b[<1;2;3M", "\x1b[<2;2;3m", "\x1b[<66;2;3M", "\x1b[<0;2M"),  # other buttons
    *("\x1b[1;5A", "\x1b[1;2S", "\x1bO2S", "\x1b[24~", "\x1b[3$", "\x1b[108;5u"),  # other keys
    *("\x1bl", "\x1bS", "\x1bд", "\x1b\r", "\x1b\x7f", "\x1b\x1b[A"),  # Alt
    *("\x1b[?62;4c", "\x1b[12;40R", "\x1b[?1;2$y", "\x1bP>|Shell 1.2\x1b\\"),  # replies
    *("\x1b]11;rgb:1/2/3\x07", "\x1b]10;lS\x1b\\", "\x1b_Gi=1;OK\x1b\\"),
    *("\x1b[200~hjkl\rS\x03\x1b[A\x1b[201~", "\x1b[200~\x1b[201~", "\x1b[201~"),  # pastes
    *("\x00", "\x04", "\udcff"),
]


@given(st.lists(st.sampled_from([*KEYS, *NOISE])), st.integers(1, 30))
def test_however_it_is_split_only_the_keys_come_out(sent, step):
    decoder, text = Decoder(), "".join(sent)
    keys = [key for at in range(0, len(text), step) for key in decoder.feed(text[at : at + step])]
    assert keys == [KEYS[one] for one in sent if one in KEYS]
    assert decoder.patience is None


@pytest.mark.parametrize("noise", NOISE)
def test_noise_is_dropped_whole_and_takes_no_key_with_it(noise):
    decoder = Decoder()
    assert decoder.feed(f"h{noise}j") == ["h", "j"]
    assert [key for one in f"{noise}k" for key in decoder.feed(one)] == ["k"]


@pytest.mark.parametrize("times", [1, 2, 3])
def test_escape_is_known_by_a_short_silence(times):
    decoder = Decoder()
    keys = decoder.feed("\x1b" * times)
    assert decoder.patience == ESCAPE_SECONDS
    assert keys + decoder.give_up() == ["escape"] * times
    assert decoder.feed("l") == ["l"]


def test_escape_is_not_lost_when_the_mouse_moves_just_after_it():
    assert Decoder().feed("\x1b\x1b[<35;2;2M") == ["escape", Mouse(1, 1, Gesture.MOVE)]


@pytest.mark.parametrize("key", "O[]")
def test_a_key_typed_soon_after_escape_is_a_key(key):
    decoder = Decoder()
    decoder.feed("\x1b")
    decoder.give_up()
    assert decoder.feed(key) == [key]


@pytest.mark.parametrize("rest", ["[24~", "O2S", "[200~S\x1b[201~"])
def test_the_late_rest_of_a_sequence_is_no_command(rest):
    decoder = Decoder()
    decoder.feed("\x1b")
    decoder.give_up()
    assert decoder.feed(rest) == []


@pytest.mark.parametrize("start", ["\x1b[", "\x1b[1;", "\x1b]0;title", "\x1b[200~text\x1b"])
def test_what_never_ends_is_given_up(start):
    decoder = Decoder()
    assert decoder.feed(start) == []
    assert decoder.patience > ESCAPE_SECONDS
    assert decoder.give_up() == []
    assert decoder.feed("l") == ["l"]


@pytest.mark.parametrize("start", ["\x1b", "\x1b[1", "\x1bP", "\x1b[M"])
def test_ctrl_c_breaks_into_a_sequence(start):
    assert Decoder().feed(f"{start}\x03")[-1] == "ctrl-c"


@pytest.mark.parametrize("terminal", ["linux", "putty-256color"])
def test_the_linux_consoles_keypad_gives_its_signs_and_no_function_keys(terminal):
    keypad, function_keys = "\x1bOP\x1bOQ\x1bOR\x1bOS\x1bOl", "\x1b[[D\x1b[14~"
    assert Decoder(terminal).feed(keypad + function_keys) == [*"/*-+", "f4", "f4"]
    assert Decoder("xterm").feed("\x1bOS") == ["f4"]
