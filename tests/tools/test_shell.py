import os
import subprocess
import sys
from pathlib import Path

import pytest

from cruor.cli import main
from cruor.tools.shell import command_line, expand_wildcards

CRUOR = [sys.executable, "-m", "cruor"]
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")


@pytest.mark.parametrize(
    ("system", "word", "typed"),
    [
        ("win32", r"C:\mods\жълт.yaml", r"C:\mods\жълт.yaml"),
        ("win32", r"C:\my mods\a", r'"C:\my mods\a"'),
        ("win32", "R&D", '"R&D"'),
        ("win32", "my mods\\", r'"my mods\\"'),
        ("linux", "my mods", "'my mods'"),
    ],
)
def test_a_command_is_quoted_for_the_systems_shell(monkeypatch, system, word, typed):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        line = command_line(["cruor", word])
    assert line == f"cruor {typed}"


@pytest.fixture
def mods(write_mod, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = [str(Path("my [mods]", name)) for name in ("a.yaml", "b.yaml")]
    for name in names:
        write_mod("effects: {}", name)
    return names


def test_wildcards_are_expanded_as_a_shell_would(mods):
    def expanded(*arguments):
        return list(expand_wildcards(arguments))

    a, b = mods
    assert expanded("check", "my [mods]/*.yaml", "no*") == ["check", a, b, "no*"]
    assert expanded("--mod", "*/?.yaml", "--new") == ["--mod", a, "--mod", b, "--new"]
    assert expanded("--mod=*/*") == [f"--mod={a}", "--mod", b]
    assert expanded("--name", "*", "--name=*") == ["--name", "*", "--name=*"]


@on_windows
def test_a_command_takes_wildcards(mods, capsys):
    assert main(["check", "*/*.yaml"]) == 0
    assert capsys.readouterr().out.splitlines() == [f"{name}: no faults" for name in mods]


def test_a_pipe_gets_utf_8(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    code = "import sys, cruor.cli; sys.stdout.reconfigure(encoding='cp1252'); cruor.cli.main()"
    done = subprocess.run([sys.executable, "-c", code, "check", "жълт"], capture_output=True)
    assert "жълт".encode() in done.stdout


@pytest.mark.parametrize("arguments", [["paths"], ["--help"]])
def test_a_closed_pipe_is_no_bug(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*CRUOR, *arguments], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")
