"""Writes the files of an ended run: its replay, a text summary and its score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from cruor.runs.folders import Folders
from cruor.runs.game import Run, Start
from cruor.runs.notices import Notices
from cruor.runs.replays.format import replay_to_bytes
from cruor.runs.replays.playback import Recorder
from cruor.runs.saves.slots import Save
from cruor.runs.scores import Score, ScoreTable, challenges_line
from cruor.runs.storage import write_file
from cruor.text.catalog import Text
from cruor.text.printable import printable


def replay_path(folders: Folders, game: str, run_id: str) -> Path:
    return folders.replays / f"{game}-{run_id}.replay"


@dataclass(slots=True)
class EndedRun:
    """An ended run whose replay, summary and score may not be written yet."""

    run_id: str
    run: Run
    recorder: Recorder
    text: Text
    #: Its save, if it has one. The save is deleted once the other files are written.
    save: Save | None
    when: datetime = field(default_factory=lambda: datetime.now().astimezone())


def record_ended_run(folders: Folders, ended: EndedRun, notices: Notices) -> None:
    """Write the replay, summary and score. It is safe to repeat. Raises OSError or RunFileError."""
    run_id, run, text, now = ended.run_id, ended.run, ended.text, ended.when
    replay, mods = ended.recorder.replay, tuple(ended.recorder.mods_used)
    start, summary = run.as_chosen(replay.start), run.summary()
    path = replay_path(folders, replay.game, run_id)
    lines = [*map(text.render, summary), text("summary.date", date=f"{now:%Y-%m-%d %H:%M}")]
    lines += setting_lines(replay.game, start, mods, text)
    lines += run.report(text)
    files = {path: replay_to_bytes(replay), path.with_suffix(".txt"): _page(lines)}
    for file, raw in files.items():
        if not file.exists():
            write_file(file, raw)
    if start.wizard:
        return
    date = now.isoformat(timespec="seconds")
    score = Score(
        run_id,
        run.score,
        run.turns,
        start.seed,
        start.hero,
        str(run.outcome),
        summary[0],
        date,
        mods,
        start.challenges,
        start.daily,
    )
    if aside := ScoreTable(folders, replay.game).add(score):
        notices.warn("scores.damaged", path=str(aside))


def setting_lines(game: str, start: Start, mods: Iterable[str], text: Text) -> Iterator[str]:
    """Describe the class, modes and mods that a run was played with."""
    if start.hero is not None:
        choice, hero = text(f"game.choice.{game}"), text.name(f"class.{start.hero}")
        yield text("summary.class", choice=choice, hero=hero)
    yield from mode_lines(start, text)
    if start.wizard:
        yield text("summary.wizard")
    for mod in mods:
        yield text("summary.mod", mod=printable(mod))


def mode_lines(start: Start, text: Text) -> Iterator[str]:
    """Say whether it is a daily run, and name its challenges."""
    if start.daily:
        yield text("daily.run", date=printable(start.daily[:10]))
    if start.challenges:
        yield challenges_line(start.challenges, text)


def _page(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")
