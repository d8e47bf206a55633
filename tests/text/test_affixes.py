import pytest

import cruor
from cruor.roguelike.sections import MONSTERS
from cruor.rules.messages import Noun, Phrase
from cruor.text.template import FORMS

pytestmark = pytest.mark.core

KEEN = "effects: {keen: {affix: {fits: weapon, found: {1: 1}}}}\n"
MOD = """
game: dungeon
effects:
  keen: &affix {affix: {fits: weapon, found: {1: 1}}}
  icy: *affix
  frost: *affix
  speed: *affix
  odd: *affix
  fixed: *affix
  venom: *affix
  half_done: *affix
  of_doom: *affix
looks:
  potions: [murky, fizzy_potion]
items:
  boots: {slot: armour}
  oil: {slot: armour}
  brew: {slot: armour}
  grendel: {slot: armour}
text:
  en:
    affix.keen: keen
    affix.icy: icy
    affix.frost: of frost
    affix.speed: {after: of speed}
    affix.odd: unique
    affix.half_done: rough
    fx.venom: venom
    item.boots: {noun: boots, number: plural, a: a pair of boots}
    item.oil: {noun: oil, a: oil}
    item.grendel: {noun: Grendel, the: Grendel, a: Grendel}
    look.item.murky: murky potion
  es:
    affix.keen: afilado
    affix.icy: glacial
    affix.frost: de escarcha
    affix.odd: {adjective: viejo, position: before}
    fx.venom: veneno
    item.boots: {noun: botas, gender: f, number: plural, the: las botas, a: unas botas}
    look.item.murky: {noun: poción turbia, gender: f, plural: pociones turbias}
  de:
    affix.keen: scharf
    affix.icy: eisig
    affix.frost: des Frostes
    affix.odd: {adjective: integer, stem: integr}
    affix.fixed: {before: lila}
    fx.venom: Gift
    item.boots: {noun: Stiefel, number: plural, the: die Stiefel, dative: den Stiefeln, a: Stiefel}
    item.brew: {noun: roter Trank, the: der rote Trank, a_dative: einem roten Trank}
    item.grendel: {noun: Grendel, the: Grendel, object: Grendel}
  bg:
    affix.keen: остър
    affix.icy: леден
    affix.frost: на мраза
    affix.odd: {adjective: цял, plural: цели}
    affix.fixed: {before: супер}
    item.boots: {noun: ботуши, number: plural, the: ботушите}
"""

# The language, the noun, its affixes, and then a form and its words on each line.
NAMES = """
en item.sword keen
    noun keen sword | the the keen sword | a a keen sword | plural keen swords
en item.sword icy keen frost
    a an icy keen sword of frost | plural icy keen swords of frost
en item.sword frost speed
    a_object a sword of frost and of speed
en monster.ogre keen
    a a keen ogre
en monster.ogre odd
    a a unique ogre
en monster.alpha_wolf keen frost
    a_dative a keen alpha wolf of frost | counted keen alpha wolves of frost
en monster.guardian icy
    a the icy Guardian
en item.boots icy
    a a pair of icy boots | the the icy boots
en item.oil icy
    a icy oil
en item.grendel icy
    a the icy Grendel
en item.sword venom of_doom
    a a venom sword of doom
en look.item.murky icy
    a an icy murky potion
en look.item.fizzy_potion
    a a fizzy potion | plural fizzy potions
en the_level
    the the level
es item.sword keen frost
    the la espada afilada de escarcha | plural espadas afiladas de escarcha
es item.hand_axe keen
    the el hacha de mano afilada | a un hacha de mano afilada | plural hachas de mano afiladas
es item.hand_axe odd icy
    the la vieja hacha de mano glacial | counted viejas hachas de mano glaciales
es item.war_hammer keen
    a un martillo de guerra afilado | plural martillos de guerra afilados
es item.boots keen
    a unas botas afiladas
es item.sword venom half_done of_doom
    the la espada (veneno, rough, of doom)
es look.item.murky keen
    a una poción turbia afilada
es the_run
    the la partida
de item.dagger keen
    noun scharfer Dolch | the der scharfe Dolch | object den scharfen Dolch
    dative dem scharfen Dolch | genitive des scharfen Dolchs | a ein scharfer Dolch
    a_object einen scharfen Dolch | a_dative einem scharfen Dolch | counted scharfe Dolche
de item.club keen
    noun scharfe Keule | the die scharfe Keule | object die scharfe Keule
    dative der scharfen Keule | genitive der scharfen Keule | a eine scharfe Keule
    a_object eine scharfe Keule | a_dative einer scharfen Keule | plural scharfe Keulen
de item.sword keen icy frost
    the das scharfe eisige Schwert des Frostes | object das scharfe eisige Schwert des Frostes
    a_object ein scharfes eisiges Schwert des Frostes
de monster.goblin_shaman odd
    object den integren Goblinschamanen | genitive des integren Goblinschamanen
de monster.guardian icy
    a der eisige Wächter | a_object den eisigen Wächter | a_dative dem eisigen Wächter
de item.brew icy
    noun eisiger roter Trank | the der eisige rote Trank | a_dative einem eisigen roten Trank
de item.boots icy
    the die eisigen Stiefel | dative den eisigen Stiefeln | a eisige Stiefel
de item.grendel icy
    object den eisigen Grendel
de item.robe fixed venom
    dative der lila Robe (Gift)
de the_level
    dative der Ebene
bg item.sword keen
    noun остър меч | the острият меч | object острия меч | a_object остър меч
    plural остри мечове | counted остри меча
bg item.dagger keen icy frost
    the острата ледена кама на мраза | object острата ледена кама на мраза
bg item.thirsty_blade icy
    the леденото жадно острие | a ледено жадно острие
bg item.war_hammer keen
    the острият боен чук | dative острия боен чук | counted остри бойни чука
bg item.blink_scroll frost
    the свитъкът за бягство на мраза
bg monster.guardian icy
    a леденият Пазител | a_object ледения Пазител
bg item.sword odd
    the целият меч | a цял меч
bg item.sword fixed
    the супер мечът
bg item.boots icy
    object ледените ботуши | a ледени ботуши
bg the_run
    object играта
"""


def cases():
    for line in NAMES.strip().splitlines():
        if not line.startswith(" "):
            code, key, *affixes = line.split()
            continue
        for case in line.split("|"):
            yield code, Noun(key, affixes=tuple(affixes)), *case.strip().split(" ", 1)


@pytest.fixture(scope="module")
def affixed(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return cruor.load_content(mods=[path])


@pytest.mark.parametrize(("code", "noun", "form", "words"), list(cases()))
def test_a_name_in_each_form(affixed, code, noun, form, words):
    assert affixed.text(code).show(noun, form) == words


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "dunkel dunkler dunkle dunkles dunkle"),
        ("de", "teuer teurer teure teures teure"),
        ("de", "leise leiser leise leises leise"),
        ("de", "hoch hoher hohe hohes hohe"),
        ("de", "schwer schwerer schwere schweres schwere"),
        ("es", "veloz veloz veloz veloz veloces"),
        ("es", "ardiente ardiente ardiente ardiente ardientes"),
        ("es", "protector protector protectora protector protectoras"),
        ("es", "mayor mayor mayor mayor mayores"),
        ("es", "glotón glotón glotona glotón glotonas"),
        ("bg", "отровен отровен отровна отровно отровни"),
        ("bg", "огнен огнен огнена огнено огнени"),
        ("bg", "странен странен странна странно странни"),
        ("bg", "таен таен тайна тайно тайни"),
        ("bg", "тежък тежък тежка тежко тежки"),
        ("bg", "бърз бърз бърза бързо бързи"),
        ("bg", "вампирски вампирски вампирска вампирско вампирски"),
        ("bg", "вълчи вълчи вълча вълче вълчи"),
        ("bg", "син син синя синьо сини"),
        ("bg", "бял бял бяла бяло бели"),
    ],
)
def test_adjectives_that_the_rules_know(content, code, words):
    adjective, *expected = words.split()
    rules = content.languages[code].affixes
    asked = [("m", "noun"), ("f", "noun"), ("n", "noun"), ("f", "plural")]
    forms = [rules.agree({"adjective": adjective}, {"gender": one}, form) for one, form in asked]
    assert forms == expected


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("en", "The icy goblin misses the keen blood wolf."),
        ("es", "El trasgo glacial no alcanza al lobo de sangre afilado."),
        ("de", "Der eisige Goblin verfehlt den scharfen Blutwolf."),
        ("bg", "Леденият гоблин не улучва острия кървав вълк."),
    ],
)
def test_a_sentence_has_its_capital_and_contractions(affixed, code, sentence):
    goblin, wolf = Noun("monster.goblin", 1, ("icy",)), Noun("monster.blood_wolf", 1, ("keen",))
    assert affixed.text(code)("combat.miss", name=wolf, other=goblin) == sentence


@pytest.mark.parametrize(
    ("code", "stack", "single"),
    [
        ("en", "3 keen daggers of frost +2", "a venom dagger -1"),
        ("es", "3 dagas afiladas de escarcha +2", "una daga -1 (veneno)"),
        ("de", "3 scharfe Dolche des Frostes +2", "ein Dolch -1 (Gift)"),
        ("bg", "3 остри ками на мраза +2", "кама -1 (venom)"),
    ],
)
def test_counts_and_upgrades(affixed, code, stack, single):
    text = affixed.text(code)
    assert text.show(Noun("item.dagger", 3, ("keen", "frost"), 2), "a") == stack
    assert text.show(Noun("item.dagger", 1, ("venom",), -1), "a") == single


@pytest.mark.parametrize("code", ["en", "es", "de", "bg"])
def test_an_adjective_adds_one_word_to_every_form_of_every_bundled_name(content, affixed, code):
    text = affixed.text(code)
    keys = [f"item.{id}" for id in content.items]
    keys += [f"monster.{id}" for id in affixed.table(MONSTERS)]
    for key in keys:
        for form in FORMS:
            plain, icy = (text.show(Noun(key, 1, one), form).split() for one in ((), ("icy",)))
            assert len(icy) == len(plain) + 1, (key, form)


def test_an_affix_can_be_shown_alone(affixed):
    assert affixed.text("en").name("affix.speed") == "of speed"
    assert affixed.text("de").show(Phrase("affix.odd")) == "integer"


def test_a_modded_language_has_its_own_rules(modded):
    text = modded("""
        effects: {keen: &affix {affix: {fits: weapon, found: {1: 1}}}, big: *affix}
        languages:
          fr:
            name: Français
            forms: {the: {m: "le {noun}", f: "la {noun}"}, plural: "{noun}s"}
            beginnings: {the: {é: "l'{noun}"}}
            affixes:
              position: after
              forms: {f: "{adjective}e", plural: "{bare}s"}
        text:
          fr:
            item.sword: {noun: épée, gender: f}
            affix.keen: tranchant
            affix.big: {adjective: grand, position: before}
    """).text("fr")
    assert text.show(Noun("item.sword", 1, ("keen",)), "the") == "l'épée tranchante"
    assert text.show(Noun("item.sword", 1, ("keen", "big")), "the") == "la grande épée tranchante"
    assert text.show(Noun("item.sword", 2, ("keen", "big"))) == "2 grandes épées tranchantes"


def test_patterns_that_refer_to_each_other_end(modded):
    text = modded("""
        effects: {keen: {affix: {fits: weapon, found: {1: 1}}}}
        languages:
          xx: {name: X, affixes: {forms: {m: "{the}a", the: "{bare}b", stem: "{stem}"}}}
        text: {xx: {affix.keen: k, item.sword: s}}
    """).text("xx")
    assert text.show(Noun("item.sword", 1, ("keen",)), "the") == "kab s"


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ('"keen {noun}"', "with no braces"),
        ("[keen, sharp]", "expected an affix's words"),
        ('" "', "expected an affix's words"),
        ("{}", "has no words"),
        ("{m: afilado, f: afilada}", "'adjective' is missing"),
        ("{adjectiv: keen}", "unknown key 'adjectiv'"),
        ("{noun: keen}", "unknown key 'noun'"),
        ("{adjective: keen, position: left}", "unknown position"),
        ("{adjective: keen, the: {x: y}}", "unknown gender"),
    ],
)
def test_bad_words_are_a_located_fault(faults_of, words, problem):
    (fault,) = faults_of(f"{KEEN}text:\n  de:\n    affix.keen: {words}")
    assert fault.place.line == 4
    assert problem in fault.problem


def test_a_misspelt_key_gets_a_warning(modded):
    content = modded(KEEN + "text: {en: {affix.kene: {after: of x}}}")
    (warning,) = content.warnings
    assert "affix.keen" in warning.cure


def test_a_message_can_have_such_a_key(modded):
    content = modded("""
        effects: {itch: {on_turn: [{say: affix.itch}]}}
        text: {en: {affix.itch: "{name} itches."}}
    """)
    assert content.text()("affix.itch", name="Iva") == "Iva itches."
