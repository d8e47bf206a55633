"""What is said and done for each typed line, on small drawn maps."""

import random
import re

import pytest

from cruor.games.dungeon.game import GAME
from cruor.roguelike.actors import Mind
from cruor.rules.inventory import Item
from cruor.runs.game import Start, state_hash
from cruor.runs.session import Session
from cruor.ui.plain.bearings import read_bearing
from cruor.ui.plain.dialogue import Dialogue
from cruor.ui.plain.speech import spoken
from cruor.ui.plain.verbs import VERBS
from cruor.ui.plain.words import Vocabulary, words_of
from cruor.ui.roguelike.bearings import bearing
from tests.support.manual import blocks, page
from tests.support.scenario import Scenario

LANGUAGES = ["en", "es", "de", "bg"]
ROOM = "######### #.......# #...@...+ #.......# #########"


class Play(Scenario):
    def __init__(self, content, drawing=ROOM, language="en", **options):
        super().__init__(content, drawing, name="Iva", **options)
        self.begin(language)

    def begin(self, language="en"):
        self.dialogue = Dialogue(Session(GAME, self.content, Start(0), self.run, language))
        self.opening = self.dialogue.greet()

    def type(self, *lines):
        return [self.dialogue.respond(line) for line in lines][-1]

    def for_free(self, *lines):
        before = state_hash(self.run)
        said = self.type(*lines)
        assert state_hash(self.run) == before
        return said

    def lay(self, terrain, *cells):
        for cell in cells:
            self.level.set_ground(cell, self.content.terrain[terrain], 1)

    @property
    def cell(self):
        return self.dungeon.cell_of(self.hero)


def test_a_look_has_creatures_then_hazards_then_things_then_exits(content):
    play = Play(content, "######### #.......# #...@.w.+ #.......# #########")
    play.monster.store_hp(2)
    play.give(play.monster, "bleed", turns=5)
    play.lay("chasm", (4, 1))
    play.level.drop((2, 3), Item(content.items["dagger"]))
    assert play.for_free("look") == [
        "Blood wolf, 2 east, hunting, HP 2 of 15, bleeding, dies in 2 turns.",
        "Danger, chasm: north.",
        "In view: dagger, 1 south 2 west; chasm, 1 north.",
        "Exits: closed door, 4 east.",
    ]


def test_free_steps_end_at_a_hazard(content):
    play = Play(content, "####### #.@...# #######")
    play.lay("chasm", (4, 1))
    assert "Free steps: 1 east, 1 west." in play.type("exits")


def test_only_changes_are_told(content):
    play = Play(content, "########## #@......g# ##########", mind=Mind.ASLEEP)
    assert "Goblin, 7 east, asleep" in " ".join(play.opening)
    assert play.type("wait") == ["Nothing new."]
    assert play.type("east") == ["Free: east and west."]
    assert play.type("verbose", "wait")[0].startswith("Goblin, 6 east, asleep")


def test_a_threat_to_her_life_comes_first_with_its_remedy(content):
    play = Play(content)
    play.carry("antidote")
    play.hero.store_hp(5)
    play.give(play.hero, "poison", turns=9)
    assert re.fullmatch(
        r"Warning for Iva\. Dies in \d turns: poison\. Would help: .*antidote.*\.",
        play.type("wait")[0],
    )


def test_what_she_cannot_see_is_not_told_and_cannot_be_named(content):
    play = Play(content, "######### #@.#.g.># #########", mind=Mind.ASLEEP)
    play.level.drop((4, 1), Item(content.items["maul"]))
    lines = ["look", "exits", "places", "go", "odds", "effects", "look 4 east", "examine 3 east"]
    said = " ".join(line for one in lines for line in play.for_free(one)).lower()
    assert not re.search("goblin|maul|stairs", said)
    assert play.for_free("go goblin")[0] == "Nothing here fits 'goblin'."


def test_a_disguised_monster_is_told_as_what_it_looks_like(modded):
    content = modded("""
        effects: {mimicry: {looks_like: sword, hidden: true}}
        patch: {monsters: {goblin: {effects: [mimicry]}}}
    """)
    play = Play(content, "####### #@...g# #######", mind=Mind.ASLEEP)
    lines = ["look", "look sword", "examine sword", "places", "odds", "effects", "attack"]
    said = " ".join(line for one in lines for line in play.type(one))
    assert "sword, 4 east" in said
    assert "oblin" not in said


def test_creatures_of_one_name_get_letters_that_choose_them(content):
    play = Play(content, "##### #T@T# #####", mind=Mind.ASLEEP)
    assert [line.split(",")[:2] for line in play.type("look")[:2]] == [
        ["Troll A", " 1 west"],
        ["Troll B", " 1 east"],
    ]
    play.type("attack the troll b")
    assert [one.hp < one.max_hp for one in play.monsters] == [False, True]
    play.hero.store_hp(play.hero.max_hp)
    play.type("a tr a")
    assert play.dialogue.actions.choices.targets.last is play.monsters[0]


@pytest.mark.parametrize("answer", ["1", "no", "n", "s", "cancel", "go on"])
def test_only_a_clear_yes_takes_a_risk(content, answer):
    play = Play(content, "##### #@..# #####", language="es")
    play.lay("fire", (2, 1))
    assert play.type("este")[-2:] == ["1: No.", "2: Sí, adelante."]
    play.type(answer)
    assert play.cell == (1, 1)


@pytest.mark.parametrize("answer", ["2", "YES", "sí", "si"])
def test_a_warning_waits_while_the_player_looks_round(content, answer):
    play = Play(content, "##### #@..# #####", language="es")
    play.lay("fire", (2, 1))
    play.type("este", "estado", "", answer)
    assert play.cell == (2, 1)


@pytest.mark.parametrize(
    "lines",
    [
        ["throw oil at the goblin"],
        ["throw oil"],
        ["t OIL 3 e"],
        ["throw", "1"],
        ["inventory", "oil", "throw"],
        ["i oil throw gob"],
    ],
)
def test_a_menu_can_be_answered_in_one_line_or_in_several(content, lines):
    play, twin = (Play(content, "####### #@..g.# #######") for _ in range(2))
    for one in (play, twin):
        one.carry("oil_flask")
    play.type(*lines)
    twin.do("throw", "oil_flask", 4, 1)
    assert state_hash(play.run) == state_hash(twin.run)


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("ex", "Which command? explore, examine, exits."),
        ("atack", "'atack' is no command. Did you mean 'attack'?"),
        ("%%%", "That is no command. 'help' lists them."),
        ("7", "No question is waiting for a number."),
        ("use potion", "Which one?"),
        ("use 9", "Nothing here fits '9'."),
        ("use healing salve", "Nothing was done, because 'salve' has no meaning there."),
        ("explore north", "Nothing was done, because 'north' has no meaning there."),
        ("throw dart 99 east", "Aim from 1 to"),
        ("go " + "9" * 90 + " west", "That place is unexplored."),
        ("wait 101", "That takes a number from 1 to 100."),
        ("wait " * 50, "A command can have 200 characters at most."),
        ("buy", "No seller is beside you. 'talk' goes to one."),
    ],
)
def test_a_wrong_line_is_explained_and_costs_nothing(content, line, first):
    play = Play(content)
    for item in ("healing_potion", "mana_potion", "dart"):
        play.carry(item)
    assert play.for_free(line)[0].startswith(first)


def test_odds_are_told_without_acting_even_after_a_question(content):
    play = Play(content, "####### #g.@.w# #######")
    play.carry("dart")
    assert play.for_free("odds")[-1].startswith("Chance to flee")
    assert play.for_free("odds throw dart wolf")[0].startswith("Blood wolf: ")
    assert play.for_free("odds throw", "dart", "goblin")[0].startswith("Goblin: ")
    assert play.for_free("odds wolf")[0].startswith("Blood wolf: you hit")


def test_she_goes_to_named_things_and_takes_them(content):
    play = Play(content, "######### #@.....># #########")
    play.level.drop((4, 1), Item(content.items["maul"]))
    play.level.drop((4, 1), Item(content.items["club"]))
    assert play.type("take maul")[:2] == ["Moved 3 east.", "Iva picks up a maul."]
    assert [item.id for item in play.level.items[4, 1]] == ["club"]
    assert play.type("go to the stairs") == ["Moved 3 east.", "Stairs lead down."]
    play.type("west 2", "3 w")
    assert play.cell == (2, 1)


def test_a_lock_and_an_altar(modded):
    content = modded("""
        items: {brass_key: {}}
        terrain: {gate: {glyph: '=', blocks_movement: true, opened_by: brass_key}}
    """)
    play = Play(content, "########## #@.......# ##########")
    play.lay("gate", (4, 1))
    play.level.offers.append({(6, 1): {"maul": 1}, (7, 1): {"club": 1}})
    for cell, item in ((6, 1), "maul"), ((7, 1), "club"):
        play.level.drop(cell, Item(content.items[item]))
    assert play.type("wait") == [
        "In view: maul (altar: choose one), 5 east; club (altar: choose one), 6 east;"
        " gate (locked), 3 east."
    ]
    assert play.type("open")[:2] == ["Moved 2 east.", "Locked (gate). It needs a brass key."]
    play.carry("brass_key")
    play.type("west", "unlock the gate", "take club")
    assert play.hero.inventory.find("club")
    assert play.level.items == {}


def test_she_chooses_between_stairs_by_the_level_they_lead_to(modded):
    content = modded("""
        levels: {old_mine: {width: 40, height: 20, rooms: 4}}
        patch: {levels: {high_gallery: {exits: [bone_vaults, old_mine]}}}
        text: {en: {level.old_mine: The Old Mine}}
    """)
    start = Start(1, wizard=True)
    dialogue = Dialogue(Session(GAME, content, start, GAME.start(content, start), "en"))
    dungeon = dialogue.dungeon
    for monster in list(dungeon.floor.monsters):
        dungeon.floor.monsters.remove(monster)
        dungeon.level.remove(monster)
    dialogue.respond("wizard reveal")
    assert sum("Stairs down: The" in line for line in dialogue.respond("down")) == 2
    for _ in range(10):
        if dungeon.floor.kind.id != "old_mine":
            dialogue.respond("down mine")
    assert dungeon.floor.kind.id == "old_mine"


def test_an_abilitys_name_is_a_command(content):
    play = Play(content, "######## #g..@.w# ########", mind=Mind.ASLEEP)
    play.hero.learned["throw_knife"] = True
    assert play.type("Throw knife at the goblin")[0].startswith("Iva throws a knife at the goblin")


def test_the_sleeper_that_she_makes_for_is_told_at_each_step(content):
    play = Play(content, "########## #@......g# ##########", mind=Mind.ASLEEP)
    assert play.type("attack") == ["Moved 1 east.", "Goblin, 6 east."]


def test_a_shop(content):
    play = Play(content, "####### #@...P# #######")
    play.hero.gold = 12
    assert "1: Bandage: 12 gold." in play.type("talk")
    assert "Stops bleeding" in play.for_free("look 1")[0]
    assert play.type("band") == ["Iva buys a bandage for 12 gold."]
    assert play.type("buy sword")[-1] == "'sell' sells your things."
    play.type("sell bandage")
    assert (play.hero.gold, play.hero.inventory.find("bandage")) == (6, None)


def test_a_conversation_goes_on_and_a_verb_is_not_taken_for_an_answer(modded):
    content = modded("""
        monsters:
          hermit:
            hp: 5
            glyph: H
            keeps_post: true
            talk:
              - {say: waits, if: run.has(tonic)}
              - {say: asks, choices: [{say: agrees, do: [quest: tonic]}]}
        quests: {tonic: {stages: {bring: }}}
        text:
          en: {asks: Will you help?, waits: Hurry., agrees: I will help., quest.bring.tonic: run}
    """)
    play = Play(content, "###### #@..H# ######")
    assert "Hermit. Will you help?" in play.type("talk to hermit")
    play.for_free("help", "i")
    said = play.type("east", "I will")
    assert said[-2:] == ["Hermit. Hurry.", "1: (Swap places)."]
    assert play.type("quests")[0].endswith(": run.")


def test_lost_turns_pass_by_themselves(content):
    play = Play(content)
    play.give(play.hero, "frozen", turns=3)
    turns = play.run.turns
    play.type("wait")
    assert play.dungeon.hero_can_act
    assert play.run.turns == turns + 4


def test_a_long_list_comes_in_pages(content):
    play = Play(content)
    assert re.match(r"There are \d+ more", play.type("encyclopedia monsters")[16])
    assert play.type("more")[0].startswith("16: ")
    assert play.type("adder")[0] == "Adder."


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Find the stairs (>).", "Find the stairs."),
        ("hits (3), damage ~2-5, HP 3/10", "hits (3), damage about 2 to 5, HP 3 of 10"),
        ("dart x3 for Max3 on 2026-12-31", "dart times 3 for Max3 on 2026-12-31"),
    ],
)
def test_signs_become_words(content, written, said):
    assert spoken(written, content.text("en")) == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_means_one_verb_and_english_always_works(content, language):
    vocabulary = Vocabulary(content, content.text(language), VERBS)
    for id in VERBS:
        for words in vocabulary.synonyms(f"plain.word.{id}"):
            assert vocabulary.find_verb(words) == ([id], ())
    for letter in content.text(language)("plain.letters").split():
        assert read_bearing(words_of(letter), vocabulary) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bearing_can_be_typed_as_it_was_said(content, language):
    text = content.text(language)
    vocabulary = Vocabulary(content, text, VERBS)
    for cell in {(x, y) for x in range(-2, 3) for y in range(-2, 3)} - {(0, 0)}:
        assert read_bearing(words_of(bearing((0, 0), cell, text)), vocabulary) == cell


@pytest.mark.parametrize(
    ("language", "line"),
    [("es", "ataca al lobo"), ("de", "Schlage den Wolf"), ("bg", "удари вълка")],
)
def test_a_name_is_understood_as_the_language_inflects_it(content, language, line):
    play = Play(content, "##### #g@w# #####", language=language)
    play.type(line)
    assert play.dialogue.actions.choices.targets.last is play.monsters[1]


def test_the_manuals_example(content):
    (example,) = blocks("plain.md", "text")
    play = Play(content, "########### #........># #..@...w..+ #.........# ###########")
    play.level.drop((2, 1), Item(content.items["antidote"]))
    play.carry("dart")
    play.begin()
    said = []
    for line in example.splitlines():
        said += [line, *play.type(line[2:])] if line.startswith("> ") else []
    assert said == example.splitlines()


def test_the_manual_lists_every_verb_and_help_explains_it(content):
    play = Play(content)
    for id in VERBS:
        word = play.dialogue.vocabulary.word(id)
        assert f"`{word}" in page("plain.md")
        assert "plain." not in play.for_free(f"help {word}")[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_lines_get_speakable_answers(content, language):
    start = Start(LANGUAGES.index(language), wizard=True)
    dialogue = Dialogue(Session(GAME, content, start, GAME.start(content, start), language))
    dice, heard = random.Random(start.seed), dialogue.greet()
    verbs = [dialogue.vocabulary.word(id) for id in VERBS if id not in ("quit", "new", "class")]
    for _ in range(150):
        words = [*words_of(" ".join(heard)), "1", "2", "3"]
        first = dice.choice(["1", "2", "3"] if dialogue.question and dice.random() < 0.7 else verbs)
        line = " ".join([first, *dice.sample(words, dice.choice([0, 0, 1, 2]))])
        heard = dialogue.respond(line)
        assert heard, line
        assert not re.search(r"[{}~│█\xa0]|plain\.|\([<>,]\)|'\?'", " ".join(heard)), line
