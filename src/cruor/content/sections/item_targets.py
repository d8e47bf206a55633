"""The keys `fits` and `transfers`, which items and abilities use to act on another item."""

from cruor.content.actions.items import ITEM_FILTER
from cruor.content.formulas import ADVICE, Constant
from cruor.content.shapes import Key, Record, Truth, Values
from cruor.content.shapes.common import TAG_FILTER
from cruor.content.site import Site
from cruor.content.yaml.nodes import Node
from cruor.rules.definitions import EffectTransfer, Fit
from cruor.rules.limits import MAX_ITEM_EFFECTS


def _fit(values: Values, node: Node, site: Site) -> Fit:
    return Fit(values["with"], values.get("unknown", False), values.get("if"))


FITS = Key(
    Record(
        {
            "with": Key(ITEM_FILTER, "The ids, tags or slots of those that fit.", required=True),
            "unknown": Key(Truth(), "If true, only those that are yet to be identified."),
            "if": Key(
                ADVICE, "A condition that the item must meet. The formula reads it as `item`."
            ),
        },
        main="with",
    ).then(_fit),
    "Which of its user's items it can be used on. The one chosen is `item` in its actions.",
)


def _transfer(values: Values, node: Node, site: Site) -> EffectTransfer:
    most = Constant(MAX_ITEM_EFFECTS)
    return EffectTransfer(
        values["effects"], values.get("item_room", most), values.get("user_room", most)
    )


TRANSFERS = Key(
    Record(
        {
            "effects": Key(TAG_FILTER, "Which of its effects move.", required=True),
            "item_room": Key(
                ADVICE, f"How many such the chosen `item` holds. By default {MAX_ITEM_EFFECTS}."
            ),
            "user_room": Key(
                ADVICE, f"How many such its user holds. By default {MAX_ITEM_EFFECTS}."
            ),
        },
        main="effects",
    ).then(_transfer),
    "Using it moves these effects from it to the chosen item or, with `on_use`, to its user. If "
    "there is no room, the player chooses one to give up.",
)
