"""Runs a trial once for each way that its dice can fall, or for a sample of the ways.

If there are too many ways, the search has four stages: an even sample, for the chances; a climb to
each end of the range; a hunt through every face of every roll for a death; and, if a death is
found, a larger sample. All of it is paid for from an `Allowance` of work.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from math import fsum, inf, prod
from pathlib import Path
from traceback import extract_tb
from typing import ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from cruor.rules.dice import Dice

T = TypeVar("T")
#: What is rolled: a chance in percent, or the two ends of a roll.
Die: TypeAlias = float | tuple[int, int]
#: Returns the face of one roll, counted from 0. A chance's faces are "no" and "yes".
Chooser: TypeAlias = "Callable[[Roll], int]"

#: The steps of work in an allowance, unless it is given another number.
MOST_EFFORT = 100_000
#: Every face of a roll is tried, up to this many. Of a larger one, this many are, evenly spaced.
MOST_FACES = 100
_STAGE_SHARE = 1 / 8
#: A search takes at least this many trials to go through the faces of any die.
_FEWEST_TRIALS = 6
#: A trial of up to this many steps is stopped only when the allowance is spent.
_SMALL_TRIAL = 5000
_MOST_CLIMBS = 32
_FINEST = 1_000_003


class OutOfWorkError(Exception):
    """Ends a trial when its allowance is spent."""


class UnknownOutcomeError(Exception):
    """Ends a forecast whose result depends on something that the player doesn't know."""


class ForecastInterrupted(BaseException):
    """Abandons a forecast that nobody has asked for yet. It leaves and spends nothing."""


@dataclass(slots=True)
class Allowance:
    """The steps of work that some forecasts have left between them, and the faults they met."""

    #: Whether an exception in a trial is raised, as it is under pytest, and not just reported.
    raises: ClassVar[bool] = False

    left: float = MOST_EFFORT
    #: Is called with the place and the description of an exception.
    report: Callable[[str, str], None] | None = None
    #: A stage of the search that only refines a figure starts no trial after this many steps.
    refining: int = 5000

    @contextmanager
    def share(self, part: float) -> Iterator[Allowance]:
        """Give out a part of what is left, so that a costly forecast leaves some for the next."""
        share = Allowance(self.left * part, self.report, self.refining)
        given = share.left
        yield share
        self.left -= given - share.left

    def note_fault(self, error: Exception) -> None:
        if self.raises:
            raise error
        if self.report is None:
            return
        frame = extract_tb(error.__traceback__)[-1]
        problem = f"a forecast failed with {type(error).__name__}: {error}"
        self.report(f"{Path(frame.filename).name}:{frame.lineno}", problem)


class Roll(NamedTuple):
    die: Die
    #: The trigger that last began, as its owner's id and its name.
    trigger: tuple[str, str]
    #: How many of that die came before it since then.
    place: int
    #: How many earlier rolls matched the fields above. In an effect that ticks, it counts turns.
    nth: int

    @property
    def faces(self) -> int:
        return self.die[1] - self.die[0] + 1 if isinstance(self.die, tuple) else 2

    def likelihood(self, face: int) -> float:
        if isinstance(self.die, tuple):
            return 1 / self.faces
        return self.die / 100 if face else 1 - self.die / 100

    def face_at(self, share: float) -> int:
        """The face at this point, from 0 to 1, of the cumulative distribution."""
        if isinstance(self.die, tuple):
            return int(share * self.faces)
        return share >= self.likelihood(0)


class LoadedDice(Dice):
    """Dice whose results the search chooses. They never touch a run's own generator."""

    def __init__(
        self,
        choose: Chooser,
        most_effort: float = inf,
        most_with_dice: float = inf,
        search: object = None,
    ) -> None:
        super().__init__()
        self._choose, self._most_effort = choose, most_effort
        #: The limit once a die has been thrown, since more trials must then follow.
        self._most_with_dice = min(most_effort, most_with_dice)
        #: Is the same for all the trials of one search, during which the run can't change.
        self.search = search or object()
        self._trigger = "", ""
        self._places: dict[Die, int] = {}
        self._counts: dict[Hashable, int] = {}
        self.thrown: dict[Roll, int] = {}
        #: The steps of work that their trial has done.
        self.effort: float = 0

    def spend(self, steps: float) -> None:
        self.effort += steps
        if self.effort > self._most_effort:
            raise OutOfWorkError

    def begin(self, owner: str, trigger: str) -> None:
        """Note that a trigger begins, so that the same roll can be recognised in each turn."""
        self._trigger, self._places = (owner, trigger), {}

    def _throw(self, die: Die) -> int:
        place = self._places[die] = self._places.get(die, -1) + 1
        roll = die, self._trigger, place
        nth = self._counts[roll] = self._counts.get(roll, -1) + 1
        throw = Roll(die, self._trigger, place, nth)
        face = self.thrown[throw] = self._choose(throw)
        self._most_effort = self._most_with_dice
        self.spend(1)
        return face

    def roll(self, low: int, high: int) -> int:
        return low + self._throw((low, high)) if high > low else low

    def chance(self, percent: float) -> bool:
        return bool(self._throw(percent)) if 0 < percent < 100 else percent > 0

    def random(self) -> float:
        """`uniform` and similar methods call this, when a Python effect uses them."""
        return self.roll(0, _FINEST - 1) / _FINEST

    def _randbelow(self, count: int) -> int:
        """`choice`, `randrange`, `sample` and `shuffle` call this."""
        return self.roll(0, count - 1)


class Range(NamedTuple):
    low: int
    high: int

    @classmethod
    def of(cls, numbers: Iterable[int]) -> Range:
        ordered = sorted(numbers) or [0]
        return cls(ordered[0], ordered[-1])

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


@dataclass(frozen=True, slots=True)
class Outcomes(Generic[T]):
    #: Each can really happen. One that was searched for, as an extreme, has no weight.
    weighted: list[tuple[T, float]]
    #: Whether they are all that can happen.
    is_exact: bool
    #: False if a trial failed or met something unknown, or the work ran out before each face of
    #: each die had been tried.
    is_known: bool = True

    def __iter__(self) -> Iterator[T]:
        return (future for future, _ in self.weighted)

    def percent(self, holds: Callable[[T], object]) -> int:
        """The chance that a test holds: 0 only if it never does, and 100 only if it always does."""
        weights = [weight for future, weight in self.weighted if holds(future)]
        if len(weights) in (0, len(self.weighted)):
            return 100 * bool(weights)
        total = fsum(weight for _, weight in self.weighted)
        return max(1, min(round(100 * fsum(weights) / (total or 1)), 99))


def explore(
    trial: Callable[[LoadedDice], T],
    measure: Callable[[T], float],
    *,
    most: int,
    samples: int,
    is_fatal: Callable[[T], bool] | None = None,
    allowance: Allowance | None = None,
    seeks_rare_death: bool = True,
) -> Outcomes[T]:
    """Try every way that the dice can fall, if there are no more than `most`.

    If not, take `samples` for the chances, and search for the least and the greatest `measure`,
    and, if it `seeks_rare_death`, for a future that `is_fatal`. What was found before the work ran
    out, or before a trial raised an exception, is kept.
    """
    allowance = allowance or Allowance()
    search = _Search(trial, measure, allowance)
    is_known = False
    try:
        # Python's stack is a limit on work too: a long line of effects' sources can fill it.
        with suppress(OutOfWorkError, RecursionError):
            if (all_ways := search.every_way(most)) is not None:
                return Outcomes(all_ways, is_exact=True)
            search.sample(samples)
            search.try_extremes()
            if is_fatal is not None and seeks_rare_death:
                search.hunt(is_fatal, _of_die)
            is_known = True
            for direction in (1, -1):
                search.climb(direction)
            if is_fatal is not None:
                if seeks_rare_death:
                    search.hunt_closely(is_fatal)
                if len({is_fatal(way.future) for way in search.ways}) > 1:
                    search.sample(MOST_FACES, stages=2)
    except UnknownOutcomeError:
        is_known = False
    except Exception as error:
        is_known = False
        allowance.note_fault(error)
    _weigh_by_first_chance(search.ways)
    return Outcomes([(way.future, way.weight) for way in search.ways], False, is_known)


def _weigh_by_first_chance(ways: list[_Way[T]]) -> None:
    """Give each face of the first throw its true weight, if it is a chance, such as that to hit.

    A sample that the allowance cuts short may have too few misses, or none.
    """
    first = next(iter(ways[0].thrown), None) if ways else None
    if first is None or isinstance(first.die, tuple):
        return
    for face in (0, 1):
        alike = [way for way in ways if way.thrown.get(first) == face]
        sampled = [way for way in alike if way.weight] or alike
        for way in sampled:
            way.weight = first.likelihood(face) / len(sampled)


def _of_die(throw: Roll) -> Hashable:
    return throw.die


def _of_roll(throw: Roll) -> Hashable:
    """A key that identifies one of a mod's rolls across turns."""
    return throw.die, throw.trigger, throw.place


def _faces_to_try(throw: Roll) -> list[int]:
    count = min(throw.faces, MOST_FACES)
    return [nth * (throw.faces - 1) // (count - 1) for nth in range(count)]


@dataclass(slots=True)
class _Way(Generic[T]):
    future: T
    thrown: dict[Roll, int]
    weight: float = 0


class _Search(Generic[T]):
    def __init__(
        self, trial: Callable[[LoadedDice], T], measure: Callable[[T], float], allowance: Allowance
    ) -> None:
        self._trial, self._measure, self._allowance = trial, measure, allowance
        #: With little work left, figures get rougher before they become unknown.
        self._stage_effort = min(allowance.refining, allowance.left * _STAGE_SHARE)
        #: If one trial takes more, the search would hardly ever finish, so it stops at once.
        self._trial_effort = max(_SMALL_TRIAL, allowance.left / _FEWEST_TRIALS)
        self._effort: float = 0
        #: Stands for it where it mustn't be kept alive, with all its trials.
        self._token = object()
        self.ways: list[_Way[T]] = []

    @property
    def _is_spent(self) -> bool:
        """Whether the current stage of the search has used its share of the work."""
        return self._effort > self._stage_effort

    def _try(self, choose: Chooser) -> _Way[T]:
        dice = LoadedDice(choose, self._allowance.left, self._trial_effort, self._token)
        try:
            dice.spend(1)
            self.ways.append(_Way(self._trial(dice), dice.thrown))
        finally:
            self._effort += dice.effort
            self._allowance.left -= dice.effort
        return self.ways[-1]

    def _try_with(self, faces: dict[Roll, int]) -> _Way[T]:
        return self._try(lambda throw: faces.get(throw, 0))

    def every_way(self, most: int) -> list[tuple[T, float]] | None:
        """Counts through the faces as an odometer does, the last throw first."""
        faces: dict[Roll, int] = {}
        while len(self.ways) < most and not self._is_spent:
            faces = dict(self._try_with(faces).thrown)
            if prod(throw.faces for throw in faces) > 2 * most:
                return None
            while faces:
                throw, face = faces.popitem()
                if face + 1 < throw.faces:
                    faces[throw] = face + 1
                    break
            else:
                return [
                    (way.future, prod(map(Roll.likelihood, way.thrown, way.thrown.values())))
                    for way in self.ways
                ]
        return None

    def sample(self, count: int, stages: int = 1) -> None:
        """Each throw goes evenly through its faces, so a lone chance comes out nearly right.

        It may take the work of so many `stages`.
        """
        self._effort = (1 - stages) * self._stage_effort
        shuffler, decks = Dice(), dict[Roll, list[int]]()

        def deal_face(throw: Roll) -> int:
            deck = decks[throw] = decks.get(throw) or list(range(count))
            return throw.face_at((deck.pop(shuffler.roll(0, len(deck) - 1)) + 0.5) / count)

        earlier = [way for way in self.ways if way.weight]
        for _ in range(count):
            self._try(deal_face).weight = 1
            # A small sample gives a few faces too much weight, so a later one takes its place.
            if earlier:
                earlier.pop().weight = 0
            if self._is_spent:
                break

    def try_extremes(self) -> None:
        self._try(lambda throw: 0)
        self._try(lambda throw: throw.faces - 1)

    def climb(self, direction: int) -> None:
        """Look for an extreme: set each roll to its lowest and highest, and keep what helps."""

        def height(way: _Way[T]) -> float:
            return direction * self._measure(way.future)

        self._effort = 0
        best, last = max(self.ways, key=height), len(self.ways) + _MOST_CLIMBS
        repeated = [
            die for die, count in Counter(one.die for one in best.thrown).items() if count > 1
        ]
        groups = [[one for one in best.thrown if one.die == die] for die in repeated]
        for group in (*groups, *([throw] for throw in best.thrown)):
            for end in (0, group[0].faces - 1):
                if len(self.ways) >= last or self._is_spent:
                    return
                if any(best.thrown.get(throw) != end for throw in group):
                    faces = best.thrown | dict.fromkeys(group, end)
                    best = max(best, self._try_with(faces), key=height)

    def hunt(self, is_fatal: Callable[[T], bool], group_of: Callable[[Roll], Hashable]) -> None:
        """Give each face in turn to all the rolls of a group, until an outcome is fatal.

        One trial tests a face in every turn. The other throws fall as in the way that had most of
        the group's, so that an early cure doesn't hide a late turn.
        """
        if any(is_fatal(way.future) for way in self.ways):
            return
        bases: dict[Hashable, tuple[tuple[int, float], Roll, _Way[T]]] = {}
        done: set[Hashable] = set()
        seen = 0
        while True:
            for way in self.ways[seen:]:
                members = {group_of(throw): throw for throw in way.thrown}
                harm = self._measure(way.future)
                for group, count in Counter(map(group_of, way.thrown)).items():
                    if group not in done and (
                        group not in bases or (count, harm) > bases[group][0]
                    ):
                        bases[group] = (count, harm), members[group], way
            seen = len(self.ways)
            if not bases:
                return
            group = min(bases, key=lambda one: bases[one][1].faces)
            done.add(group)
            _, member, base = bases.pop(group)
            for face in _faces_to_try(member):
                if is_fatal(self._try(_fixing(group_of, group, face, base.thrown)).future):
                    return

    def hunt_closely(self, is_fatal: Callable[[T], bool]) -> None:
        """Look for a death that needs dice of one kind to show different faces."""
        rolls = {_of_roll(throw): throw.die for way in self.ways for throw in way.thrown}
        if len(rolls) > len(set(rolls.values())):
            self.hunt(is_fatal, _of_roll)
        if any(is_fatal(way.future) for way in self.ways):
            return
        self._effort = 0
        base = max(self.ways, key=lambda way: (len(way.thrown), self._measure(way.future))).thrown
        for faces in chain(_totals(base), _single_changes(base)):
            if self._is_spent or is_fatal(self._try_with(faces).future):
                return


def _fixing(
    group_of: Callable[[Roll], Hashable], group: Hashable, face: int, others: dict[Roll, int]
) -> Chooser:
    return lambda throw: face if group_of(throw) == group else others.get(throw, 0)


def _totals(base: dict[Roll, int]) -> Iterator[dict[Roll, int]]:
    """Each total of the identical dice in one trigger, as of `3d6`, in every turn at once."""
    groups: dict[Hashable, list[Roll]] = {}
    for throw in base:
        groups.setdefault((throw.die, throw.trigger), []).append(throw)
    for throws in groups.values():
        count, top = 1 + max(throw.place for throw in throws), throws[0].faces - 1
        for total in range(1, count * top) if count > 1 and count * top <= MOST_FACES else ():
            yield base | {one: max(0, min(total - one.place * top, top)) for one in throws}


def _single_changes(base: dict[Roll, int]) -> Iterator[dict[Roll, int]]:
    for throw, shown in base.items():
        yield from (base | {throw: face} for face in _faces_to_try(throw) if face != shown)
