text:
  en:
    use_on.item: "{name} uses {item:a_object} on {other:object}."
    verb.use: use it
    verb.use_on: apply it to an item
    menu.which_item: "{what}: on which item?"
    menu.room: "room for {n}"
    menu.no_room: replaces one
    menu.replace: "No room: {holder:noun}"
    menu.to_gain: "To gain {effect}: {what}"
    menu.give_up: "lose {effect} for good"

    pack.use_again: Use it again to choose an item for it.
    refused.needs_item: That has to be used on an item.
    refused.nothing_fits: "{name} has nothing to use that on."
    refused.unfit: "That can't be used on {item:object}."
    refused.nothing_to_transfer: "{item} holds nothing to pass on."
    refused.nothing_to_replace: "{holder} has no such effect to give up."
    refused.has_effect: "{holder} has {effect} already."
    refused.immune_to_effect: "{holder} is immune to {effect}."
    refused.no_effect_room: "{holder} has no room for another such effect."

    explain.items.one: an item
    explain.item.on_item: "when it is used on {what}"
    explain.item.fits_if: "it fits an item only if {what}"
    explain.item.transfers: "{name} takes over {what} from it (room for such effects: {n})"
