# The places that the hero remembers, and travel to them.
game: roguelike

text:
  de:
    place.stairs_down: Treppe nach unten
    place.stairs_up: Treppe nach oben
    place.label: "{thing:noun}"
    place.label.shop: "{thing:noun} (Laden)"
    place.label.last_seen: "{thing:noun} (zuletzt gesehen)"
    look.last_seen: "Zuletzt hier gesehen."
    place.label.talker: "{thing:noun} (spricht)"
    place.stairs_to: "{thing:noun}: {level}"
    place.title: "Gehen zu"
    look.stairs_to: "Eine Treppe nach unten. Ziel: {level}."
    look.talks: "Zum Reden darauf zugehen."
    stop.route_found: "{name} hat eine Treppe nach unten gefunden. Ziel: {level}."
    stop.no_places: "{name} kennt noch kein Ziel."
    keys.dungeon.travel: "zu einem bekannten Ort oder zum betrachteten Feld gehen"
    place.label.altar: "{thing:noun} (Altar: nur eins)"
    place.label.lock: "{thing:noun} (verschlossen)"
    place.label.lever: "{thing:noun} (öffnet einen Weg)"
    place.label.quest: "{thing:noun} (Aufgabe)"
    place.has_key: "Verschlossen ({terrain}). {name} hat den Schlüssel: einfach dagegen gehen."
    look.offer: "Ein Altar bietet dies an. Wer es nimmt, lässt die anderen Gaben verschwinden."
    stop.altar: "Halt an einem Altar. Wer eine Gabe nimmt, lässt die anderen verschwinden."
    stop.explored_locked: "Weiter geht es nur durch ein Schloss ({terrain})."
    stop.way_opened: "Halt: Ein neuer Weg ist offen."
