text:
  de:
    use_on.item: "{name} wendet {item:a_object} auf {other:object} an."
    verb.use: benutzen
    verb.use_on: auf einen Gegenstand anwenden
    menu.which_item: "{what}: auf welchen Gegenstand?"
    menu.room: "Platz für {n}"
    menu.no_room: ersetzt eines
    menu.replace: "Kein Platz: {holder:noun}"
    menu.to_gain: "Dafür kommt {effect}: {what}"
    menu.give_up: "{effect} für immer verlieren"

    pack.use_again: Bei der nächsten Anwendung lässt sich ein Gegenstand wählen.
    refused.needs_item: Das muss auf einen Gegenstand angewendet werden.
    refused.nothing_fits: "{name} hat nichts, worauf sich das anwenden lässt."
    refused.unfit: "Das lässt sich nicht auf {item:object} anwenden."
    refused.nothing_to_transfer: "{item} enthält nichts, was sich übertragen lässt."
    refused.nothing_to_replace: "{holder} hat keinen solchen Effekt abzugeben."
    refused.has_effect: "{holder} hat {effect} schon."
    refused.immune_to_effect: "{holder} ist gegen {effect} immun."
    refused.no_effect_room: "{holder} hat keinen Platz für einen weiteren solchen Effekt."

    explain.items.one: einen Gegenstand
    explain.item.on_item: "bei Anwendung auf {what}"
    explain.item.fits_if: "es passt nur zu einem Gegenstand, wenn {what}"
    explain.item.transfers: "{name} übernimmt davon: {what} (Platz für solche Effekte: {n})"
