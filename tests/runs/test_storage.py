import pytest

from cruor.runs.replays.format import replay_from_bytes
from cruor.runs.storage import DamagedError, LaterFormatError, locked, pending_migrations
from tests.releases.keep import KEPT


def test_the_very_next_format_is_a_later_one():
    one_migration = [dict]
    assert pending_migrations({"format": 1}, one_migration) == one_migration
    assert pending_migrations({"format": 2}, one_migration) == []
    with pytest.raises(LaterFormatError, match="format 3, and this one reads up to 2"):
        pending_migrations({"format": 3}, one_migration)


@pytest.mark.parametrize("seed", [b"true", b"2.0", b'"2"'])
def test_a_value_of_the_wrong_type_is_named_with_its_file(seed):
    raw = (KEPT / "0.1.0/replays/dungeon-1.replay").read_bytes()
    with pytest.raises(DamagedError, match=r"a\.replay:1: .*`int`.*start\.seed"):
        replay_from_bytes(raw.replace(b'"seed":2', b'"seed":' + seed, 1), "a.replay")


def test_a_damaged_line_of_an_old_replay_is_named():
    first, *_ = (KEPT / "0.1.0/replays/dungeon-1.replay").read_bytes().splitlines(keepends=True)
    with pytest.raises(DamagedError, match=r"a\.replay:3: .*cut off"):
        replay_from_bytes(first + b'{"do":["wait"]}\n{"do":["wa', "a.replay")


def test_a_lock_has_one_holder_at_a_time(tmp_path):
    path = tmp_path / "new" / ".lock"
    for _ in range(2):
        with locked(path, wait=False), pytest.raises(BlockingIOError), locked(path, wait=False):
            pass
