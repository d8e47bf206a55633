"""Checks the generators, commands and sidebar panels that a roguelike's Python adds."""

import inspect
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from cruor.content.extending import as_text, clashes_of, listed
from cruor.content.extensions import Extensions, OwnCommand, OwnGenerator
from cruor.content.signatures import PLAIN_SHAPES, DeclarationError, read_function
from cruor.roguelike.actors import Hero
from cruor.roguelike.commands import COMMANDS
from cruor.roguelike.context import CommandContext
from cruor.roguelike.mapgen.own import checked_generator
from cruor.roguelike.sections.generators import COMMON_KEYS, GENERATOR_OPTIONS
from cruor.rules.turns import Outcome
from cruor.rules.world import Cell

CommandFunction: TypeAlias = (
    Callable[[Hero, CommandContext], Outcome] | Callable[[Hero, CommandContext, Cell], Outcome]
)


def command(key: str, *, reach: int = 0) -> Callable[[CommandFunction], OwnCommand]:
    """Makes a function `(hero, ctx)` a command, whose usual key is `key`.

    With a `reach`, the player aims it at a cell in view, which is the function's third argument.
    """
    if not isinstance(key, str):
        raise DeclarationError('a command needs its key, as in @command("z")')
    if reach < 0:
        raise DeclarationError(f"a command's reach is 0 or more, not {reach}")

    def declare(function: CommandFunction) -> OwnCommand:
        passed = ("hero", "ctx", "cell") if reach else ("hero", "ctx")
        own = read_function("command", function, *passed)
        if own.parameters:
            hint = "" if reach else ". To take a cell too, it needs a reach"
            raise own.error(f"takes only ({', '.join(passed)}){hint}")
        return OwnCommand(function, key, reach, own.doc)

    return declare


def checked_commands(commands: Sequence[OwnCommand]) -> Sequence[OwnCommand]:
    for one in listed("commands", commands):
        if not isinstance(one, OwnCommand):
            raise DeclarationError(f'{one!r} needs the decorator @command("KEY")')
    return commands


def with_roguelike_parts(
    extensions: Extensions,
    generators: Sequence[Callable[..., Any]],
    commands: Sequence[OwnCommand],
    panels: Sequence[Callable[..., None]],
    taken: Collection[str],
) -> Extensions:
    """`taken` has the names that the screens use for their own actions. Raises DeclarationError."""
    diggers = {}
    read = [
        read_function("generator", one, "draft", "dice") for one in listed("generators", generators)
    ]
    for own in read:
        for one in own.parameters:
            if one.is_required or one.name in COMMON_KEYS:
                need = "a default" if one.is_required else "another name"
                raise own.error(f"needs {need} for its option '{one.name}'")
        diggers[own.name] = OwnGenerator(
            checked_generator(own.call), own.doc, own.keys(PLAIN_SHAPES)
        )
    clashes = (
        *extensions.clashes,
        *clashes_of("generator", [one.name for one in read], GENERATOR_OPTIONS),
        *clashes_of("command", [one.name for one in commands], [*COMMANDS, "blow", *taken]),
    )
    for panel in listed("panels", panels):
        try:
            inspect.signature(panel).bind("canvas", "dungeon", "text")
        except TypeError:
            problem = f"a panel is a function (canvas, dungeon, text), not {panel!r}"
            raise DeclarationError(problem) from None
    texts = dict(extensions.texts)
    for name, doc in ((one.name, as_text(one.doc)) for one in commands):
        texts[f"keys.{extensions.game}.{name}"] = doc[:1].lower() + doc[1:], ()
        texts[f"plain.word.{name}"] = name.replace("_", " "), ()
        texts[f"plain.help.{name}"] = f"{doc}.", ()
    return replace(
        extensions,
        generators=diggers,
        commands={one.name: one for one in commands},
        panels=tuple(panels),
        clashes=clashes,
        texts=texts,
    )
