# The places that the hero remembers, and travel to them.
game: roguelike

text:
  es:
    place.stairs_down: escalera de bajada
    place.stairs_up: escalera de subida
    place.label: "{thing:noun}"
    place.label.shop: "{thing:noun} (tienda)"
    place.label.last_seen: "{thing:noun} (último avistamiento)"
    look.last_seen: "Se vio aquí por última vez."
