"""One step of a test: how it is read, and whom it is about."""

from dataclasses import dataclass
from typing import Any

from cruor.content.faults import Fault, Place, RejectedError
from cruor.content.nodes import MapNode, Node
from cruor.content.shapes import (
    Key,
    Record,
    Schema,
    Shape,
    Values,
)
from cruor.content.site import Site
from cruor.rules.turns import Outcome
from cruor.tools.testing.shapes import CELL, CreatureName
from cruor.tools.testing.stage import FailedTestError, Stage
from cruor.tools.testing.step_kinds import KINDS, Parties

OPTIONS = {
    "to": Key(CreatureName(), "Whom it is done to. By default, the first creature."),
    "by": Key(CreatureName(), "Who does it, or is its source."),
    "of": Key(CreatureName(), "Whom `expect` is about. By default, the first creature."),
    "cell": Key(CELL, "The cell that the step is about. By default, the creature's."),
}


@dataclass(frozen=True, slots=True)
class Step:
    name: str
    value: Any
    options: Values
    place: Place

    def run(self, stage: Stage) -> None:
        first = next(iter(stage.creatures.values()))
        named = {
            option: stage.creature(name, self.place)
            for option, name in self.options.items()
            if option != "cell"
        }
        target, by = named.get("to") or named.get("of") or first, named.get("by")
        cell = self.options.get("cell") or stage.level.positions[target]
        width, height = stage.level.width, stage.level.height
        if cell[0] >= width or cell[1] >= height:
            problem = f"{list(cell)} is off the map, which ends at {[width - 1, height - 1]}"
            raise FailedTestError([Fault(self.place, problem)])
        parties = Parties(stage, target, by or first, by, cell, self.place)
        result = KINDS[self.name].run(self.value, parties)
        if self.name != "expect":
            stage.result = result.value if isinstance(result, Outcome) else result


class _StepShape(Shape[Step]):
    title = "a step, such as 'tick: 1'"
    record = Record({name: kind.key for name, kind in KINDS.items()} | OPTIONS)

    def read(self, node: Node, site: Site) -> Step:
        if not isinstance(node, MapNode):
            raise self.mismatch(node, site, f"The steps: {', '.join(KINDS)}.")
        values = self.record.read(node, site)
        names = [name for name in node.keys if name in KINDS]
        if len(names) != 1 and node.keys.keys() <= self.record.keys.keys():
            problem = f"a step does one thing, not {len(names)}"
            raise site.fault(node.place, problem, "Start each step with its own '- '.")
        if values.keys() != node.keys.keys():
            raise RejectedError
        name, value = names[0], values.pop(names[0])
        for option in values.keys() - set(KINDS[name].options):
            cure = f"It takes: {', '.join(KINDS[name].options) or 'nothing else'}."
            site.fault(node.keys[option].place, f"'{name}' takes no '{option}'", cure)
        return Step(name, value, values, node.place)

    def schema(self, definitions: Schema) -> Schema:
        return self.record.schema(definitions)


STEP = _StepShape()
