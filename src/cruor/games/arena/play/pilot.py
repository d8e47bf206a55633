"""A pilot: a script with a name."""

from dataclasses import dataclass, field
from functools import lru_cache

from cruor.content.faults import Faults, Source
from cruor.content.scripts import compile_script
from cruor.games.arena.cockpit import PILOT
from cruor.script.program import Script


@dataclass(frozen=True, slots=True)
class Pilot:
    name: str
    text: str
    script: Script = field(compare=False, repr=False)


def compile_pilot(name: str, source: Source, faults: Faults) -> Pilot | None:
    """None if it has faults other than warnings."""
    script = compile_script(source, PILOT, faults)
    return None if script is None else Pilot(name, source.text, script)


@lru_cache(maxsize=64)
def pilot_from_text(name: str, text: str) -> Pilot:
    """For a text that was sound when it was last read. Raises ValueError if it isn't."""
    faults = Faults()
    pilot = compile_pilot(name, Source(name, text), faults)
    if pilot is None:
        raise ValueError(f"the pilot has a fault: {faults.errors[0].headline}")
    return pilot
