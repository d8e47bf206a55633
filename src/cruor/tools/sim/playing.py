"""Plays one run with a bot, and returns a result even if the run crashes or hangs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cruor.runs.game import Bot, Command, Measures, Run, Start, state_hash
from cruor.runs.replays.edition import edition_of
from cruor.runs.replays.format import Replay, ReplayStep
from cruor.runs.replays.playback import Recorder
from cruor.tools.sim.setup import RunRequest, content_for, game_of
from cruor.tools.workers.child import Note
from cruor.tools.workers.supervisor import LostError, supervised

TIMEOUT, STUCK, CRASH = "timeout", "stuck", "crash"
#: The bot that every game has. It has no goal, so it doesn't count as stuck when it makes no
#: progress.
AIMLESS_BOT = "random"
MOST_REFUSALS = 1000
MOST_IDLE_TURNS = 1000


@dataclass(frozen=True, slots=True)
class Result:
    seed: int
    outcome: str
    turns: int = 0
    score: int = 0
    #: None if the run failed before it had a state.
    state_hash: str | None = None
    measures: Measures = field(default_factory=Measures)
    #: What went wrong in a crashed or stuck run. The last line is a summary.
    problem: str | None = None


def attempt(request: RunRequest) -> tuple[Result, Replay | None]:
    """Plays a run in a supervised process. A run that goes wrong is returned with its replay."""
    try:
        return supervised(_play, request, request.setup.patience)
    except LostError as lost:
        commands = [tuple(note) for note in lost.notes if note is not None]
        outcome, problem = STUCK if lost.has_hung else CRASH, lost.details
    # The last command may have caused the failure, so it goes in the replay without being run.
    played = commands[:-1]
    try:
        result, replay = supervised(_record, (request, played), request.setup.patience)
    except LostError:
        result, replay = Result(request.seed, outcome), _unchecked_replay(request, played)
    replay.steps.extend(map(ReplayStep, commands[-1:]))
    return replace(result, outcome=outcome, problem=problem), replay


def _play(request: RunRequest, note: Note) -> tuple[Result, Replay | None]:
    run = _begin(request, note)
    game = game_of(request.setup)
    bot = game.bots[request.setup.bot](request.seed)
    commands: list[Command] = []

    def watched(run: Run) -> Command:
        commands.append(bot(run))
        note(commands[-1])
        return commands[-1]

    outcome, problem = play_out(
        run, watched, game.most_turns, has_aim=request.setup.bot != AIMLESS_BOT
    )
    result = replace(_result_of(request, run), outcome=outcome, problem=problem)
    if problem is None and not request.setup.records_all:
        return result, None
    # Recording hashes every state, which is slow, so only a run that needs a replay is recorded, by
    # playing it again.
    return result, _record((request, commands), note)[1]


def play_out(run: Run, bot: Bot[Any], most_turns: int, *, has_aim: bool) -> tuple[str, str | None]:
    """Plays a run to its end. Returns the outcome and, for a stuck run, the reason."""
    refusals, progress, progress_turn = 0, run.progress, run.turns
    while run.outcome is None:
        if run.turns >= most_turns:
            return TIMEOUT, None
        if refusals >= MOST_REFUSALS:
            return STUCK, f"{MOST_REFUSALS} commands in a row took no turn"
        if run.turns - progress_turn >= MOST_IDLE_TURNS:
            if run.progress == progress:
                idleness = f"the bot got nowhere in {MOST_IDLE_TURNS} turns"
                return (STUCK, idleness) if has_aim else (TIMEOUT, None)
            progress, progress_turn = run.progress, run.turns
        before = run.turns
        run.perform(bot(run))
        refusals = refusals + 1 if run.turns == before else 0
    return run.outcome, None


def _record(task: tuple[RunRequest, Sequence[Command]], note: Note) -> tuple[Result, Replay]:
    """Plays a run's commands again, this time recording a replay."""
    request, commands = task
    run = _begin(request, note)
    recorder = Recorder(game_of(request.setup), content_for(request.setup), _start(request), run)
    for command in commands:
        note(None)
        recorder.perform(run, command)
    recorder.check(run)
    return _result_of(request, run), recorder.replay


def _unchecked_replay(request: RunRequest, commands: Sequence[Command]) -> Replay:
    """Returns a replay with no state hashes, for a run that can't be played again."""
    game, mods = request.setup.game, request.setup.mods
    steps = [ReplayStep(command) for command in commands]
    return Replay(game, _start(request), edition_of(game_of(request.setup)), mods, steps=steps)


def _begin(request: RunRequest, note: Note) -> Run:
    game, content = game_of(request.setup), content_for(request.setup)
    # The first note starts the timeout, so that slow loading isn't mistaken for a hang.
    note(None)
    run: Run = game.start(content, _start(request))
    return run


def _start(request: RunRequest) -> Start:
    return Start(request.seed, request.setup.hero, challenges=request.setup.challenges)


def _result_of(request: RunRequest, run: Run) -> Result:
    outcome = run.outcome or TIMEOUT
    return Result(request.seed, outcome, run.turns, run.score, state_hash(run), run.measures())
