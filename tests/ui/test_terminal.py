"""The terminal backend in a pseudo-terminal."""

import os
import re
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.support import key_echo
from tests.support.terminal import PATIENCE, Program

termios = pytest.importorskip("termios")

ECHO = (sys.executable, key_echo.__file__)
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def echo(*arguments, **options):
    program = Program(*arguments, command=ECHO, **options)
    program.wait_for("keys <>")
    return program


def modes_left_set(output):
    """Each private mode starts the opposite of how it was first switched."""
    switches = re.findall(rb"\x1b\[\?(\d+)([hl])", output)
    first, last = dict(reversed(switches)), dict(switches)
    keypad = {"keypad"} if output.rfind(b"\x1b=") > output.rfind(b"\x1b>") else set()
    return keypad | {mode for mode in first if first[mode] == last[mode]}


@pytest.fixture
def settings_file(home):
    home.mkdir()
    return home / "settings.yaml"


@pytest.mark.parametrize("device", [[], ["--no-termios"]])
def test_keys_arrive_by_name_and_nothing_else_does(device):
    with echo(*device) as program:
        program.send("t")
        program.wait_for("keys <waited:None>")
        program.send("\x1b[A\x1b[I\x1bOu\x1b[200~S\x03\x1b[201~\x1b[<1;3;4M\x1bSд\x1b")
        program.wait_for("keys <waited:None up centre l escape>")
        program.resize(90, 30)
        program.wait_for("size 90x30")
        program.send("Ы")
        assert (program.finish(), program.is_restored) == (0, True)


@pytest.mark.parametrize("device", [[], ["--no-termios"]])
def test_the_mouse_is_reported_and_a_burst_of_motion_is_folded(device):
    with echo(*device) as program:
        assert {b"1003", b"1006"} <= modes_left_set(program.output)
        burst = "".join(f"\x1b[<35;{column};2M" for column in range(1, 41))
        program.send(f"{burst}\x1b[<0;40;2M\x1b[<35;9;9Ma")
        program.wait_for("keys <MOVE:39,1 PRESS:39,1 MOVE:8,8 a>")


def test_changed_settings_and_typing_take_effect_at_once():
    with echo() as program:
        program.send("m")
        program.wait_for("| zhalt #")
        assert not {b"1000", b"1003", b"1006"} & modes_left_set(program.output)
        program.send("\x1b[<0;1;1Mдnд")
        program.wait_for("keys <m l n d>")


@pytest.mark.parametrize("way_out", ["SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT", "\x03", "\x1c", "!"])
def test_every_way_out_gives_the_terminal_back(way_out):
    with echo() as program:
        if way_out.startswith("SIG"):
            program.process.send_signal(getattr(signal, way_out))
        else:
            program.send(way_out)
        assert program.finish() == (way_out == "!")
        assert program.is_restored
        assert not modes_left_set(program.output)


@pytest.mark.parametrize("way_out", ["\x03", signal.SIGTERM])
def test_a_quit_does_not_wait_behind_keys(way_out):
    with echo() as program:
        program.send("z" * 1000)
        program.wait_for("keys <z")
        program.send(way_out) if way_out == "\x03" else program.process.send_signal(way_out)
        assert program.finish() == 0
        assert int(re.search(r"read (\d+)", program.last_words)[1]) < 1000


def test_it_ends_cleanly_when_the_terminal_goes():
    with echo() as program, Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), program.master)
        assert program.process.wait(PATIENCE) == 0


def test_a_terminal_that_takes_no_output_cannot_hold_up_a_quit():
    with echo("--quiet") as program:
        termios.tcflow(program.slave, termios.TCOOFF)
        program.send("a")
        program.process.terminate()
        assert program.process.wait(PATIENCE) == 0
        assert termios.tcgetattr(program.slave) == program.modes_before


def test_it_follows_a_storm_of_resizes():
    with echo() as program:
        for size in [(1, 1), (200, 60), (3, 40), (79, 2)] * 5:
            program.resize(*size)
            program.read(0.002)
        program.resize(101, 31)
        program.wait_for("size 101x31")
        program.wait_for("│ жълт  █")


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_again():
    with Program(command=["bash", "--norc", "-i"], env={"PS1": "ready$ ", "HISTFILE": ""}) as shell:
        shell.wait_for("ready$")
        shell.send(" ".join(ECHO) + "\n")
        shell.wait_for("keys <>")
        shell.send("a")
        shell.wait_for("keys <a>")
        shell.send("\x1a")
        shell.wait_for("Stopped")
        assert modes_left_set(shell.output) <= {b"2004"}  # The shell marks pastes too.
        shell.resize(100, 30)
        shell.send("bg; wait %1; fg\n")
        shell.wait_for("size 100x30")
        shell.send("b")
        shell.wait_for("keys <a b>")
        shell.send("\x1a")
        shell.wait_for("Stopped")
        shell.send("kill %1\n")
        shell.wait_for("read 2 keys")


def test_after_being_stopped_it_sets_its_modes_again():
    with echo() as program:
        program.process.send_signal(signal.SIGSTOP)
        os.waitpid(program.process.pid, os.WUNTRACED)
        termios.tcsetattr(program.slave, termios.TCSANOW, program.modes_before)
        program.screen.reset()
        program.process.send_signal(signal.SIGCONT)
        program.wait_for("keys <>")
        program.send("S")
        assert (program.finish(), program.is_restored) == (0, True)


@needs_proc
def test_it_sleeps_while_it_waits():
    def wakings():
        status = Path(f"/proc/{program.process.pid}/status").read_text()
        return sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)", status))), "(sleeping)" in status

    def stays_asleep():
        before = wakings()
        time.sleep(0.5)
        return wakings() == before and before[1]

    with echo() as program:
        program.send("\x1b")
        program.wait_for("keys <escape>")
        program.wait_until(stays_asleep)


@pytest.mark.parametrize(
    "locale",
    [{"LANG": "C"}, {"LC_ALL": "POSIX"}, pytest.param({"LC_CTYPE": "C"}, marks=needs_proc)],
)
def test_the_c_locale_gets_ascii_although_python_coerces_it(locale):
    with echo(env=locale) as program:
        program.wait_for("| zhalt #")
        assert program.output.isascii()


@pytest.mark.parametrize("name", ["dumb", ""])
def test_a_dumb_terminal_is_told_so_and_sent_no_codes(name):
    with Program(command=ECHO, env={"TERM": name}) as program:
        assert program.finish() == 1
        assert b"TERM is unset or dumb" in program.output
        assert b"\x1b" not in program.output


def test_settings_apply_and_their_faults_are_shown(settings_file):
    written = "keyboard: bulgarian_bds\ncolours: 17\ndigits: move\nmouse: false\n"
    settings_file.write_text(written)
    with echo() as program:
        program.wait_for("settings.yaml has a fault at line 2.")
        program.wait_for("F1-F9, or Tab")
        program.send("г4\t4")
        program.wait_for("keys <h left tab 4>")
        assert "fault" not in program.text
        program.send("Я")
        assert program.finish() == 0
        assert b"?1003" not in program.output
        assert f"{settings_file}:2:10: unknown" in program.last_words
    assert settings_file.read_text() == written
