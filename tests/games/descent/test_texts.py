"""The Descent's texts against its data."""

from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[3]


def read(path):
    return yaml.safe_load((ROOT / path).read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", ["en", "es", "de", "bg"])
def test_a_quest_shows_the_glyph_that_the_map_has(language):
    terrain = read("data/descent/quests.yaml")["terrain"]
    texts = read(f"locales/{language}/descent_regions.yaml")["text"][language]
    assert f"({terrain['beacon']['glyph']})" in texts["quest.three.three_beacons"]
    assert f"({terrain['vigil_stone']['glyph']})" in texts["quest.find.vigil"]
