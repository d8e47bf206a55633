"""Limits on the work that content can cause.

A chain is the triggers that one cause sets off, such as thorns against thorns. Its depth and its
length are limited. All the chains of one command also share a budget of work, so that many
costly causes can't add up to a freeze. Work is counted, never timed, so a run stays repeatable.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeAlias

from cruor.rules.limits import MAX_CHAIN_DEPTH, MAX_CHAIN_WORK, MAX_COMMAND_WORK, MAX_OPEN_LISTS

_STEPS_FOR_ONE_CHAIN = MAX_COMMAND_WORK // 2


class Owner(Protocol):
    """A definition that causes work: one with triggers, a formula or a script."""

    @property
    def id(self) -> str: ...

    @property
    def place(self) -> str: ...


#: One running trigger: its owner, and its name.
Link: TypeAlias = tuple[Owner, str]


class _Budget:
    """The work of one command, by the definition that started it."""

    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps
        #: The steps that each definition has used, by id. The payer's latest aren't counted yet.
        self.used: defaultdict[str | None, int] = defaultdict(int)
        #: The definition that is being charged, and the steps that it was allowed.
        self.payer: Owner | None = None
        self.payer_id: str | None = None
        self.allowed = steps


class Chain:
    """The triggers that are running inside each other, and the work that they have done."""

    __slots__ = ("_budget", "_report", "_steps_left", "links", "open_lists", "work")

    def __init__(self, report: Callable[[str, str], None]) -> None:
        self._report = report
        #: The running triggers, outermost first.
        self.links: tuple[Link, ...] = ()
        self.open_lists = 0
        self.work = 0
        self._budget: _Budget | None = None
        #: The steps left to the definition that is being charged.
        self._steps_left = _STEPS_FOR_ONE_CHAIN

    @contextmanager
    def command(self, steps: int = MAX_COMMAND_WORK) -> Iterator[None]:
        """Everything in this block shares one budget. Outside one, each chain has its own.

        Nothing is carried from one command to the next, so there is nothing to save. A block
        inside another shares the outer one's budget.
        """
        if self._budget is not None:
            yield
            return
        self._budget, self._steps_left = _Budget(steps), steps
        try:
            yield
        finally:
            self._budget = None

    def enter(self, link: Link) -> bool:
        """Whether one more trigger may run. If so, the caller restores `links` afterwards."""
        if not self.links:
            self.work = 0
            if self._budget is None:
                self._steps_left = _STEPS_FOR_ONE_CHAIN
            elif not self.afford(link[0], 1):
                return False
        elif len(self.links) >= MAX_CHAIN_DEPTH:
            self._warn(f"{MAX_CHAIN_DEPTH} triggers deep")
            return False
        elif not self.spend(1):
            return False
        self.links += (link,)
        return True

    def open_list(self) -> bool:
        """Whether one more nested action list may run. If so, the caller lowers `open_lists`."""
        if self.open_lists >= MAX_OPEN_LISTS:
            self._warn(f"{MAX_OPEN_LISTS} lists deep")
            return False
        self.open_lists += 1
        return True

    def spend(self, work: int) -> bool:
        """Whether the chain, and the command, have room for this many more triggers or targets."""
        self.work += work
        if self.work <= MAX_CHAIN_WORK or not self.links:
            return self.charge(work)
        self._warn(f"{MAX_CHAIN_WORK} steps of work")
        return False

    def afford(self, owner: Owner, steps: int) -> bool:
        """Like `charge`. If no trigger is running, the work is charged to `owner`.

        An owner gets at most half of what remains, so a costly one doesn't stop the cheap ones.
        """
        budget = self._budget
        if budget is not None and owner is not budget.payer and not self.links:
            spent = budget.allowed - self._steps_left
            budget.left -= spent
            budget.used[budget.payer_id] += spent
            budget.payer, budget.payer_id = owner, owner.id
            self._steps_left = budget.allowed = (budget.left - budget.used[budget.payer_id]) // 2
        return self.charge(steps)

    def charge(self, steps: int) -> bool:
        """Count work against the command's budget, and return whether it may be done."""
        if steps <= self._steps_left:
            self._steps_left -= steps
            return True
        budget = self._budget
        payer = self.links[0][0] if self.links else None if budget is None else budget.payer
        if payer is None:
            return True
        self._steps_left = min(self._steps_left, 0)
        self._report(
            payer.place,
            f"'{payer.id}' was cut short: it takes too much of the "
            f"{budget.steps if budget else MAX_COMMAND_WORK:,} steps of work that one turn has. "
            "Give it fewer repeats, dice, targets or copies.",
        )
        return False

    def _warn(self, limit: str) -> None:
        place = self.links[-1][0].place
        steps = dict.fromkeys(f"{owner.id}.{trigger}" for owner, trigger in self.links)
        self._report(place, f"a chain was stopped at {limit}: {' > '.join(steps)}, over and over")
