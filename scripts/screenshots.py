"""Makes a picture of each game, and one animation, from seeded runs that a bot plays."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps
from tcod.console import Console

import cruor
from cruor.games import DEFAULT_GAME, find_game, game_ids
from cruor.runs.game import Bot, Start
from cruor.runs.session import Session
from cruor.runs.settings.settings import Settings
from cruor.ui import palette
from cruor.ui.backends import Signal
from cruor.ui.backends.headless import Headless
from cruor.ui.canvas import CursorConsole
from cruor.ui.loop import play
from cruor.ui.realtime import RealTimeScene
from cruor.ui.screenshot import picture_of

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SEED = 6
#: How much of a run is filmed, and how much of that is animated, in seconds of play.
FILM_SECONDS, ANIMATION_SECONDS = 150.0, 10.0
#: How long the bot seems to think about a turn.
_TURN_SECONDS = 0.35
#: Between two frames of a real-time game, whose scene catches up with its steps.
_REAL_TIME_SECONDS = 0.25
#: A GIF counts in hundredths of a second, and browsers slow down any frame of just one.
_SHORTEST_HUNDREDTHS, _END_HUNDREDTHS = 4, 150
#: In pixels.
_MARGIN = 10


@dataclass(frozen=True, slots=True)
class Frame:
    #: When it was shown.
    time: float
    console: Console


class Camera(Headless):
    """Keeps every frame. It lets each wait run out, and has the bot move when the game is still."""

    def __init__(self, session: Session[Any], bot: Bot[Any], seconds: float) -> None:
        super().__init__(())
        self._session, self._bot, self._seconds = session, bot, seconds
        self._time = 0.0
        self.frames: list[Frame] = []

    def clock(self) -> float:
        return self._time

    def present(self, console: CursorConsole) -> None:
        if self._session.run.outcome is None:
            if self.frames and self.frames[-1].time == self._time:
                # That was a draft, whose forecasts were still the last move's.
                self.frames.pop()
            self.frames.append(Frame(self._time, console))

    def read(self, timeout: float | None) -> Signal | None:
        if self._time >= self._seconds or self._session.run.outcome is not None:
            return Signal.QUIT
        if timeout is not None:
            self._time += _REAL_TIME_SECONDS if self._session.game.steps_a_second else timeout
            return None
        self._time += _TURN_SECONDS
        self._session.send(self._bot(self._session.run))
        return Signal.REDRAW


def film(game_id: str, seed: int, seconds: float) -> list[Frame]:
    game, content = find_game(game_id), cruor.load_content(game=game_id)
    start = Start(seed, hero=next(iter(game.heroes(content)), None))
    run = game.start(content, start)
    session = Session(game, content, start, run, "en", settings=Settings(hints=False))
    scene, bot = game.scene(session), game.bots["smart"](seed)
    if isinstance(scene, RealTimeScene):
        scene.is_paused = False
        scene.controls = lambda: bot(session.run)  # type: ignore[method-assign]
    camera = Camera(session, bot, seconds)
    play(session, scene, camera)
    return camera.frames


def liveliness(frame: Frame) -> int:
    """The kinds of thing on the screen: each glyph counts once for each rough colour it has."""
    cells = frame.console.rgb[frame.console.ch != ord(" ")]
    return len(np.unique(cells["ch"] * 64 + cells["fg"] // 64 @ (16, 4, 1)))


def liveliest_stretch(frames: Sequence[Frame], seconds: float) -> Sequence[Frame]:
    times = np.array([frame.time for frame in frames])
    totals = np.cumsum([0, *(np.diff(times) * [liveliness(frame) for frame in frames[:-1]])])
    ends = np.searchsorted(times, times + seconds, side="right") - 1
    start = int(np.argmax(totals[ends] - totals))
    return frames[start : ends[start] + 1]


def framed(console: Console) -> Image.Image:
    return ImageOps.expand(picture_of(console), _MARGIN, palette.BACKGROUND)


def save_animation(frames: Sequence[Frame], path: Path) -> None:
    moments: dict[int, Console] = {}
    for frame in frames:
        moments[int(frame.time * 100) // _SHORTEST_HUNDREDTHS] = frame.console
    lengths = [*(np.diff(list(moments)) * _SHORTEST_HUNDREDTHS).tolist(), _END_HUNDREDTHS]
    first, *rest = _in_one_palette([framed(console) for console in moments.values()])
    milliseconds = [length * 10 for length in lengths]
    first.save(path, save_all=True, append_images=rest, duration=milliseconds, loop=0)


def _in_one_palette(pictures: Sequence[Image.Image]) -> Iterator[Image.Image]:
    """Then what stays still stays equal, and only what changes is stored."""
    whole = Image.fromarray(np.concatenate([np.asarray(one) for one in pictures]))
    whole = whole.quantize(255, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    width, height = pictures[0].size
    for top in range(0, whole.height, height):
        yield whole.crop((0, top, width, top + height))


def make_pictures(folder: Path, seed: int = SEED, seconds: float = FILM_SECONDS) -> Iterator[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for game_id in game_ids():
        frames = film(game_id, seed, seconds)
        framed(max(frames, key=liveliness).console).save(still := folder / f"{game_id}.png")
        yield still
        if game_id == DEFAULT_GAME:
            stretch = liveliest_stretch(frames, ANIMATION_SECONDS)
            save_animation(stretch, animation := folder / f"{game_id}.gif")
            yield animation


def main() -> None:
    parser = argparse.ArgumentParser("scripts/screenshots", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    try:
        for path in make_pictures(options.folder, options.seed):
            print(f"Wrote {path} ({path.stat().st_size // 1000} kB)")
    except OSError as error:
        parser.exit(1, f"Can't write to {options.folder}: {error.strerror}\n")


if __name__ == "__main__":
    main()
