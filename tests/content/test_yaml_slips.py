"""YAML as people type or paste it. The fault names the cause, at its place."""

import pytest

from cruor.content.yaml.errors import Source
from cruor.content.yaml.reader import read_documents

SLIPS = [
    ("text:\n\xa0 en:\n\xa0 \xa0 a: b\n", "2:1", "no-break space"),
    ("en:\n  a: b\n  \xa0c: d\n", "3:3", "no-break space"),
    ("mod:\n  name:\xa0Thorns\n", "2:8", "no-break space"),
    ("tags:\n  -\xa0a\n  -\xa0b\n", "2:4", "no-break space"),
    ("a: 1\n\ufeffb: 2\n", "2:1", "byte order mark"),
    ("a：1\nb: 2\n", "1:2", "full-width colon"),
    ("legend:\n  >: {tile: door}\n", "2:3", "meaning of its own"),
    ("legend:\n  |: {terrain: torch}\n", "2:3", "meaning of its own"),
    ("legend:\n  [: {item: robe}\n", "2:3", "meaning of its own"),
    ("legend: {a: {}, >: {}}\n", "1:17", "meaning of its own"),
    ("glyph: ?\n", "1:8", "meaning of its own"),
    ("glyph: -\n", "1:8", "meaning of its own"),
    ("glyph: ]\n", "1:8", "meaning of its own"),
    ("asks: 'It's cold.'\n", "1:10", "quote ends the text"),
    ('asks: "Halt," he says.\n', "1:13", "quote ends the text"),
    ("bye: [Leave] Farewell.\n", "1:6", "starts with [ as a list"),
    ('font: "C:\\Users\\ada\\a.ttf"\n', "1:12", "backslash"),
]


@pytest.mark.parametrize(("text", "place", "cause"), SLIPS)
def test_a_slip_is_named_at_its_place(text, place, cause):
    _, (fault,) = read_documents(Source("a.yaml", text))
    assert cause in fault.problem
    assert str(fault.place) == f"a.yaml:{place}"


@pytest.mark.parametrize("words", ["Attention\xa0: un piège\xa0!", "note:\xa0this", "-\xa0Oui"])
def test_a_no_break_space_in_a_text_stays(words):
    written = f'"{words}"' if ": " in words else words
    (document,), faults = read_documents(Source("a.yaml", f"warning: {written}\n"))
    assert (document.values["warning"].text, faults) == (words, ())


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("terrain:\n  lamp:\n    glyph: |\n", "|"),
        ("terrain:\n  hatch:\n    glyph: >\n    colour: red\n", ">"),
        ("set_pieces:\n  cell:\n    map: |\n    ###\n    #.+\n    ###\n", "|"),
    ],
)
def test_a_block_with_no_lines_is_explained(faults_of, text, sign):
    (fault,) = faults_of(text)
    assert fault.cure.startswith(f"YAML takes {sign} as the start of several lines.")
