"""A program that shows the keys it reads and the size it has. `S` ends it, and `!` is a bug."""

import sys
import time

import cruor
from cruor.cli.backend import open_backend
from cruor.cli.errors import CommandError
from cruor.runs.settings.settings import Characters, Settings
from cruor.ui.backends import Signal
from cruor.ui.canvas import Canvas, new_console
from cruor.ui.input import Mouse


def echo(terminal, keys):
    while True:
        width, height = terminal.size()
        console = new_console(width, height)
        canvas = Canvas(console.rgb)
        canvas.write(0, 0, f"size {width}x{height}")
        canvas.write(0, 1, f"keys <{' '.join(keys[-12:])}>")
        canvas.write(0, 2, "│ жълт  █")
        terminal.present(console)
        key = terminal.read(None)
        if key in (Signal.QUIT, "S"):
            return
        if key == "!":
            raise RuntimeError("a bug")
        if key == "z":
            time.sleep(0.05)  # A slow move.
        if key == "t":
            key = f"waited:{terminal.read(0.01)}"
        if key == "m":
            terminal.configure(Settings(mouse=False, characters=Characters.ASCII))
        if key == "n":
            terminal.is_typing = True
        if isinstance(key, Mouse):
            key = f"{key.gesture.name}:{key.x},{key.y}"
        if isinstance(key, str):
            keys.append(key)


def main():
    if "--no-termios" in sys.argv:
        # The Windows device, with prompt_toolkit's POSIX side under it.
        from cruor.ui.backends import terminal

        terminal.find_spec = lambda name: None
    keys = []
    try:
        with open_backend(cruor.load_content(game="core").text("en")) as backend:
            echo(backend, keys)
    except CommandError as error:
        sys.exit(str(error))
    if "--quiet" not in sys.argv:
        print(f"read {len(keys)} keys")


if __name__ == "__main__":
    main()
