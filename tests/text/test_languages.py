import re
from pathlib import Path

import pytest

import cruor
from cruor.content.sections.text import placeholders_in
from cruor.games import GAME_SECTIONS
from cruor.roguelike.sections import CLASSES, LEVELS, MONSTERS, QUESTS
from cruor.rules.messages import Noun
from cruor.text.language import is_noun
from cruor.text.template import FORMS
from tests.support.shared_content import bundled_content

WOLF, SPIDER = Noun("monster.blood_wolf"), Noun("monster.cave_spider")
TRANSLATIONS = ["es", "de", "bg"]


@pytest.fixture(scope="module", params=GAME_SECTIONS)
def each_game(request):
    return bundled_content(request.param)


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_key_is_lacking_and_the_placeholders_agree(each_game, code):
    def placeholders(language):
        entries = each_game.languages[language].entries
        # A trigger's name asks for its payload's word in its own gender.
        same = {"payload_f": "payload", "payload_n": "payload"}
        return {
            key: {same.get(name, name) for name in placeholders_in(entry)}
            for key, entry in entries.items()
        }

    assert placeholders(code) == placeholders("en")


def test_all_content_has_a_name(content):
    named = {"fx": content.effects, "item": content.items, "ability": content.abilities}
    named |= {
        section.kind: content.table(section) for section in (MONSTERS, CLASSES, LEVELS, QUESTS)
    }
    keys = {f"{prefix}.{id}" for prefix, table in named.items() for id in table}
    assert keys <= content.languages["en"].entries.keys()


def test_every_key_that_the_code_names_exists(each_game):
    package = Path(cruor.__file__).parent
    others = set(GAME_SECTIONS) - {each_game.game}
    # The commands and the tools pick their game themselves.
    skipped = others | {"cli", "tools"}
    if each_game.game != "dungeon":
        skipped |= {"roguelike", "plain"}
    files = [
        one for one in package.rglob("*.py") if not skipped & {*one.relative_to(package).parts}
    ]
    source = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r'(?:text|say|Message|tell)\(\s*(?:[\w.]+, )?"(\w+\.[\w.]+)"', source))
    named |= {f"refused.{reason}" for reason in re.findall(r'refuse\("(\w+)"', source)}
    assert len(named) > 50
    assert named - each_game.languages["en"].entries.keys() == set()


def test_every_key_that_a_command_names_exists_in_some_game():
    package = Path(cruor.__file__).parent
    files = [*(package / "cli").rglob("*.py"), *(package / "tools").rglob("*.py")]
    source = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r'(?:text|Message)\(\s*"(\w+\.[\w.]+)"', source))
    texts = [bundled_content(game).text() for game in GAME_SECTIONS]
    assert len(named) > 10
    assert [key for key in named if not any(text.has(key) for text in texts)] == []


@pytest.mark.parametrize("code", ["de", "bg"])
def test_plurals_that_follow_no_rule_are_given(content, code):
    entries = content.languages[code].entries
    nouns = [one for key, one in entries.items() if re.fullmatch(r"(monster|item)\.\w+", key)]
    assert all("plural" in noun for noun in nouns if not str(noun).endswith((".", "!")))


@pytest.mark.parametrize("code", ["en", *TRANSLATIONS])
def test_every_noun_has_every_form(content, code):
    language = content.languages[code]
    for entry in filter(is_noun, (language.entries[f"item.{id}"] for id in content.items)):
        assert all(language.inflect(entry, form) for form in FORMS)


@pytest.mark.parametrize(
    ("code", "key", "args", "sentence"),
    [
        ("en", "combat.miss", (WOLF, SPIDER), "The cave spider misses the blood wolf."),
        ("es", "combat.miss", (WOLF, SPIDER), "La araña no alcanza al lobo de sangre."),
        ("es", "combat.miss", (SPIDER, WOLF), "El lobo de sangre no alcanza a la araña."),
        ("es", "combat.miss", ("el Cid", "iva"), "iva no alcanza a el Cid."),
        ("es", "combat.wounded", (WOLF, WOLF), "¡El lobo de sangre tiene heridas graves!"),
        ("es", "mind.asleep", (SPIDER, WOLF), "dormida"),
        ("es", "mind.asleep", (WOLF, WOLF), "dormido"),
        ("de", "combat.miss", (WOLF, SPIDER), "Die Giftspinne verfehlt den Blutwolf."),
        (
            "de",
            "combat.harmless",
            (SPIDER, WOLF),
            "Der Blutwolf kann der Giftspinne nichts anhaben.",
        ),
        ("de", "refused.blocked", ("Iva", WOLF), "Der Weg zum Blutwolf ist versperrt."),
        ("bg", "combat.miss", (WOLF, WOLF), "Кървавият вълк не улучва кървавия вълк."),
        ("bg", "combat.miss", (SPIDER, SPIDER), "Паякът не улучва паяка."),
    ],
)
def test_articles_cases_and_gender(content, code, key, args, sentence):
    assert content.text(code)(key, name=args[0], other=args[1]) == sentence


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("en", "Iva sees 2 goblins and a blood wolf!"),
        ("es", "¡Iva ve a 2 trasgos y un lobo de sangre!"),
        ("de", "Iva sieht 2 Goblins und einen Blutwolf!"),
        ("bg", "Iva вижда 2 гоблина и кървав вълк!"),
    ],
)
def test_lists_and_counts(content, code, sentence):
    others = (Noun("monster.goblin", 2), WOLF)
    assert content.text(code)("combat.spotted", name="Iva", others=others) == sentence


def test_plurals_and_the_spanish_many(content):
    said = [content.text("es")("fx.more.bleed", name="Iva", n=n) for n in (1, 2, 1_000_000)]
    assert [sentence.split()[-1] for sentence in said] == ["abierta.", "abiertas.", "abiertas."]


def test_the_language_then_english_then_the_general_key(modded):
    text = modded("""
        effects: {itch: {}}
        text:
          en: {fx.itch: an itch, fx.on.itch: "{name} itches.", fx.more.itch: More.}
          es: {fx.itch: picor, fx.more.itch: Más.}
    """).text("es")
    said = [text(f"fx.{moment}.itch", name="Iva") for moment in ("more", "on", "off")]
    assert said == ["Más.", "Iva itches.", "Iva pierde un efecto: picor."]


def test_a_log_can_change_its_language(content, log):
    log.say("combat.dies", name=WOLF)
    log.text = content.text("de")
    assert log.lines == ["Der Blutwolf stirbt."]


def test_a_name_is_never_read_as_a_template_or_an_escape(content):
    assert content.text("en")("combat.dies", name="{n}\x1b[2J") == "{n}[2J dies."
