# The places that the hero remembers, and travel to them.
game: roguelike

text:
  en:
    place.stairs_down: stairs down
    place.stairs_up: stairs up
    place.label: "{thing:noun}"
    place.label.shop: "{thing:noun} (shop)"
    place.label.last_seen: "{thing:noun} (last seen)"
    look.last_seen: "Last seen here."
