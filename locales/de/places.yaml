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
