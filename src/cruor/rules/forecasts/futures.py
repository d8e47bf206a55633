"""Runs a trial once for each way that its dice can fall, or for a fair choice of ways."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import prod
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from cruor.rules.dice import Dice

T = TypeVar("T")
#: What is rolled: a chance in percent, or the two ends of a roll.
Die: TypeAlias = float | tuple[int, int]
#: Gives the face, from 0, of one throw. A chance's faces are "no" and "yes".
Chooser: TypeAlias = "Callable[[Throw], int]"

#: A stage of the search starts no trial after this many steps, so no mod can freeze the screen.
MOST_EFFORT = 5000
_MOST_CLIMBS = 32
_FINEST = 1_000_003


class Throw(NamedTuple):
    die: Die
    #: How many of that die came before it. Unlike its place among all throws, this seldom shifts.
    nth: int

    @property
    def faces(self) -> int:
        return self.die[1] - self.die[0] + 1 if isinstance(self.die, tuple) else 2

    def likelihood(self, face: int) -> float:
        if isinstance(self.die, tuple):
            return 1 / self.faces
        return self.die / 100 if face else 1 - self.die / 100

    def face_at(self, share: float) -> int:
        """The face that lies this far, from 0 to 1, through its likelihoods."""
        if isinstance(self.die, tuple):
            return int(share * self.faces)
        return share >= self.likelihood(0)


class LoadedDice(Dice):
    """They fall as they are told to, and know nothing of any run's generator."""

    def __init__(self, choose: Chooser) -> None:
        super().__init__()
        self._choose = choose
        self._counts: dict[Die, int] = {}
        self.thrown: dict[Throw, int] = {}
        #: The steps of work done with them. A trial adds its own.
        self.effort: float = 0

    def _throw(self, die: Die) -> int:
        nth = self._counts[die] = self._counts.get(die, -1) + 1
        throw = Throw(die, nth)
        face = self.thrown[throw] = self._choose(throw)
        self.effort += 1
        return face

    def roll(self, low: int, high: int) -> int:
        return low + self._throw((low, high)) if high > low else low

    def chance(self, percent: float) -> bool:
        return bool(self._throw(percent)) if 0 < percent < 100 else percent > 0

    def random(self) -> float:
        """What a Python effect reaches through `choice`, `uniform` and the like."""
        return self.roll(0, _FINEST - 1) / _FINEST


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
class Futures(Generic[T]):
    #: Each can really happen. One that was searched for, as an extreme, has no weight.
    weighted: list[tuple[T, float]]
    #: Whether they are all that can happen.
    is_exact: bool

    def __iter__(self) -> Iterator[T]:
        return (future for future, _ in self.weighted)

    def percent(self, holds: Callable[[T], object]) -> int:
        """It is 0 only if it holds in none, and 100 only if it holds in all."""
        weights = [weight for future, weight in self.weighted if holds(future)]
        if len(weights) in (0, len(self.weighted)):
            return 100 * bool(weights)
        total = sum(weight for _, weight in self.weighted)
        return max(1, min(round(100 * sum(weights) / (total or 1)), 99))


def explore(
    trial: Callable[[LoadedDice], T], measure: Callable[[T], float], *, most: int, samples: int
) -> Futures[T]:
    """Try every way, if there are at `most` so many.

    If not, take `samples` for the chances, and search for the least and the greatest `measure`.
    If a trial raises an exception, as someone's Python effect may, nothing is foreseen.
    """
    search = _Search(trial, measure)
    try:
        if (all_ways := search.every_way(most)) is not None:
            return Futures(all_ways, is_exact=True)
        search.sample(samples)
        for direction in (1, -1):
            search.climb(direction)
    except Exception:
        # It hasn't happened yet, and may never. If it does, the real run will report it.
        return Futures([], is_exact=False)
    return Futures([(way.future, way.weight) for way in search.ways], is_exact=False)


@dataclass(slots=True)
class _Way(Generic[T]):
    future: T
    thrown: dict[Throw, int]
    weight: float = 0


class _Search(Generic[T]):
    def __init__(self, trial: Callable[[LoadedDice], T], measure: Callable[[T], float]) -> None:
        self._trial, self._measure = trial, measure
        self._effort: float = 0
        self.ways: list[_Way[T]] = []

    @property
    def _is_spent(self) -> bool:
        return self._effort > MOST_EFFORT

    def _try(self, choose: Chooser) -> _Way[T]:
        dice = LoadedDice(choose)
        self.ways.append(_Way(self._trial(dice), dice.thrown))
        self._effort += dice.effort
        return self.ways[-1]

    def _try_with(self, faces: dict[Throw, int]) -> _Way[T]:
        return self._try(lambda throw: faces.get(throw, 0))

    def every_way(self, most: int) -> list[tuple[T, float]] | None:
        """Counts through the faces as an odometer does, the last throw first."""
        faces: dict[Throw, int] = {}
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
                    (way.future, prod(map(Throw.likelihood, way.thrown, way.thrown.values())))
                    for way in self.ways
                ]
        return None

    def sample(self, count: int) -> None:
        """Each throw goes evenly through its faces, so a lone chance comes out nearly right."""
        self._effort = 0
        shuffler, decks = Dice(), dict[Throw, list[int]]()

        def deal(throw: Throw) -> int:
            deck = decks[throw] = decks.get(throw) or list(range(count))
            return throw.face_at((deck.pop(shuffler.roll(0, len(deck) - 1)) + 0.5) / count)

        for _ in range(count):
            self._try(deal).weight = 1
            if self._is_spent:
                break
        self._try(lambda throw: 0)
        self._try(lambda throw: throw.faces - 1)

    def climb(self, direction: int) -> None:
        """A high roll may do more harm or less, so turn each to either end, and keep what gains."""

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
                faces = best.thrown | dict.fromkeys(group, end)
                if faces != best.thrown and len(self.ways) < last and not self._is_spent:
                    best = max(best, self._try_with(faces), key=height)
