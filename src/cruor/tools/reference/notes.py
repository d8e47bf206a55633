"""The reference's descriptions of things whose declarations have none, and its list of limits."""

from cruor.content.actions.game import MAX_DELAY
from cruor.content.patching import MAX_ANCESTORS
from cruor.content.sections.text import MAX_TEXT_LENGTH
from cruor.content.shapes.common import MAX_MAP_SIDE, MAX_NAMES
from cruor.content.yaml import files, reader
from cruor.roguelike.dungeon import MAX_MONSTERS
from cruor.roguelike.kinds import LONGEST_ACTION, MOST_TURNS_A_ROUND
from cruor.roguelike.sections import ODDS_NAMES
from cruor.rules import limits
from cruor.rules.affixes import MAX_AFFIXES
from cruor.rules.bundled import STAT_FLOORS
from cruor.rules.projectiles.transfers import MAX_DELAYED_MOVES
from cruor.script import parser, program, statements
from cruor.tools.lab.plan import MAX_TURNS
from cruor.tools.reference.tables import names
from cruor.tools.testing.format import MAX_CREATURES
from cruor.tools.testing.shapes import MAX_COUNT
from cruor.tools.testing.steps import MAX_TICKS

STACKING = {
    "refresh": "The effect keeps the greater turns and the greater power. This is the default.",
    "stack": "As `refresh`, and the dose's stacks are added.",
    "extend": "The dose's turns are added. The effect keeps the greater power.",
    "replace": "The dose's turns, power, stacks and variables replace the old ones.",
    "custom": "Nothing changes by itself. Write what should happen in `on_repeat`.",
    "ignore": "The dose is refused.",
    "separate": "The dose becomes another copy of the effect, with its own timer.",
}

SIDES = {
    "others": "Everyone but the bearer.",
    "everyone": "Everyone, including the bearer.",
    "enemies": "Those who aren't on the bearer's side.",
    "allies": "The others on the bearer's side.",
    "own_side": "The bearer and its allies.",
}

STATS = {
    "strength": "Added to the damage of its blows.",
    "defense": "Taken off the damage of blows against it.",
    "agility": "Raises its accuracy, and lowers the chance that a blow hits it.",
    "accuracy": "Its chance to hit. The base is a bonus to what its agility gives.",
    "dodge": "Taken off the chance that a blow hits it.",
    "critical": "Added to its chance of a critical hit.",
    "weapon": "Each of its blows adds a roll from 0 to this.",
    "speed": "How often it gets a turn.",
    "sight": "How far it sees.",
    "max_hp": "Its maximum HP.",
    "max_mana": "Its maximum mana.",
    "own_light": "How far it sees on cells that no terrain lights.",
    **{
        stat: f"The time for {action}: {STAT_FLOORS[stat]}% to {LONGEST_ACTION:,}% of a turn."
        for stat, action in {
            "move_time": "a step",
            "attack_time": "a blow",
            "cast_time": "an ability",
            "item_time": "using, throwing, equipping or removing an item",
        }.items()
    },
}

IF = {"if(condition, a, b)": "a if the condition is true (not 0), and otherwise b."}

OF_SECTION = {
    "items": "Its description, `item.about.ID`, can use its `numbers` as placeholders.",
    "abilities": "Its description, `ability.about.ID`, can use its `numbers` as placeholders.",
    "talents": "Its description, `talent.about.ID`, can use its `stats` and `numbers`.",
    "effects": "A grade's name is the text `fx.grade.ID.GRADE`.",
    "rules": "A verb's sentence is the text `combat.VERB`, with `{name}`, `{other}` and `{n}`.",
    "odds": f"The ids are {names(ODDS_NAMES)}. `data/roguelike/rules.yaml` explains each.",
}

LIMITS = {
    "Files in a mod": files.MAX_MOD_FILES,
    "Bytes of YAML in a mod": files.MAX_MOD_BYTES,
    "Ancestors by `like`": MAX_ANCESTORS,
    "Any value, above or below 0": limits.MAX_VALUE,
    "Copies of an effect on one creature": limits.MAX_COPIES,
    "An item's upgrade level, above or below 0": limits.MAX_UPGRADE,
    "Effects on one item": limits.MAX_ITEM_EFFECTS,
    "Affixes on one item or monster": MAX_AFFIXES,
    "Items in an inventory, where a stack is one": limits.MAX_ITEMS,
    "Items with effects or charges that one `give` makes": limits.MAX_ITEMS,
    "The time that an action takes, in percent of a turn": LONGEST_ACTION,
    "A `delay`, above or below 0, in percent of a turn": MAX_DELAY,
    "A radius, a range or a push, in cells": limits.MAX_RADIUS,
    "Delayed moves that are waiting": MAX_DELAYED_MOVES,
    "Dice in one roll": limits.MAX_DICE,
    "Triggers running inside each other": limits.MAX_CHAIN_DEPTH,
    "`do` and `else` lists inside each other, in all those": limits.MAX_OPEN_LISTS,
    "Triggers and targets that one cause leads to": limits.MAX_CHAIN_WORK,
    "Steps of work in one command": limits.MAX_COMMAND_WORK,
    "Steps of work in one real-time step": limits.MAX_REAL_TIME_WORK,
    "Steps of work to read one creature's modifiers, flags and resistances": limits.MAX_WEIGHT,
    "A creature's turns in one round": MOST_TURNS_A_ROUND,
    "Living monsters on a level": MAX_MONSTERS,
    "An effect's variables; an item's numbers; all mods' stats": MAX_NAMES,
    "Characters in a formula": parser.MAX_LENGTH,
    "Levels of nesting in a formula": parser.MAX_DEPTH,
    "Characters in a script": statements.MAX_CHARACTERS,
    "Steps in one run of a script": program.MAX_STEPS,
    "Blocks inside each other in a script": statements.MAX_NESTING,
    "Calls inside each other in a script": program.MAX_CALL_DEPTH,
    "Characters in a text": MAX_TEXT_LENGTH,
    "Bytes in a file": files.MAX_FILE_BYTES,
    "Levels of nesting in a file": reader.MAX_NESTING,
    "Values that a file's aliases stand for": reader.MAX_ALIASED,
    "Ticks or waits in a test": MAX_TICKS,
    "An item's `count` in a test": MAX_COUNT,
    "Creatures in a test": MAX_CREATURES,
    "Rows or columns in a test's map": MAX_MAP_SIDE,
    "Turns in the lab": MAX_TURNS,
}
