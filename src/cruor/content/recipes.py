"""Finds the content that a pickle names, and loads it if this process hasn't.

Items stack, and terrain merges, only if they have the very same definition. So a pickle and a
program that load the same game and mods get the same `Content`, whichever comes first.
"""

from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from cruor.content.content import Content
from cruor.content.loader import Loading
from cruor.content.yaml.files import Mod
from cruor.rules.effect import Effect


@dataclass(frozen=True, slots=True)
class ContentRecipe:
    """All that is needed to load content again. It holds the mods' texts, so it needs no files."""

    load_mods: Callable[[tuple[Mod, ...], tuple[type[Effect], ...], str], Loading]
    mods: tuple[Mod, ...]
    effect_classes: tuple[type[Effect], ...]
    game: str

    def make_picklable(self, content: Content) -> None:
        content.set_recipe((_unpickle, (self,)))
        _loaded[content] = self

    def find_unpickled(self) -> Content | None:
        return self._newest_in(_unpickled)

    def _newest_in(self, contents: "WeakKeyDictionary[Content, ContentRecipe]") -> Content | None:
        return next((one for one, recipe in reversed([*contents.items()]) if recipe == self), None)


#: All the content that is in use, and the part of it that was loaded for a pickle.
_loaded: WeakKeyDictionary[Content, ContentRecipe] = WeakKeyDictionary()
_unpickled: WeakKeyDictionary[Content, ContentRecipe] = WeakKeyDictionary()


def _unpickle(recipe: ContentRecipe) -> Content:
    content = recipe._newest_in(_loaded)
    if content is None:
        content = recipe.load_mods(recipe.mods, recipe.effect_classes, recipe.game).content()
        _unpickled[content] = recipe
    return content
