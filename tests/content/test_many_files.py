"""A mod's files are parsed once, however many there are, and a pickle holds only their text."""

import pickle

from cruor.content.yaml.errors import Source
from cruor.content.yaml.files import Mod
from cruor.content.yaml.reader import read_documents


def test_a_mod_keeps_its_documents_when_the_readers_cache_has_lost_them(monkeypatch):
    monkeypatch.setattr("cruor.content.yaml.files.read_documents", read_documents.__wrapped__)
    mod = Mod("mod", (Source("a.yaml", "effects: {itch: {}}"),))
    assert mod.documents[0] is mod.documents[0]


def test_parsing_adds_nothing_to_a_pickle():
    mod = Mod("mod", (Source("b.yaml", "effects: {rash: {}}"),))
    before = pickle.dumps(mod)
    assert mod.documents
    assert pickle.dumps(mod) == before
    assert pickle.loads(before) == mod
