# The places that the hero remembers, and travel to them.
game: roguelike

text:
  bg:
    place.stairs_down: стълби надолу
    place.stairs_up: стълби нагоре
    place.label: "{thing:noun}"
    place.label.shop: "{thing:noun} (магазин)"
    place.label.last_seen: "{thing:noun} (последно място)"
    look.last_seen: "Тук беше за последно."
