"""The `items` and `abilities` sections."""

from contextlib import suppress
from dataclasses import replace

from cruor.content.actions.lists import ACTIONS
from cruor.content.actions.projectiles import after_flight
from cruor.content.actions.targeting import area_of
from cruor.content.explain.traversal import paths_in
from cruor.content.formulas import ADVICE
from cruor.content.provenance import source_of
from cruor.content.sections.section import Section
from cruor.content.shapes import Choice, Key, Record, Reference, Truth, Values, Whole
from cruor.content.shapes.common import COLOUR, FOUND, GLYPH, NUMBERS, STATS, TAGS, few_names
from cruor.content.site import Site
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import Node, child
from cruor.rules.definitions import SLOTS, Ability, Item
from cruor.rules.events import TRIGGERS
from cruor.rules.limits import MAX_RADIUS
from cruor.rules.scope import Actions

_TAGS = Key(TAGS, "What kind of thing it is. Its id is a tag too.")


def _enter_usable(node: Node, site: Site) -> Site:
    """Brings an item's or an ability's `numbers` and `source` into scope."""
    numbers = {}
    if given := child(node, "numbers"):
        few_names(given, site)
        with suppress(RejectedError):
            numbers = NUMBERS.shape.read(given, site)
    return replace(site, numbers=numbers, parties=site.with_parties("source"))


def _with_other(site: Site) -> Site:
    return replace(site, parties=site.with_parties("other"))


_WHEN = Key(
    ADVICE.within(_with_other),
    "Tells monsters and bots when it is worth using. `other` is its target, or the nearest foe.",
)


def _common(values: Values, node: Node, site: Site) -> Values:
    tags = values.get("tags", frozenset()) | {site.id}
    return {**values, "id": site.id, "place": str(node.place), "tags": tags}


def _attack_radius(actions: Actions | None) -> int | None:
    """The widest area in which the actions attack: 0 for just their target, None for no attack."""
    radii = []
    for path in paths_in(actions):
        if path[-1].verb == "attack":
            aims = (source_of(action.options.get("to")) for action in path)
            radii.append(sum(area_of(aim).farthest for aim in aims if isinstance(aim, dict)))
    return min(int(max(radii)), MAX_RADIUS) if radii else None


def _item(values: Values, node: Node, site: Site) -> Item:
    site.linker.offer_description(f"item.about.{site.id}", site.numbers)
    if "slot" not in values and child(node, "slot") is None and {"stats", "on_hit"} & values.keys():
        cure = "Add slot: weapon or slot: armour."
        raise site.fault(
            node.place, "'stats' and 'on_hit' count only on an item that is worn", cure
        )
    if "on_throw" in values:
        values["on_throw"], values["asked"] = values["on_throw"]
    elif values.get("slot") != "weapon" and {"projectile", "range", "breaks"} & values.keys():
        problem = "'projectile', 'range' and 'breaks' count only on an item that can be thrown"
        site.fault(node.place, problem, "Add on_throw.")
    values.setdefault("breaks", "on_use" in values and "slot" not in values)
    values["attack_radius"] = _attack_radius(values.get("on_use"))
    values["throw_attack_radius"] = _attack_radius(values.get("on_throw"))
    return Item(**_common(values, node, site))


def _ability(values: Values, node: Node, site: Site) -> Ability:
    site.linker.offer_description(f"ability.about.{site.id}", site.numbers)
    if "aim" in values and (values["aim"] == "self") == bool(values.get("range")):
        raise site.fault(node.place, "an ability has a range just if it is aimed at another")
    values["attack_radius"] = _attack_radius(values["on_use"])
    return Ability(**_common(values, node, site))


ITEMS = Section(
    "items",
    "item",
    "Things to use or to wear.",
    Record(
        {
            "glyph": GLYPH,
            "colour": COLOUR,
            "tags": _TAGS,
            "found": FOUND,
            "numbers": NUMBERS,
            "when": _WHEN,
            "slot": Key(Choice("slot", SLOTS), "Where it is worn."),
            "stats": Key(STATS, "What it adds to each stat while it is worn."),
            "on_use": Key(ACTIONS, "What using it does. It is used up."),
            "on_hit": Key(
                ACTIONS.within(
                    lambda site: replace(_with_other(site), trigger=TRIGGERS["on_attack"])
                ),
                "After its wearer's blow hits. The actions are aimed at whoever was hit.",
            ),
            "on_throw": Key(
                after_flight(ACTIONS),
                "What it does to the creature or the cell that it is thrown at. A weapon with none "
                "strikes a blow; nothing else can be thrown without it.",
            ),
            "projectile": Key(Reference("projectile"), "How it flies. By default, as itself."),
            "range": Key(Whole(1, MAX_RADIUS), "How far it can be thrown. By default 6."),
            "breaks": Key(
                Truth(), "Whether a throw destroys it. By default, if it is used up by `on_use`."
            ),
        }
    ),
    _item,
    enter=_enter_usable,
    texts={"item.{id}": (), "use.item.{id}": ("name", "item"), "throw.item.{id}": ("name", "item")},
    id_is_tag=True,
)

ABILITIES = Section(
    "abilities",
    "ability",
    "What a hero or a monster can do besides striking.",
    Record(
        {
            "tags": _TAGS,
            "numbers": NUMBERS,
            "aim": Key(
                Choice("aim", ("enemy", "ally", "self", "cell")),
                "Whom a monster uses it on. With `cell`, the hero can aim it at bare floor too.",
            ),
            "when": _WHEN,
            "mana": Key(Whole(0), "Its cost."),
            "cooldown": Key(Whole(0), "The turns until it can be used again."),
            "range": Key(Whole(0, MAX_RADIUS), "How far its target can be. With 0 it has none."),
            "on_use": Key(
                ACTIONS.within(_with_other),
                "What it does. The actions are aimed at its target, or else at its user.",
                required=True,
            ),
        }
    ),
    _ability,
    enter=_enter_usable,
    texts={"ability.{id}": (), "use.ability.{id}": ("name", "ability", "other")},
    id_is_tag=True,
)
