"""What a game of your own is made of. docs/games.md describes these names."""

from cruor.content.common import COLOUR, GLYPH
from cruor.content.sections.section import section
from cruor.content.shapes import Key, ListOf, Number, Reference, Truth, Whole, Word
from cruor.games.checking import check_game
from cruor.rules.words import Message
from cruor.runs.game import Command, Run, Start
from cruor.runs.session import Session
from cruor.ui.action_scene import ActionScene
from cruor.ui.canvas import Canvas
from cruor.ui.game import ShownGame as Game
from cruor.ui.input import Gesture, Mouse
from cruor.ui.layouts import Place
from cruor.ui.real_time import RealTimeScene
from cruor.ui.scene import Scene

__all__ = [
    "COLOUR",
    "GLYPH",
    "ActionScene",
    "Canvas",
    "Command",
    "Game",
    "Gesture",
    "Key",
    "ListOf",
    "Message",
    "Mouse",
    "Number",
    "Place",
    "RealTimeScene",
    "Reference",
    "Run",
    "Scene",
    "Session",
    "Start",
    "Truth",
    "Whole",
    "Word",
    "check_game",
    "section",
]
