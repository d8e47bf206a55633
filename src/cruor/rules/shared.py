"""Copying and pickling of content, which never changes and holds compiled formulas.

A copy shares it. A pickle names it: a definition by its table and id, a table by its rulebook, and
a rulebook by the call that loads it again (`Rulebook.set_recipe`).
"""

from collections.abc import Callable
from typing import Any, Self, TypeAlias

#: A function and its arguments, which together return an object in any process.
Recipe: TypeAlias = tuple[Callable[..., Any], tuple[Any, ...]]


class Shared:
    """Something that copies share, and that is pickled as its `recipe`."""

    recipe: Recipe

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __reduce__(self) -> Recipe:
        if not hasattr(self, "recipe"):
            raise TypeError(f"a {type(self).__name__} can be pickled only if load_content made it")
        return self.recipe
