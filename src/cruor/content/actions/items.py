"""Verbs for items and abilities, and the option `each_item`, which chooses the current `item`."""

from dataclasses import replace

from cruor.content.actions.verb import BoundVerb, CreatureVerb, Party, Verb, on_the_living
from cruor.content.formula_names import ELSEWHERE
from cruor.content.formulas import AMOUNT, Constant, limited
from cruor.content.shapes import Choice, Key, Record, Reference, Schema, Shape, Truth, Values
from cruor.content.shapes.common import TAG_FILTER
from cruor.content.site import Site
from cruor.content.vocabulary import tags_and_slot
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import Node, keys_of
from cruor.rules.affixes import add_affix, roll_nearest_affix
from cruor.rules.creature import Creature
from cruor.rules.inventory import Item, make_items
from cruor.rules.items import cell_under, change_item, give_item, reforge, remove_item
from cruor.rules.limits import MAX_ITEMS, MAX_UPGRADE, MAX_VALUE, whole
from cruor.rules.loot import choose_kind
from cruor.rules.scope import Scope, run_actions
from cruor.rules.tags import ITEM, TagFilter

_GROUND = "ground"


def _need_item(value: object, node: Node, site: Site) -> object:
    if "item" not in site.extras and site.variables is None:
        raise site.fault(node.place, "there is no 'item' here", ELSEWHERE["item"])
    return value


class _TagsOrSlots(Shape[TagFilter]):
    """A tag filter that also takes the names of slots."""

    title = "filter, which can name slots"

    def read(self, node: Node, site: Site) -> TagFilter:
        names = site.linker.names
        known = names.copy()
        known["tag"] = names["tag"] | names["slot"]
        return TAG_FILTER.read(node, site.having(linker=replace(site.linker, names=known)))

    def schema(self, definitions: Schema) -> Schema:
        return TAG_FILTER.schema(definitions)


class IdOrTag(Reference):
    """The id of an item or a monster, or a tag that stands for a random one with it."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self._of = kind
        self.title = f"{self.title} or tag"

    def read(self, node: Node, site: Site) -> str:
        name, linker = self.scalar(node, site).text, site.linker
        if name in linker.names[self._of] or not linker.tagged.get((self._of, name)):
            return super().read(node, site)
        linker.offer_text(f"{self._of}.{name}")
        for id in linker.tagged[self._of, name]:
            linker.users[id].add(site.id)
        return name


ITEM_OR_TAG = IdOrTag("item")
ITEM_FILTER = _TagsOrSlots()
THE_ITEM = Choice("value", ["item"]).then(_need_item)

SELECTION = Record(
    {
        "with": Key(
            ITEM_FILTER, "The items' ids, tags or slots, or those of their effects.", required=True
        ),
        "where": Key(
            Choice("place", ("worn", "carried", _GROUND)),
            "Only those that it wears, or only those in its inventory; or those on its cell.",
        ),
        "unknown": Key(
            Truth(), "If true, only those whose kind or affixes are yet to be identified."
        ),
        "order": Key(Choice("order", ("first", "random")), "Which come first."),
        "at_most": Key(AMOUNT, "How many to take. A stack counts as one."),
    },
    main="with",
)


def for_each_item(run: BoundVerb, selection: Values) -> BoundVerb:
    def each(scope: Scope) -> int:
        total, outer = 0, getattr(scope, "item", None)
        try:
            for item in _selected(selection, scope):
                if not scope.ctx.chain.spend(1):
                    break
                scope.item = item
                total += run(scope) or 0
        finally:
            scope.item = outer  # type: ignore[assignment]
        return total

    return each


def _selected(selection: Values, scope: Scope) -> list[Item]:
    where, target, cell = selection.get("where"), scope.target, scope.target_cell()
    if where == _GROUND:
        items = [] if cell is None else list(scope.ctx.items_on(cell))
    else:
        items = [] if target is None else target.items
        items = [item for item in items if where is None or item.is_worn == (where == "worn")]
    items = [item for item in items if selection["with"].matches(tags_and_slot(item))]
    if selection.get("unknown"):
        items = [item for item in items if not scope.ctx.game.is_known(item)]
    most = max(whole(selection["at_most"](scope)), 0) if "at_most" in selection else len(items)
    if selection.get("order") == "random":
        counts = range(len(items), max(len(items) - most, 0), -1)
        return [items.pop(scope.ctx.rng.roll(1, left) - 1) for left in counts]
    return items[:most]


def on_item_or_target(run: CreatureVerb) -> BoundVerb:
    """Wraps a verb that acts on the current item, which may lie on a bare cell."""
    return lambda scope: run(scope, scope.target or scope.bearer)


def _check_item_or_ability(values: Values, node: Node, site: Site) -> None:
    given = set(keys_of(node)) or values.keys()
    if len(given & {"item", "ability"}) != 1:
        raise site.fault(node.place, "this needs either 'item' or 'ability'", "Give just one.")
    if "ability" in given and (extra := sorted(given - {"ability"})):
        raise site.fault(node.place, f"'{extra[0]}' is only for an item", "Leave it out.")
    if not values.keys() & {"item", "ability"}:
        # Its value has been reported already.
        raise RejectedError


def _give(values: Values, node: Node, site: Site) -> BoundVerb:
    _check_item_or_ability(values, node, site)
    if "ability" in values:
        return _learn(values["ability"], has_it=True)
    count, upgrade = values.get("count", Constant(1)), values.get("upgrade", Constant(0))

    def give(scope: Scope) -> int:
        kind = choose_kind(values["item"], site.linker.rulebook.items, scope.ctx)
        target, cell = scope.target, scope.cell
        most = MAX_ITEMS if kind.effects or kind.charges else MAX_VALUE
        items = make_items(kind, min(whole(count(scope)), most))
        given = sum(item.count for item in items)
        for item in items:
            item.put("upgrade", upgrade(scope))
            if target is not None and target.is_alive:
                scope.ctx.tell(target, "pack.receives", items=(item.counted_name,))
                give_item(target, item, scope.ctx)
            elif (spot := cell or scope.target_cell()) and scope.ctx.world.is_open(spot):
                scope.ctx.put_down(item, spot)
            else:
                return 0
        return given

    return give


def _learn(ability: str, *, has_it: bool) -> BoundVerb:
    def learn(scope: Scope, target: Creature) -> int:
        target.learned[ability] = has_it
        return 1

    return on_the_living(learn)


def _take(values: Values, node: Node, site: Site) -> BoundVerb:
    _check_item_or_ability(values, node, site)
    if "ability" in values:
        return _learn(values["ability"], has_it=False)
    which, receiver = values["item"], values.get("give_to")
    is_current = which.wanted == {ITEM}
    if is_current:
        _need_item(None, node, site)

    def take(scope: Scope) -> int:
        if is_current:
            items = [scope.current_item] if scope.current_item else []
        else:
            carried = scope.target.inventory if scope.target else ()
            items = [item for item in carried if which.matches(tags_and_slot(item))]
        wanted = left = max(whole(values.get("count", Constant(1))(scope)), 0)
        for item in items:
            if left > 0:
                left -= _take_item(item.current, left, receiver, scope)
        return wanted - left

    return take


def _take_item(item: Item, count: int, receiver: str | None, scope: Scope) -> int:
    ctx, owner = scope.ctx, item.owner
    cell = cell_under(item, scope) if owner is None else ctx.world.position(owner)
    if owner is not None:
        taken = remove_item(item, count, ctx)
        ctx.tell(owner, "pack.loses", items=(taken.counted_name,))
    elif cell is not None:
        taken = ctx.take_up(item, count, cell)
    else:
        return 0
    count = taken.count
    creature: Creature | None = None if receiver in (None, _GROUND) else getattr(scope, receiver)
    if creature is not None and creature.is_alive:
        give_item(creature, taken, ctx)
    elif receiver is not None and cell is not None:
        ctx.put_down(taken, cell)
    return count


def _activate(trigger: str, node: Node, site: Site) -> BoundVerb:
    def activate(scope: Scope) -> int:
        item = scope.current_item
        actions = None if item is None else getattr(item.kind, trigger)
        # An `on_throw` that reads its flight can't run without one.
        if item is None or actions is None or (trigger == "on_throw" and item.kind.asked):
            return 0
        inner = Scope(scope.ctx, item.kind, scope.bearer, scope.bearer, scope.target)
        inner.item, inner.target, inner.cell = item, scope.target, scope.cell
        scope.ctx.game.identify(item)
        run_actions(actions, inner, trigger)
        return 1

    return activate


def _identify(is_meant: bool, node: Node, site: Site) -> BoundVerb:
    def identify(scope: Scope) -> int:
        item = scope.current_item
        return is_meant and item is not None and scope.ctx.game.identify(item)

    return identify


def _reforge(which: TagFilter, node: Node, site: Site) -> BoundVerb:
    _need_item(None, node, site)

    def run(scope: Scope) -> int:
        item = scope.current_item
        if item is None or item.owner is None:
            return 0
        return reforge(item.owner, item, which, scope.ctx)

    return run


def _affix(values: Values, node: Node, site: Site) -> BoundVerb:
    def affix(scope: Scope, target: Creature) -> int:
        ctx, depth = scope.ctx, max(scope.ctx.world.depth, 1)

        def roll(bearer: Item | Creature) -> bool:
            rulebook = site.linker.rulebook
            rolled = roll_nearest_affix(bearer, rulebook, depth, ctx.rng, values["pool"])
            return rolled is not None and add_affix(bearer, rolled, ctx)

        return change_item(scope, roll) if "bearer" in values else roll(target)

    return on_item_or_target(affix) if "bearer" in values else on_the_living(affix)


_COUNT = Key(AMOUNT.then(limited(0, MAX_VALUE, "a count")), "How many. By default 1.")

VERBS = [
    Verb(
        "give",
        "Give the target new items, or a permanent ability. If the target is an empty cell, the "
        "items are put there.",
        Record(
            {
                "item": Key(ITEM_OR_TAG, "Which kind of item. A tag gives a random one."),
                "count": _COUNT,
                "upgrade": Key(
                    AMOUNT.then(limited(-MAX_UPGRADE, MAX_UPGRADE, "an upgrade level")),
                    "Their upgrade level.",
                ),
                "ability": Key(Reference("ability"), "The ability, in place of an item."),
            },
            main="item",
        ),
        _give,
        result="how many were given",
    ),
    Verb(
        "take",
        "Take items or an ability away. No trigger can stop it.",
        Record(
            {
                "item": Key(
                    ITEM_FILTER, "Those in the target's inventory with these tags; or `item`."
                ),
                "count": _COUNT,
                "give_to": Key(
                    Party(also=[_GROUND]),
                    "Who gets them, or `ground`. By default they are destroyed.",
                ),
                "ability": Key(Reference("ability"), "The ability, in place of an item."),
            },
            main="item",
        ),
        _take,
        result="how many were taken",
    ),
    Verb(
        "activate",
        "Run the `on_use` or the `on_throw` of `item` at the target. It costs nothing.",
        Choice("trigger of an item", ("on_use", "on_throw")).then(_need_item),
        _activate,
        result="1 if it has one",
    ),
    Verb(
        "identify",
        "Reveal the kind and the affixes of `item`: `identify: true`.",
        Truth().then(_need_item),
        _identify,
        result="1 if that was news",
    ),
    Verb(
        "reforge",
        "The owner of `item` puts it on, and no trigger can stop that. It swaps upgrade levels, "
        "and the effects with these tags, with the item that it replaces.",
        TAG_FILTER,
        _reforge,
        result="1 if it replaced one",
    ),
    Verb(
        "affix",
        "Give the target a random affix, by the weights for the nearest depth that has any.",
        Record(
            {
                "pool": Key(TAG_FILTER, "Which affixes may come, by id or tag.", required=True),
                "bearer": Key(
                    THE_ITEM,
                    "With `bearer: item`, the affix goes on the current `item` and not on the "
                    "target.",
                ),
            },
            main="pool",
        ),
        _affix,
        result="1 if one took hold",
    ),
]
