"""The `items` and `abilities` sections."""

from contextlib import suppress
from typing import cast

from cruor.content.actions.lists import ACTIONS
from cruor.content.actions.projectiles import after_flight
from cruor.content.actions.targeting import area_of
from cruor.content.content import Content
from cruor.content.explain.traversal import paths_in
from cruor.content.formulas import ADVICE
from cruor.content.provenance import source_of
from cruor.content.sections.item_targets import FITS, TRANSFERS
from cruor.content.sections.section import Section
from cruor.content.shapes import (
    Choice,
    Key,
    ListOf,
    MapOf,
    Number,
    Record,
    Reference,
    Truth,
    Values,
    Whole,
)
from cruor.content.shapes.common import COLOUR, FOUND, GLYPH, ID, NUMBERS, STATS, TAGS, few_names
from cruor.content.site import Site
from cruor.content.vocabulary import OF_ITEM
from cruor.content.yaml.errors import RejectedError
from cruor.content.yaml.nodes import Node, child
from cruor.rules.definitions import Ability, ItemKind
from cruor.rules.events import TRIGGERS
from cruor.rules.limits import MAX_ITEM_EFFECTS, MAX_RADIUS
from cruor.rules.scope import Actions

_TAGS = Key(TAGS, "Words that say what kind of thing it is. Its id counts as a tag too.")


def _enter_usable(node: Node, site: Site) -> Site:
    """Brings an item's or an ability's `numbers` and `source` into scope."""
    numbers = {}
    if given := child(node, "numbers"):
        few_names(given, site)
        with suppress(RejectedError):
            numbers = NUMBERS.shape.read(given, site)
    return site.having(numbers=numbers, parties=site.with_parties("source"))


def _enter_item(node: Node, site: Site) -> Site:
    few_names(child(node, "variables"), site)
    return _enter_usable(node, site).having(extras=site.extras | {"item"})


def _enter_ability(node: Node, site: Site) -> Site:
    site = _enter_usable(node, site)
    return site.having(extras=site.extras | {"item"}) if child(node, "fits") else site


def _with_other(site: Site) -> Site:
    return site.having(parties=site.with_parties("other"))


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


def _item(values: Values, node: Node, site: Site) -> ItemKind:
    site.linker.offer_description(f"item.about.{site.id}", site.numbers)
    if "slot" not in values and child(node, "slot") is None and {"stats", "on_hit"} & values.keys():
        cure = "Add a slot, such as slot: weapon."
        raise site.fault(
            node.place, "'stats' and 'on_hit' count only on an item that is worn", cure
        )
    _check_item_state(values, node, site)
    is_aimed = values.get("aim", "self") != "self"
    throwing_keys = {"projectile", "breaks"} if is_aimed else {"projectile", "range", "breaks"}
    if "on_throw" in values:
        values["on_throw"], values["asked"] = values["on_throw"]
    elif values.get("slot") != "weapon" and "looks" not in values and throwing_keys & values.keys():
        problem = "'projectile', 'range' and 'breaks' count only on an item that can be thrown"
        site.fault(node.place, problem, "Add on_throw.")
    values.setdefault("breaks", "on_use" in values and not {"slot", "charges"} & values.keys())
    values["attack_radius"] = _attack_radius(values.get("on_use"))
    values["throw_attack_radius"] = _attack_radius(values.get("on_throw"))
    slots = site.linker.rulebook.slots
    if (slot := values.get("slot", "")) in slots:
        values["slot_keys"] = (slot, *(f"{slot}#{n}" for n in range(2, slots[slot] + 1)))
        values["slot_rank"] = list(slots).index(slot)
    return ItemKind(rulebook=site.linker.rulebook, **_common(values, node, site))


def _check_item_state(values: Values, node: Node, site: Site) -> None:
    """Reports keys that would do nothing without another."""
    needs = {
        "each_upgrade": ("slot",),
        "effects": ("slot", "works_carried", "transfers"),
        "charges": ("on_use", "effects", "on_hit", "fits"),
        "fits": ("on_item", "transfers"),
        "on_item": ("fits",),
        "transfers": ("on_use", "fits"),
        "recharge": ("charges",),
        "aim": ("on_use",),
    }
    for key, others in needs.items():
        if key in values and not any(child(node, other) for other in others):
            cure = "Add " + " or ".join(f"'{other}'" for other in others) + "."
            site.fault((child(node, key) or node).place, f"'{key}' does nothing here", cure)
    if "transfers" in values and values.get("aim", "self") != "self":
        problem = "an item that transfers effects can't be aimed at a creature or a cell"
        site.fault((child(node, "aim") or node).place, problem, "Leave out 'aim'.")
    if len(values.get("effects", ())) > MAX_ITEM_EFFECTS:
        place = (child(node, "effects") or node).place
        site.fault(place, f"an item has {MAX_ITEM_EFFECTS} effects at most")
    for name in values.get("variables", {}).keys() & OF_ITEM.keys():
        place = (child(node, "variables") or node).place
        site.fault(place, f"every item has '{name}' already", "Choose another name.")


def _handling(kind: ItemKind) -> dict[str, object]:
    """What a player could find out about an unknown item by a command that is refused."""
    has = {"on_use": kind.is_usable, "charges": bool(kind.charges)}
    # With no `on_use`, one that fits items is used by itself until it is known.
    fits = kind.fits if kind.on_use is not None else None
    fit = fits and (fits.tags, fits.unknown, fits.condition is None)
    has |= {"transfers": kind.transfers is not None}
    return {"slot": kind.slot, "aim": kind.aim, "range": kind.range, "fits": fit, **has}


def _check_looks(site: Site) -> None:
    rulebook = site.linker.rulebook

    def report(pool: str, kinds: list[ItemKind], problem: str, cure: str) -> None:
        keys = (*(("item", kind.id) for kind in kinds), ("pool of looks", pool))
        if place := next(filter(None, map(site.linker.modded.get, keys)), None):
            site.fault(place, problem, cure)

    for pool, looks in cast(Content, rulebook).table(LOOKS).items():
        kinds = [kind for kind in rulebook.items.values() if kind.looks == pool]
        if len(kinds) > len(looks):
            problem = f"'{pool}' has {len(looks)} looks for {len(kinds)} kinds of item"
            report(pool, kinds[::-1], problem, "Add looks, so that each kind has its own.")
        for kind in kinds[1:]:
            first, own = _handling(kinds[0]), _handling(kind)
            if key := next((key for key in own if own[key] != first[key]), None):
                problem = f"'{kind.id}' and '{kinds[0].id}' share looks, but differ in '{key}'"
                cure = "That would tell them apart. Make them alike, or give each its own pool."
                report(pool, [kind, kinds[0]], problem, cure)


def _looks(looks: tuple[str, ...], node: Node, site: Site) -> tuple[str, ...]:
    for look in looks:
        site.linker.offer_text(f"look.item.{look}")
    return tuple(dict.fromkeys(looks))


SLOTS = Section(
    "slots",
    "slot",
    "Where items are worn, each with how many of it a creature has. `weapon` is what strikes.",
    Whole(1, 10),
    lambda count, node, site: int(count),
    texts={"slot.{id}": (), "pack.equips.{id}": ("name", "item")},
)

LOOKS = Section(
    "looks",
    "pool of looks",
    "Lists of looks for unknown items, shuffled for each run. `look.item.LOOK` is a look's noun.",
    ListOf(ID),
    _looks,
    review=_check_looks,
)


def _ability(values: Values, node: Node, site: Site) -> Ability:
    site.linker.offer_description(f"ability.about.{site.id}", site.numbers)
    if "aim" in values and (values["aim"] == "self") == bool(values.get("range")):
        raise site.fault(node.place, "an ability has a range just if it is aimed at another")
    if "fits" in values and values.get("range"):
        raise site.fault(node.place, "an ability that fits items has no range", "Leave one out.")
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
            "slot": Key(Reference("slot"), "Where it is worn."),
            "stats": Key(STATS, "What it adds to each stat while it is worn."),
            "each_upgrade": Key(STATS, "What each upgrade level adds to those."),
            "effects": Key(
                ListOf(Reference("effect")), "Effects that its wearer has. They never run out."
            ),
            "works_carried": Key(Truth(), "Whether its effects also act from the inventory."),
            "variables": Key(
                MapOf(ID, Number()),
                "Variables that each item of this kind has, with their starting values.",
            ),
            "charges": Key(
                Whole(1, 1000),
                "How many uses it holds. An item with charges stays when they run out.",
            ),
            "recharge": Key(Whole(1, 100_000), "The turns in which it regains one charge."),
            "aim": Key(
                Choice("aim", ("enemy", "ally", "self", "cell")),
                "What `on_use` is aimed at, within `range`. By default its user.",
            ),
            "price": Key(Whole(0), "What it is worth. Sellers buy it for a part of that."),
            "looks": Key(
                Reference("pool of looks"),
                "The list under `looks` that gives its appearance. It is then unknown until it is"
                " identified.",
            ),
            "affix_chance": Key(
                Whole(0, 100),
                "Its chance in percent of having an affix. This overrides the level's chance.",
            ),
            "on_use": Key(
                ACTIONS.within(_with_other),
                "What using it does. It is used up, unless it has charges or is worn.",
            ),
            "fits": FITS,
            "on_item": Key(
                ACTIONS, "What using it on an item that `fits` does. It costs the same as `on_use`."
            ),
            "transfers": TRANSFERS,
            "on_hit": Key(
                ACTIONS.within(
                    lambda site: _with_other(site).having(trigger=TRIGGERS["on_attack"])
                ),
                "Runs after its wearer's blow hits. The actions are aimed at whoever was hit.",
            ),
            "on_throw": Key(
                after_flight(ACTIONS),
                "What it does to the creature or the cell that it is thrown at. A weapon with none "
                "strikes a blow; nothing else can be thrown without it.",
            ),
            "projectile": Key(
                Reference("projectile"),
                "The projectile that shows its flight. By default the item's own glyph is shown.",
            ),
            "range": Key(Whole(1, MAX_RADIUS), "How far it is thrown or aimed. By default 6."),
            "breaks": Key(
                Truth(), "Whether a throw destroys it. By default, if it is used up by `on_use`."
            ),
        }
    ),
    _item,
    enter=_enter_item,
    texts={
        "item.{id}": (),
        "use.item.{id}": ("name", "item", "other"),
        "use_on.item.{id}": ("name", "item", "other"),
        "verb.use.{id}": (),
        "verb.use_on.{id}": (),
        "throw.item.{id}": ("name", "item"),
    },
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
            "only_if": Key(
                ADVICE,
                "A condition on its user. If it is false, the ability is refused at no cost.",
            ),
            "fits": FITS,
            "mana": Key(Whole(0), "Its cost in mana."),
            "cooldown": Key(Whole(0), "The turns until it can be used again."),
            "range": Key(
                Whole(0, MAX_RADIUS), "How far away its target can be. With 0 it takes no target."
            ),
            "on_use": Key(
                ACTIONS.within(_with_other),
                "What it does. The actions are aimed at its target, or else at its user.",
                required=True,
            ),
        }
    ),
    _ability,
    enter=_enter_ability,
    texts={"ability.{id}": (), "use.ability.{id}": ("name", "ability", "other")},
    id_is_tag=True,
)
