import codecs
import unicodedata

import pytest

from cruor.cli import main
from cruor.tools import checking
from tests.support.scripts import HOST

SLIP = "año = 1\nif año\n\tb = añoo\nend\n"


@pytest.fixture
def check(capsys, monkeypatch):
    monkeypatch.setattr(checking, "script_hosts", lambda: {".toy": HOST})
    return lambda path: (main(["check", str(path)]), capsys.readouterr().out)


@pytest.mark.parametrize(
    "raw",
    [
        SLIP.encode(),
        codecs.BOM_UTF8 + SLIP.replace("\n", "\r\n").encode(),
        SLIP.replace("\n", "\r").encode(),
        SLIP.encode("utf-16"),
        SLIP.encode("utf-16-be"),
        unicodedata.normalize("NFD", SLIP).encode(),
    ],
)
def test_a_script_reads_the_same_however_it_is_saved(check, tmp_path, raw):
    path = tmp_path / "a.TOY"
    path.write_bytes(raw)
    status, out = check(path)
    assert status == 0
    assert out.startswith(f"{path}:3:6: warning: 'añoo' is never assigned")
    assert out.endswith(f"Did you mean 'año'?\n{path}: no faults, 1 warning\n")


def test_a_folder_may_hold_scripts_and_a_mod(check, write_mod, tmp_path):
    write_mod("fire", "all/good.toy")
    write_mod("?", "all/.hidden.toy")
    assert check(tmp_path / "all") == (0, f"{tmp_path / 'all'}: no faults\n")
    write_mod("a += 1", "all/deeper/bad.toy")
    write_mod("efects: {}", "all/mod.yaml")
    status, out = check(tmp_path / "all")
    assert status == 1
    assert ("bad.toy:1:3" in out, "mod.yaml:1:1" in out, "2 faults" in out) == (True,) * 3


def test_a_missing_script_is_a_fault(check, tmp_path):
    status, out = check(tmp_path / "none.toy")
    assert (status, "there is no such file" in out) == (1, True)
