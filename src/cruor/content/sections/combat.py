"""The `rules` section, which holds the formulas of an attack."""

from cruor.content.actions.lists import ACTIONS
from cruor.content.formulas import FORMULA
from cruor.content.sections.section import Section
from cruor.content.shapes import Key, MapOf, Record, Values, Whole
from cruor.content.shapes.common import ID
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node, child
from cruor.rules.definitions import Combat
from cruor.rules.events import TRIGGERS

_PLAIN_VERB = "hit"


def _build(values: Values, node: Node, site: Site) -> Combat:
    if site.id != "combat":
        raise site.unknown(node.place, "set of rules", site.id, ["combat"])
    verbs = sorted(values.pop("verbs").items(), key=lambda pair: pair[1])
    if not verbs:
        raise site.fault(node.place, "a blow needs at least one verb")
    for rank, (verb, share) in enumerate(verbs):
        site.linker.offer_text(f"combat.{verb}", ("name", "other", "n"))
        if f"combat.{verb}" not in site.linker.names["text"]:
            problem = f"the verb '{verb}' has no text, so '{_PLAIN_VERB}' is said in its place"
            place = (child(child(node, "verbs"), verb) or node).place
            site.linker.faults.warn(place, problem, f"Add 'combat.{verb}' under 'text'.")
            verbs[rank] = _PLAIN_VERB, share
    return Combat(site.id, str(node.place), verbs=tuple(verbs), **values)


RULES = Section(
    "rules",
    "set of rules",
    "Its one entry, `combat`, has the formulas of a blow, over `attacker` and `defender`.",
    Record(
        {
            "hit_chance": Key(FORMULA, "The chance to hit, in percent.", required=True),
            "critical_chance": Key(FORMULA, "The chance that a hit is critical.", required=True),
            "damage": Key(FORMULA, "A hit's damage.", required=True),
            "critical_factor": Key(FORMULA, "What a critical multiplies it by.", required=True),
            "verbs": Key(
                MapOf(ID, Whole(0, 100)),
                "The verbs that describe a hit, each with the least damage for it, in percent of "
                "the defender's maximum HP.",
                required=True,
            ),
            "stun_guard": Key(
                Whole(0, 100),
                "The free turns that a creature gets after losing one to a stun. 0 turns that off.",
            ),
            "on_hit": Key(
                ACTIONS.within(lambda site: site.having(trigger=TRIGGERS["on_attack"])),
                "After any blow hits. The actions are aimed at the defender.",
            ),
        }
    ),
    _build,
    enter=lambda node, site: site.having(
        parties={"bearer": "bearer", "attacker": "bearer", "defender": "other"}
    ),
    is_fixed=True,
)
