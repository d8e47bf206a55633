"""The engine's texts are apart from the dungeon's, so that they serve any roguelike."""

import re
from pathlib import Path

import pytest

import cruor
from tests.support.plain_yaml import documents_in

ROOT = Path(__file__).parents[2]


def texts(language, *games):
    paths = (ROOT / "locales" / language).iterdir()
    files = (file for path in paths for file in documents_in(path.read_text("utf-8")))
    return {
        key: words
        for file in files
        if file.get("game") in games
        for key, words in file.get("text", {}).get(language, {}).items()
    }


def test_the_engine_says_none_of_the_dungeons_texts():
    source = "".join(one.read_text("utf-8") for one in Path(cruor.__file__).parent.rglob("*.py"))
    own = texts("en", "dungeon").keys() - texts("en", None, "roguelike").keys()
    assert len(own) > 100
    assert own & set(re.findall(r'"(\w+\.[\w.]+)"', source)) == set()


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_the_engines_texts_name_no_boss_or_level_of_the_dungeon(content, language):
    text, engine = content.text(language), str(texts(language, None, "roguelike"))
    keys = ["monster.guardian", "level.high_gallery", "level.bone_vaults", "quest.blood_trail"]
    assert all(map(text.has, keys))
    assert [key for key in keys if text.name(key) in engine] == []
