"""The daily run: every player gets the same seed on the same date in UTC."""

from dataclasses import replace
from datetime import UTC, datetime

from cruor.runs.game import Start


def today() -> str:
    """Returns the date in UTC, as in 2027-01-31."""
    return datetime.now(UTC).date().isoformat()


def as_daily(start: Start, date: str) -> Start:
    """Returns the start as a date's daily run. Its seed is the date's digits."""
    return replace(start, seed=int(date.replace("-", "")), daily=date)
