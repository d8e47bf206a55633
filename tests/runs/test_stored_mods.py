import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cruor.api import load_mods
from cruor.content.yaml.errors import Source
from cruor.content.yaml.files import Mod
from cruor.games.dungeon.game import GAME
from cruor.runs.game import state_hash
from cruor.runs.mods import stored as stored_mods
from cruor.runs.mods.stored import ModStore, StoredMod
from cruor.runs.replays.playback import read_replay, verify
from tests.support.sessions import look, opened, play_on, slot, told

pytestmark = pytest.mark.small_dungeon

LINES = st.lists(st.sampled_from(["a line that is long enough\n", "b\n", "\n", "я" * 1500, "c"]))


def read_back(written):
    store = ModStore()
    return [store.read(msgspec.convert(mods, list[StoredMod])) for mods in written]


def versions_of(texts):
    return [(Mod("a", (Source("a", text),)),) for text in texts]


@given(st.lists(LINES.map("".join), max_size=5))
def test_any_series_of_versions_is_read_back(texts):
    stored = json.loads(json.dumps(list(map(ModStore().write, versions_of(texts)))))
    assert read_back(stored) == versions_of(texts)


def test_edits_expand_only_so_far_and_then_texts_are_written_whole(monkeypatch):
    versions = versions_of(f"{'#' * 50}\n{n}" for n in range(5))
    unlimited = list(map(ModStore().write, versions))
    monkeypatch.setattr(stored_mods, "_MAX_EDITED", 120)
    assert read_back(map(ModStore().write, versions)) == versions
    with pytest.raises(ValueError, match="over 120 characters"):
        read_back(unlimited)


def test_many_reloads_store_a_text_once(write_mod):
    notes = "".join(f"# note number {n} of many\n" for n in range(2000))
    write_mod(f"{notes}effects: {{big: {{}}}}", "home/mods/big.yaml")
    for sitting in range(2):
        with opened() as session:
            for turns in range(1, 3):
                edited = f"# {turns}\n{notes.upper()}effects: {{a: {{turns: {sitting}{turns}}}}}"
                write_mod(edited, "home/mods/edited.yaml")
                assert look(session)
                last = play_on(session, 1)[-1]
    save = slot().save
    for text in (save.journal.read_text(), save.snapshot.read_text()):
        assert (text.count("note number 77 "), text.count("NOTE NUMBER 77 ")) == (1, 1)
    replay = read_replay(save.journal)
    assert state_hash(verify(replay, GAME, lambda mods: load_mods(mods).content()).run) == last


def test_a_file_that_grows_as_it_is_read_still_opens_in_a_save(tmp_path):
    # Normalising makes three characters of this letter.
    path = tmp_path / "mod.yaml"
    path.write_text("effects: {a: {}}\n#" + "\ufb2c" * 700_000, encoding="utf-16")
    with opened("--mod", path):
        pass
    with opened() as session:
        assert (told(session), "a" in session.content.effects) == ([], True)
