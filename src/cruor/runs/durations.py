"""How long a run has lasted, in words."""

from cruor.text.catalog import Text


def clock_time(steps: int, steps_a_second: int) -> str:
    minutes, seconds = divmod(steps // steps_a_second, 60)
    return f"{minutes}:{seconds:02}"


def length_of(turns: int, steps_a_second: int | None, text: Text) -> str:
    """In turns, or in a real-time game in minutes and seconds."""
    if steps_a_second is None:
        return text("end.turns", n=turns)
    return text("title.time", time=clock_time(turns, steps_a_second))
