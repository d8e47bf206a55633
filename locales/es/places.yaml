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
    place.label.talker: "{thing:noun} (habla)"
    place.stairs_to: "{thing:noun}: {level}"
    place.title: "Ir a"
    look.stairs_to: "Escalera de bajada. Destino: {level}."
    look.talks: "Camina hacia su casilla para hablar."
    stop.route_found: "{name} ha encontrado una escalera de bajada. Destino: {level}."
    stop.no_places: "{name} aún no conoce ningún lugar al que ir."
    keys.dungeon.travel: "ir a un lugar conocido o a la casilla que miras"
    place.label.altar: "{thing:noun} (altar: elige uno)"
    place.label.lock: "{thing:noun} (con cerradura)"
    place.label.lever: "{thing:noun} (abre un paso)"
    place.label.quest: "{thing:noun} (misión)"
    place.has_key: "Cerrado ({terrain}). {name} tiene la llave: camina hacia ahí."
    look.offer: "Un altar ofrece esto. Al tomarlo, las demás ofrendas desaparecen."
    stop.altar: "Alto en un altar. Al tomar un objeto, los demás desaparecen."
    stop.explored_locked: "No se puede explorar más sin abrir una cerradura ({terrain})."
    stop.way_opened: "Alto: se ha abierto un paso nuevo."
