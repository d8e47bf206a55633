import pytest

from cruor.content.yaml.files import Header
from cruor.tools.json_schema import mod_schema

pytestmark = pytest.mark.core


def test_a_header_is_kept_as_it_is_written(modded):
    content = modded("""
        mod:
          name: Ring of thorns
          version: 1.10
          author: Ива
          about: |
            One ring.
            It {pricks}.
    """)
    assert content.mods[0].header == Header(
        "Ring of thorns", "1.10", "Ива", "One ring.\nIt {pricks}."
    )
    assert content.warnings == ()


@pytest.mark.parametrize("text", ["effects: {itch: {}}", "mod:", "mod: {name: null}"])
def test_all_of_it_is_optional(modded, text):
    assert modded(text).mods[0].header == Header()


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ("mod:\n  name: A\n  verison: 1", 3, "unknown key 'verison'"),
        ("mod:\n  author: [A, B]", 2, "expected one line"),
        (f"mod:\n  name: {'a' * 101}", 2, "at most 100 characters"),
        ("mod: Thorns", 1, "expected keys and values"),
        ("mod: {name: A}\n---\nmod: {name: B}", 3, "has a header already"),
    ],
)
def test_a_bad_header_is_a_located_fault(faults_of, text, line, problem):
    (fault,) = faults_of(text)
    assert fault.place.line == line
    assert problem in fault.problem


def test_the_schema_has_its_keys():
    schema = str(mod_schema()["properties"]["mod"])
    assert all(f"'{key}'" in schema for key in ("name", "version", "author", "about"))
