"""Checks a program's `Effect` subclasses, and turns their class keywords into mods."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from inspect import unwrap
from types import CodeType
from typing import Any

from cruor.content.data_mods import mod_from_data, place_in_data
from cruor.content.sections.effects import KEYS
from cruor.content.yaml.errors import SYNONYMS, Faults
from cruor.content.yaml.files import Mod
from cruor.rules.classic_effects import CLASSIC_EFFECTS
from cruor.rules.effect import Effect

_HOOK_PREFIXES = ("on_", "before_", "after_")
_PLAIN_TYPES = (str, int, float, list, tuple, dict, set, frozenset)
#: How alike two names must be for one to count as a misspelling. A class may have names of its
#: own, so this is stricter than an ordinary "did you mean".
_LIKENESS = 0.82


def mods_of_classes(
    classes: Iterable[type[Effect]], triggers: Collection[str], faults: Faults
) -> dict[type[Effect], Mod]:
    """Returns a mod for each class that defines its effect. Every class is checked."""
    known = dict.fromkeys((*CLASSIC_EFFECTS, *classes))
    uses = Counter(one.__name__ for one in known)
    mods = {}
    for one in known:
        name = f"class {one.__name__}"
        for member, problem, cure in _ignored_members(one, triggers, faults):
            faults.add(place_in_data(name, member), problem, cure)
        if not one.class_keywords:
            continue
        if not isinstance(one.class_keywords.get("id"), str):
            cure = f'Give it one as text: class {one.__name__}(..., id="{one.__name__.lower()}").'
            faults.stop(place_in_data(name, ""), "it has class keywords, but no id", cure)
        elif uses[one.__name__] > 1:
            faults.stop(place_in_data(name, ""), "another effect class has this name", "Rename it.")
        else:
            mods[one] = mod_from_data(name, _as_data(one), faults)
    return mods


def _as_data(effect_class: type[Effect]) -> dict[str, Any]:
    """It inherits its bases' keywords, but not their ids or texts."""
    keys: dict[str, Any] = {}
    for base in reversed(effect_class.__mro__):
        keys |= vars(base).get("class_keywords", {})
    id, _ = keys.pop("id"), keys.pop("text", None)
    return {
        "effects": {id: keys | {"class": effect_class.__name__}},
        "text": effect_class.class_keywords.get("text", {}),
    }


def _ignored_members(
    effect_class: type[Effect], triggers: Collection[str], faults: Faults
) -> Iterator[tuple[str, str, str]]:
    """The name, problem and cure of each member that seems meant for Cruor, but isn't read."""
    members = [
        (name, member)
        for base in effect_class.__mro__
        if base not in Effect.__mro__
        for name, member in vars(base).items()
    ]
    # A method that calls `super()` by its own name doesn't make that name used.
    used = {one for name, member in members for one in _names_in(member) if one != name}
    for name, member in members:
        if name.startswith("_") or name == "class_keywords":
            continue
        is_plain, is_effects = isinstance(member, _PLAIN_TYPES), hasattr(Effect, name)
        if is_plain and (is_effects or name not in used):
            if key := _meant(name, ["id", *KEYS, *triggers]):
                keywords = {"id": effect_class.__name__.lower(), key: member}
                written = ", ".join(f"{key}={value!r}" for key, value in keywords.items())
                cure = f"Did you mean '{key}', as in class {effect_class.__name__}(..., {written})?"
                yield name, f"the class attribute '{name}' would be ignored", cure
            elif is_effects:
                yield name, f"every effect has '{name}' already", "Choose another name."
        elif callable(member) and not is_effects and name not in (*used, *triggers):
            hooks = ["modifier", *triggers]
            if (hook := _meant(name, hooks)) or name.startswith(_HOOK_PREFIXES):
                cure = faults.suggest(hook or name.replace("after_", "on_"), hooks)
                yield name, f"'{name}' is no hook, so it would never be called", cure


def _meant(name: str, known: Collection[str]) -> str | None:
    synonyms = [word for word in SYNONYMS.get(name.lower(), "").split() if word in known]
    return next(iter(synonyms or get_close_matches(name.lower(), known, 1, _LIKENESS)), None)


def _names_in(member: object) -> Iterator[str]:
    """The attributes and globals that a method, a property or a piece of code names."""
    for part in ("fget", "func", "__func__"):
        member = getattr(member, part, member)
    code = getattr(unwrap(member), "__code__", None) if callable(member) else member
    if isinstance(code, CodeType):
        yield from code.co_names
        for constant in code.co_consts:
            yield from _names_in(constant)
