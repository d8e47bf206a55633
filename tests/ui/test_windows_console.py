"""The modes of a Windows console, with a stand-in for the system's two calls."""

import pytest
from prompt_toolkit.input import DummyInput
from prompt_toolkit.output import DummyOutput

from cruor.ui.backends import BackendError, windows_console

INPUT, OUTPUT = -10, -11
QUICK_EDIT, MOUSE, USUAL = 0x40, 0x10, 0x1E7


@pytest.fixture
def modes(monkeypatch):
    modes = {INPUT: USUAL, OUTPUT: 3}
    monkeypatch.setattr(windows_console, "_console_mode", modes.get)
    monkeypatch.setattr(
        windows_console, "_set_console_mode", lambda at, to: not modes.update({at: to})
    )
    monkeypatch.setattr(windows_console, "create_input", DummyInput)
    monkeypatch.setattr(windows_console, "create_output", DummyOutput)
    return modes


def test_quick_edit_is_off_only_while_the_game_has_the_mouse(modes):
    device = windows_console.PortableDevice()
    device.take()
    for give_up in (lambda: device.claim_mouse(False), device.release):
        device.claim_mouse(True)
        assert modes[INPUT] & (QUICK_EDIT | MOUSE) == MOUSE
        give_up()
        assert modes == {INPUT: USUAL, OUTPUT: 3}


def test_a_console_without_escape_codes_is_refused_with_advice(modes, monkeypatch, content):
    monkeypatch.setattr(windows_console, "_set_console_mode", lambda at, to: False)
    with pytest.raises(BackendError) as caught:
        windows_console._check_console()
    assert "--window" in content.text("en")(str(caught.value))
