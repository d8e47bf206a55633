"""The part of a terminal that differs between systems."""

from typing import Protocol


class Device(Protocol):
    """Once the terminal has gone, `take`, `receive` and `send` raise OSError."""

    def take(self) -> bool:
        """Have keys arrive one by one, unechoed. False if a signal came first."""

    def release(self) -> None:
        """Undo `take`."""

    def claim_mouse(self, is_wanted: bool) -> None:
        """Do what the system needs, besides escape codes, to report the mouse; until `release`."""

    def receive(self, timeout: float | None) -> str:
        """What has been typed. It may answer early with nothing, and does so after a signal."""

    def send(self, text: str) -> None: ...

    def suspend(self, *, whole_job: bool) -> None:
        """Stop until the shell says to go on, where the system has such a thing."""

    def close(self) -> None: ...
