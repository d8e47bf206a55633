"""Stops triggers that set each other off, such as thorns against thorns."""

from collections.abc import Callable
from typing import Protocol

from cruor.rules.limits import MAX_CHAIN_DEPTH, MAX_CHAIN_WORK, MAX_OPEN_LISTS


class Owner(Protocol):
    """A definition that has triggers."""

    @property
    def id(self) -> str: ...

    @property
    def place(self) -> str: ...


class Chain:
    """The triggers that are running inside each other, and the work that they have done."""

    __slots__ = ("_report", "links", "open_lists", "work")

    def __init__(self, report: Callable[[str, str], None]) -> None:
        self._report = report
        self.links: list[tuple[Owner, str]] = []
        self.open_lists = 0
        self.work = 0

    def enter(self, owner: Owner, trigger: str) -> bool:
        """Whether one more trigger may run. If so, the caller pops its link afterwards."""
        if not self.links:
            self.work = 0
        elif len(self.links) >= MAX_CHAIN_DEPTH:
            self._warn(f"{MAX_CHAIN_DEPTH} triggers deep")
            return False
        elif not self.spend(1):
            return False
        self.links.append((owner, trigger))
        return True

    def open_list(self) -> bool:
        """Whether one more inner list of actions may run. If so, the caller counts it off again."""
        if self.open_lists >= MAX_OPEN_LISTS:
            self._warn(f"{MAX_OPEN_LISTS} lists deep")
            return False
        self.open_lists += 1
        return True

    def spend(self, work: int) -> bool:
        """Whether there is room for this much more work."""
        self.work += work
        if self.work <= MAX_CHAIN_WORK or not self.links:
            return True
        self._warn(f"{MAX_CHAIN_WORK} steps of work")
        return False

    def _warn(self, limit: str) -> None:
        place = self.links[-1][0].place
        steps = dict.fromkeys(f"{owner.id}.{trigger}" for owner, trigger in self.links)
        self._report(place, f"a chain was stopped at {limit}: {' > '.join(steps)}, over and over")
