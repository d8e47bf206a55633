"""The dungeon is the engine's roguelike with the content in data/dungeon/."""

from cruor.ui.roguelike.game import RoguelikeGame


class DungeonGame(RoguelikeGame):
    id = "dungeon"
    sequel = "descent"


GAME = DungeonGame()
