"""Files as people save them."""

import unicodedata

import pytest

import cruor

pytestmark = pytest.mark.core

MOD = """\
effects:
  congelación:
    turns: 50
    modifiers: {agility: -2 * stacks}
text:
  es:
    fx.on.congelación: "La escarcha muerde a {name}."
"""


def summary(path):
    content = cruor.load_content(game="core", mods=[path])
    effect = content.make_effect("congelación")
    return (
        effect.turns,
        effect.modifier("agility"),
        content.text("es")("fx.on.congelación", name="Iva"),
    )


SAME = {
    "bom": MOD.encode("utf-8-sig"),
    "utf-16": MOD.encode("utf-16"),
    "utf-16-be with no mark": MOD.encode("utf-16-be"),
    "crlf": MOD.replace("\n", "\r\n").encode(),
    "decomposed accents": unicodedata.normalize("NFD", MOD).encode(),
    "several documents": f"---\n{MOD.replace('text:', '---' + chr(10) + 'text:')}...\n".encode(),
    "quoted number": MOD.replace("50", '"50"').encode(),
    "leading zero": MOD.replace("50", "050").encode(),
    "merge key": (
        "anchors: {a: &long {turns: 50}}\n" + MOD.replace("turns: 50", "<<: *long")
    ).encode(),
}


@pytest.mark.parametrize("raw", SAME.values(), ids=SAME)
def test_these_read_as_a_clean_file_does(tmp_path, raw):
    (tmp_path / "mod.yaml").write_bytes(raw)
    assert summary(tmp_path / "mod.yaml") == (50, -2, "La escarcha muerde a Iva.")


@pytest.mark.parametrize("name", ["a.yml", "A.YAML", "más allá/mi mod.yaml"])
def test_a_folder_takes_any_yaml_name_and_skips_editors_files(write_mod, tmp_path, name):
    write_mod(MOD, f"mod/{name}")
    for junk in (".a.yaml", "#a.yaml", "a.yaml~", "a.yaml.swp", ".git/x.yaml", "__MACOSX/a.yaml"):
        write_mod("{", f"mod/{junk}")
    assert summary(tmp_path / "mod")[0] == 50


@pytest.mark.parametrize("word", ["on", "no", "12:30", "1e3", "050", "2001-01-01"])
def test_words_that_yaml_would_convert_stay_text(modded, word):
    content = modded(f"text:\n  en:\n    fxs.bleed: {word}\n")
    assert content.make_effect("bleed").label(content.text()) == f"{word}:3"


TEXT = "text:\n  en:\n    fx.on.bleed: "
SLIPS = {
    "fence": ("```yaml\neffects: {}\n```\n", 1, "Markdown", "Delete"),
    "tab": ("effects:\n\tx: {}\n", 2, "tab", "spaces"),
    "curly quotes": (TEXT + "“Ouch, {name}.”\n", 3, "curly", "straight"),
    "curly quotes and a colon": (TEXT + "“Ouch: {name}.”\n", 3, "curly", "straight"),
    "decimal comma": ("effects:\n  x:\n    power: 0,5\n", 3, "decimal comma", "0.5"),
    "decimal comma in braces": (
        "effects:\n  x: {modifiers: {speed: {multiply: 1,5}}}",
        2,
        "comma",
        "0.5",
    ),
    "decimal comma in a call": ("effects:\n  x:\n    power: ceil(3 * 0,5)\n", 3, "argument", "0.5"),
    "placeholder first": (TEXT + "{name} bleeds.\n", 3, "starts with {", "quotes"),
    "placeholder alone": (TEXT + "{name}\n", 3, "starts with {", "quotes"),
    "bang": (TEXT + "!Ouch {name}\n", 3, "starts with !", "quotes"),
    "lone bang": (TEXT + "! Ouch\n", 3, "starts with !", "quotes"),
    "ampersand": (TEXT + "&so it bleeds\n", 3, "starts with &", "quotes"),
    "colon": (TEXT + "Look: blood\n", 3, "second ': '", "quotes"),
    "open quote": (TEXT + '"Ouch\n\n', 3, "never closed", "quote"),
    "escape": (TEXT + '"\\e[2J"\n', 3, "control character", "Delete"),
    "raw control": (TEXT + "a\x1b[2J\n", 3, "control character", "Delete"),
    "attribute": (TEXT + '"{name.__class__}"\n', 3, "not a placeholder", "{name}"),
    "form": (TEXT + '"{name:>99}"\n', 3, "not a placeholder", "{name:object}"),
    "python tag": ("effects: !!python/object/apply:os.getcwd {}\n", 1, "starts with !", "quotes"),
    "duplicate": ("effects:\n  x:\n    turns: 1\n    turns: 2\n", 4, "duplicate", "line 3"),
    "empty": ("# nothing\n", 1, "no mod", "effects:"),
    "later format": ("format: 2\nwhat: ever\n", 1, "format 1", "Update"),
}


@pytest.mark.parametrize(("text", "line", "cause", "cure"), SLIPS.values(), ids=SLIPS)
def test_a_slip_gets_its_line_its_cause_and_its_cure(faults_of, text, line, cause, cure):
    fault = faults_of(text)[0]
    assert (fault.place.line, cause in fault.problem, cure in fault.cure) == (line, True, True)
    assert str(fault).replace("\n", "").isprintable()


def test_a_legacy_code_page_is_named_at_its_line(tmp_path):
    (tmp_path / "old.yaml").write_bytes(MOD.encode("cp1252"))
    with pytest.raises(cruor.ContentError, match=r"(?s)old\.yaml:2:12: .*code page.*UTF-8"):
        summary(tmp_path / "old.yaml")


BOMB = "anchors:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)
)
MANY = ", ".join(f"v{n}: 1" for n in range(101))
TOO_MUCH = {
    "size": ("#" * 2_000_001, "larger than"),
    "nesting": ("effects: " + "[" * 100_000, "nested more than"),
    "aliases": (BOMB, "aliases expand"),
    "an alias of itself": ("anchors: &a [*a]", "no anchor"),
    "formula": (f"effects: {{x: {{power: {'1+' * 100}1}}}}", "steps deep"),
    "value": ("effects: {x: {max_stacks: 1000000001}}", "out of range"),
    "variables": (f"effects: {{x: {{variables: {{{MANY}}}}}}}", "100 of these"),
    "stats": (f"stats: {{{MANY}}}", "100 stats"),
    "radius": ("effects: {x: {aura: {effect: weak, radius: 21}}}", "out of range"),
}


@pytest.mark.parametrize(("text", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_past_a_limit_a_file_is_refused(faults_of, text, cause):
    assert cause in faults_of(text)[0].problem


def test_a_python_file_is_not_read_as_yaml(tmp_path):
    path = tmp_path / "acrobat.py"
    path.write_text("def leap(hero: Hero, cell: Cell) -> None: ...\n")
    with pytest.raises(cruor.ContentError, match="this is Python") as caught:
        cruor.load_content(mods=[path])
    (fault,) = caught.value.faults
    assert "--classes" in fault.cure
    assert "package" in fault.cure


def test_a_path_with_no_mod_is_a_fault(tmp_path):
    for path, cause in ((tmp_path / "absent", "no such file"), (tmp_path, "holds no mod")):
        with pytest.raises(cruor.ContentError, match=cause):
            cruor.load_content(mods=[path])
