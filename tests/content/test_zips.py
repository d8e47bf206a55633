import random
import stat
import zipfile

import pytest

import cruor
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import MAX_FILE_BYTES, MAX_MOD_BYTES, read_mod
from tests.support.packages import write_zip

A, B = "effects: {itch: {turns: 2}}\n", "effects: {rash: {turns: 3}}\n"
JUNK = b"\x00\x05\x16\x07\xff"


def read(path):
    faults = Faults()
    return read_mod(path, faults), [fault.problem for fault in faults]


@pytest.mark.parametrize(
    "files",
    [
        {"b.yaml": B, "a.yaml": A},
        {"mod/": "", "mod/a.yaml": A, "mod/sub/": "", "mod/sub/b.YML": B, "mod/README.txt": JUNK},
        {"m/a.yaml": A, "m/b.yaml": B, "__MACOSX/m/._a.yaml": JUNK, "m/.DS_Store": JUNK},
        {"m\\B.yaml": B, "m\\a.yaml": A, "m\\.git\\c.yaml": JUNK, "m\\dir.yaml\\": ""},
        {"./a.yaml": A.encode("utf-16"), "./b.yaml": B.replace("\n", "\r\n")},
    ],
    ids=["at the root", "one top folder", "macOS", "backslashes", "other encodings"],
)
def test_a_zip_reads_as_its_folder_does(tmp_path, files):
    mod, problems = read(write_zip(tmp_path / "Mod.ZIP", files))
    assert (mod.texts, mod.id, problems) == ((A, B), "Mod", [])


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_name_with_no_declared_encoding_is_read(tmp_path, encoding):
    name = "café.yaml".encode(encoding)
    blank = "x" * len(name)
    path = write_zip(tmp_path / "m.zip", {blank: A})
    path.write_bytes(path.read_bytes().replace(blank.encode(), name))
    assert read(path)[0].sources[0].path == str(path / "café.yaml")


def test_a_fault_names_the_file_inside(tmp_path):
    path = write_zip(tmp_path / "m.zip", {"m/a.yaml": "effects:\n  itch: {trns: 2}\n"})
    with pytest.raises(cruor.ContentError) as caught:
        cruor.load_content(mods=[path], game="core")
    assert str(caught.value.faults[0].place) == f"{path / 'm' / 'a.yaml'}:2:10"


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"../a.yaml": A}, "leads outside"),
        ({"m\\..\\..\\a.yaml": A}, "leads outside"),
        ({"/a.yaml": A}, "leads outside"),
        ({"C:\\a.yaml": A}, "leads outside"),
        ({link("a.yaml"): "../other.yaml"}, "is a link"),
        ({"m/a.yaml": A, "m\\a.yaml": B}, "twice"),
        ({"inner.zip": JUNK}, "this zip holds no mod"),
        ({"a.yaml": " " * (MAX_FILE_BYTES + 1)}, "larger than"),
        (
            {f"{n}.yaml": " " * MAX_FILE_BYTES for n in range(MAX_MOD_BYTES // MAX_FILE_BYTES + 1)},
            "at most",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
# On Windows, zipfile turns a backslash into a slash as it writes, and warns of the second entry.
@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_what_is_unsafe_or_too_large_is_refused(tmp_path, files, problem):
    (found,) = read(write_zip(tmp_path / "m.zip", files))[1]
    assert problem in found
    assert [path.name for path in tmp_path.iterdir()] == ["m.zip"]


def test_a_method_that_cannot_be_unpacked_within_a_limit_is_refused(tmp_path):
    path = write_zip(tmp_path / "m.zip", {"a.yaml": A}, zipfile.ZIP_BZIP2)
    assert read(path)[1] == ["this file is compressed in an unusual way"]


def test_an_encrypted_zip_is_named_as_one(tmp_path):
    path = write_zip(tmp_path / "m.zip", {"a.yaml": A})
    raw = bytearray(path.read_bytes())
    raw[raw.index(b"PK\x01\x02") + 8] |= 1
    path.write_bytes(raw)
    assert read(path)[1] == ["this file is encrypted"]


def test_damage_never_raises_and_never_changes_a_text(tmp_path):
    path = write_zip(tmp_path / "m.zip", {"a.yaml": A * 5})
    whole, rng = path.read_bytes(), random.Random(0)
    cut = [whole[:length] for length in range(0, len(whole), 7)]
    changed = [whole[:at] + rng.randbytes(1) + whole[at + 1 :] for at in range(len(whole))]
    for raw in cut + changed:
        path.write_bytes(raw)
        mod, problems = read(path)
        assert problems or mod.texts == (A * 5,)
