"""Asks which known place, or which of several stairs, the hero should travel to."""

from collections.abc import Sequence
from functools import partial

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.level import Tile
from cruor.roguelike.places import Place, PlaceKind, about_level, known_places
from cruor.text.catalog import Text
from cruor.ui.roguelike.bearings import bearing
from cruor.ui.roguelike.descriptions import describe
from cruor.ui.roguelike.explore import reason, travel_to
from cruor.ui.roguelike.prompts import Choice, MenuPrompt, Result


def choose_place(dungeon: Dungeon, text: Text) -> Result:
    here = dungeon.cell_of(dungeon.hero)
    places = [one for one in known_places(dungeon) if one.cell != here]
    return _menu(dungeon, places, text) if places else reason("no_places", dungeon)


def choose_stairs(dungeon: Dungeon, stairs: Tile, text: Text) -> Result:
    """Goes to the nearest stairs, and asks first only if those known lead to different levels.

    She stops on them, so that to leave the level is always the player's own choice.
    """
    kind = PlaceKind[stairs.name]
    places = [one for one in known_places(dungeon) if one.kind is kind]
    if not places:
        return reason(f"no_{kind}", dungeon)
    if len({one.leads_to for one in places}) > 1:
        return _menu(dungeon, places, text)
    return travel_to(dungeon, places[0])


def _menu(dungeon: Dungeon, places: Sequence[Place], text: Text) -> MenuPrompt:
    here = dungeon.cell_of(dungeon.hero)
    choices = [
        Choice(
            f"{text.render(one.label)}, {bearing(here, one.cell, text)}",
            partial(travel_to, dungeon, one),
            _detail(dungeon, one, text),
        )
        for one in places
    ]
    return MenuPrompt(text("place.title"), choices)


def _detail(dungeon: Dungeon, place: Place, text: Text) -> str:
    """Describes what an altar offers, or the level that stairs lead to."""
    if place.kind is PlaceKind.ALTAR and place.item is not None:
        return describe(dungeon, place.item, text)
    return text(key) if (key := about_level(dungeon, place.leads_to)) else ""
