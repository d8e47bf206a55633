"""The public API for writing a game of your own. docs/making/games.md describes these names."""

from cruor.content.actions.own import Call
from cruor.content.sections.section import section
from cruor.content.shapes import Key, ListOf, Number, Reference, Truth, Whole, Word
from cruor.content.shapes.common import COLOUR, GLYPH
from cruor.games.checking import check_game
from cruor.rules.events import Signal
from cruor.rules.messages import Message
from cruor.rules.triggers import OwnTrigger as Trigger
from cruor.runs.game import Command, Run, Start
from cruor.runs.session import Session
from cruor.ui.action_scene import ActionScene
from cruor.ui.canvas import Canvas
from cruor.ui.input import Gesture, Mouse
from cruor.ui.keymap import KeyPosition
from cruor.ui.realtime import RealTimeScene
from cruor.ui.scene import Scene
from cruor.ui.scene import ShownGame as Game

__all__ = [
    "COLOUR",
    "GLYPH",
    "ActionScene",
    "Call",
    "Canvas",
    "Command",
    "Game",
    "Gesture",
    "Key",
    "KeyPosition",
    "ListOf",
    "Message",
    "Mouse",
    "Number",
    "RealTimeScene",
    "Reference",
    "Run",
    "Scene",
    "Session",
    "Signal",
    "Start",
    "Trigger",
    "Truth",
    "Whole",
    "Word",
    "check_game",
    "section",
]
