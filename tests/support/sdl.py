"""Puts events in SDL's own queue, as a keyboard, a mouse or a window manager would."""

from tcod.cffi import ffi, lib
from tcod.event import KeySym, Modifier

#: SDL keeps only a pointer to an event's text.
_texts = []


def push(kind, part="common", **fields):
    event = ffi.new("SDL_Event*")
    event.type = getattr(lib, f"SDL_EVENT_{kind}")
    for name, value in fields.items():
        setattr(getattr(event, part), name, value)
    assert lib.SDL_PushEvent(event)


def down(key, text="", mod=Modifier.NONE, *, repeat=False):
    """`key` is the name of a KeySym, and `text` is what the layout makes of it."""
    push("KEY_DOWN", "key", **_key(key), mod=mod, repeat=repeat)
    if text:
        type_text(text)


def up(key, mod=Modifier.NONE):
    push("KEY_UP", "key", **_key(key), mod=mod)


def tap(key, text="", mod=Modifier.NONE):
    down(key, text, mod)
    up(key, mod)


def type_text(text):
    _texts.append(ffi.new("char[]", text.encode()))
    push("TEXT_INPUT", "text", text=_texts[-1])


def _key(name):
    return {"key": KeySym[name], "scancode": KeySym[name].scancode}
