"""The dungeon is the engine's roguelike with the content in data/dungeon/."""

from cruor.roguelike import RoguelikeGame


class DungeonGame(RoguelikeGame):
    id = "dungeon"
    sequel = "descent"


GAME = DungeonGame()
