"""The cache of parsed files gives what the parser would, whatever has happened to it."""

import pytest

from cruor.api import load_mods
from cruor.content import caching
from cruor.content.yaml.errors import Faults, Source
from cruor.content.yaml.files import Mod, read_mod
from cruor.content.yaml.reader import read_documents
from cruor.rules import bundled
from tests.support.sessions import opened

MOD = Source("mod.yaml", "a: &x {b: [1, 'two'], c: []}\nd: *x\ne: |\n  é\nf: {}\n---\n- ~\n")
#: Without the memory of this process, as at the next start.
read = caching.read_cached.__wrapped__


def refuse(source):
    raise AssertionError(f"{source.path} was parsed")


def test_a_second_start_parses_nothing_and_keeps_every_place(tmp_path, monkeypatch):
    sources = [MOD, *read_mod(bundled.DATA / "dungeon", Faults()).sources]
    parsed = [read(tmp_path, source) for source in sources]
    monkeypatch.setattr(caching, "read_documents", refuse)
    assert [read(tmp_path, source) for source in sources] == parsed


def test_a_changed_file_replaces_its_entry(tmp_path):
    changed = Source(MOD.path, MOD.text.replace("two", "six"))
    read(tmp_path / "cache", MOD)
    assert read(tmp_path / "cache", changed) == read_documents(changed)
    assert len(list((tmp_path / "cache").iterdir())) == 1


def test_an_entry_of_another_reader_is_not_used(tmp_path, monkeypatch):
    read(tmp_path, MOD)
    monkeypatch.setattr(caching, "_readers_digest", lambda: b"later")
    monkeypatch.setattr(caching, "read_documents", refuse)
    with pytest.raises(AssertionError, match="was parsed"):
        read(tmp_path, MOD)


@pytest.mark.parametrize(
    "damage", [lambda raw: raw[:-9], lambda raw: b"", lambda raw: raw.replace(b"two", b"six")]
)
def test_a_damaged_entry_is_not_used_and_is_mended(tmp_path, damage):
    read(tmp_path / "cache", MOD)
    [entry] = (tmp_path / "cache").iterdir()
    whole = entry.read_bytes()
    entry.write_bytes(damage(whole))
    assert read(tmp_path / "cache", MOD) == read_documents(MOD)
    assert entry.read_bytes() == whole


def test_a_folder_that_cannot_be_made_changes_nothing(tmp_path):
    (tmp_path / "cache").write_text("in the way")
    assert read(tmp_path / "cache", MOD) == read_documents(MOD)


def test_a_fault_is_told_at_every_start(tmp_path):
    faulty = Source("mod.yaml", "a: 1\na: 2")
    for _ in range(2):
        assert [fault.place.line for fault in read(tmp_path, faulty)[1]] == [2]


def test_only_the_program_keeps_a_cache(home):
    load_mods([Mod("mod", (Source("mod.yaml", "effects: {itch: {}}"),))]).content()
    assert not (home / "cache").exists()
    with opened():
        assert any((home / "cache").iterdir())
