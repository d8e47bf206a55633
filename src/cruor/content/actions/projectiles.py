"""The verbs `shoot` and `move`, which launch projectiles."""

from copy import copy

from cruor.content.actions.verb import BoundVerb, Party, Verb
from cruor.content.formulas import AMOUNT, Constant
from cruor.content.shapes import Choice, Key, MapOf, Record, Reference, Shape, Values, Whole
from cruor.content.shapes.common import ID, TAG_FILTER
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.rules.creature import Creature
from cruor.rules.definitions import ItemKind
from cruor.rules.limits import MAX_RADIUS, bounded, whole
from cruor.rules.projectiles.flight import Flight, Launch
from cruor.rules.projectiles.geometry import Line
from cruor.rules.projectiles.projectile import MAX_ARC, Load, Transfer
from cruor.rules.projectiles.throwing import STOPPERS, course
from cruor.rules.projectiles.transfers import transfer
from cruor.rules.scope import Actions, Scope
from cruor.rules.world import Cell

_OF_MOVE = {
    "arc": Key(Whole(-MAX_ARC, MAX_ARC), "The move's own arc, which only a straight flight uses."),
    "rise": Key(Whole(-MAX_RADIUS, MAX_RADIUS), "How many cells higher it ends than it began."),
    "variables": Key(MapOf(ID, AMOUNT), "Values for the projectile's variables."),
}


def in_flight(site: Site) -> Site:
    """Returns a site where formulas can use `flight`, and which records the variables they read."""
    return site.having(asked=set())


def after_flight(actions: Shape[Actions]) -> Shape[tuple[Actions, frozenset[str]]]:
    """Wraps an action list so that it can use `flight`.

    The shape reads as a pair: the actions, and the flight variables that they read.
    """
    return actions.then(lambda run, node, site: (run, frozenset(site.asked or ()))).within(
        in_flight
    )


def _launch(values: Values, scope: Scope, asked: frozenset[str] = frozenset()) -> Launch:
    variables = {name: bounded(value(scope)) for name, value in values.get("variables", {}).items()}
    return Launch(scope.bearer, getattr(scope, "event", None), variables, asked)


def _shot_origin(scope: Scope) -> Cell | None:
    """Returns the cell where a shot starts.

    A shot triggered by another starts at that one's position, so that a bolt can chain from target
    to target.
    """
    flight: Flight | None = getattr(scope, "flight", None)
    cell = None if flight is None else flight.launch_cell
    return cell or scope.ctx.world.position(scope.bearer)


def _shoot(values: Values, node: Node, site: Site) -> BoundVerb:
    projectiles = site.linker.rulebook.projectiles
    on_arrival, asked = values.get("on_arrival", (None, frozenset()))
    stopped_by = values.get("stopped_by", STOPPERS[0])
    shape = {key: values[key] for key in ("arc", "rise") if key in values}

    def shoot(scope: Scope) -> int:
        ctx, origin, aim = scope.ctx, _shot_origin(scope), scope.target_cell()
        # With no map, or with the two on different maps, the path is empty but the shot still hits.
        line, goal = Line((0, 0), (0, 0)), (0, 0)
        if origin is not None and aim is not None:
            line, goal = course(scope.bearer, origin, aim, ctx, stopped_by)
        projectile, launch = projectiles[values["projectile"]], _launch(values, scope, asked)
        arrival = copy(scope)
        arrival.flight = Flight(projectile, line, goal, launch, ctx, **shape)
        if not ctx.chain.spend(len(arrival.flight.cells)):
            return 0
        arrival.flight.fly()
        if line.length:
            arrival.aim_at(goal)
            if goal == origin:
                # It landed on the shooter's own cell, and must not hit the shooter.
                arrival.target, arrival.cell = None, goal
        is_hit = arrival.target is not None and arrival.target.is_alive
        if hasattr(scope, "shots"):
            scope.shots.append(arrival.target if is_hit else None)
        if on_arrival is not None:
            on_arrival(arrival)
        return is_hit

    return shoot


def _move(values: Values, node: Node, site: Site) -> BoundVerb:
    delay, flyers = values.get("delay", Constant(0)), values.get("flight_for")
    if "items" not in values and "creature" not in values:
        raise site.fault(node.place, "'move' needs 'items' or 'creature'")
    if "projectile" in values and isinstance(delay, Constant) and delay.value >= 1:
        cure = "To make a shot wait, delay whatever fires it."
        site.linker.faults.warn(node.place, "a move with a delay gets no flight", cure)
    projectiles, party = site.linker.rulebook.projectiles, values.get("destination", "bearer")
    shape = {key: values[key] for key in ("arc", "rise") if key in values}

    def load(thing: Creature | ItemKind, origin: Cell, count: int = 1) -> Load:
        flies = "projectile" in values and (flyers is None or flyers.matches(thing.tags))
        return Load(thing, origin, count, projectiles[values["projectile"]] if flies else None)

    def move(scope: Scope) -> int:
        ctx, cell, loads = scope.ctx, scope.target_cell(), []
        if "items" in values and cell is not None:
            wanted = [item for item in ctx.items_on(cell) if values["items"].matches(item.tags)]
            loads += [load(item.kind, cell, item.count) for item in wanted]
        creature = getattr(scope, values["creature"]) if "creature" in values else None
        if creature is not None and (origin := ctx.world.position(creature)) is not None:
            loads.append(load(creature, origin))
        goal = getattr(scope, party) or (cell if party == "target" else None)
        if goal is None:
            return 0
        whole_move = Transfer(tuple(loads), goal, scope.bearer, whole(delay(scope)), **shape)
        return transfer(whole_move, ctx, _launch(values, scope))

    return move


def verbs(actions: Shape[Actions]) -> list[Verb]:
    """Returns the verbs. `actions` is passed in because its own module imports this one."""
    shot = {
        "projectile": Key(Reference("projectile"), "What flies.", required=True),
        "on_arrival": Key(
            after_flight(actions),
            "What it does. The actions are aimed at the creature or the cell that it reaches.",
        ),
        "stopped_by": Key(
            Choice("side", STOPPERS), "Who stops it by standing in the way. By default `enemies`."
        ),
    }
    move = {
        "items": Key(TAG_FILTER, "Which of the items on the target's cell to take."),
        "creature": Key(Party(), "Whom to take. It counts as a teleport."),
        "destination": Key(Party(), "Where to. By default the bearer, who may catch the items."),
        "delay": Key(AMOUNT, "The turns until it happens. A delayed move gets no flight."),
        "projectile": Key(Reference("projectile"), "The flight to give it."),
        "flight_for": Key(TAG_FILTER, "Which of the things get the flight. By default all."),
    }
    return [
        Verb(
            "shoot",
            "Send a projectile from the bearer at the target. With no map it arrives at once.",
            Record(shot | _OF_MOVE, main="projectile"),
            _shoot,
            result="1 if it reached a creature",
        ),
        Verb(
            "move",
            "Take items or a creature to another cell, over whatever is between.",
            Record(move | _OF_MOVE),
            _move,
            result="how many things it took",
        ),
    ]
