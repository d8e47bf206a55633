"""A bundled translation is read when it is first used, and `cruor check` reads them all."""

import shutil

import pytest

import cruor
from cruor.cli import main
from cruor.rules import bundled


@pytest.fixture
def faulty_german(tmp_path, monkeypatch):
    locales = shutil.copytree(bundled.LOCALES, tmp_path / "locales")
    (locales / "de" / "slip.yaml").write_text('text:\n  de:\n    fx.on.bleed: "{nam} blutet."\n')
    monkeypatch.setattr(bundled, "LOCALES", locales)


@pytest.mark.usefixtures("faulty_german")
def test_a_translation_is_read_only_when_it_is_used():
    content = cruor.load_content()
    assert content.languages["de"].name == "Deutsch"
    spanish = content.text("es")
    assert spanish.name("fx.bleed") != content.text("en").name("fx.bleed")
    assert not spanish.has("no.such.key")
    with pytest.raises(cruor.ContentError, match=r"slip\.yaml:3:19: unknown placeholder"):
        content.text("de")


@pytest.mark.usefixtures("faulty_german")
def test_check_reads_every_translation(capsys):
    assert main(["check"]) == 1
    assert "slip.yaml:3:19: unknown placeholder" in "".join(capsys.readouterr())


def test_a_mods_words_lie_over_a_translation(modded, content):
    german = modded("text: {de: {fx.bleed: Aderlass}}").text("de")
    assert german.name("fx.bleed") == "Aderlass"
    assert german.name("fx.poison") == content.text("de").name("fx.poison")
