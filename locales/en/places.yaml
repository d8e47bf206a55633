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
    place.label.talker: "{thing:noun} (talks)"
    place.stairs_to: "{thing:noun}: {level}"
    place.title: "Go to"
    look.stairs_to: "Stairs down, to: {level}."
    look.talks: "Walk into it to talk."
    stop.route_found: "{name} has found stairs down, to: {level}."
    stop.no_places: "{name} knows no place to go to yet."
    keys.dungeon.travel: "go to a known place, or to the cell looked at"
    place.label.altar: "{thing:noun} (altar: choose one)"
    place.label.lock: "{thing:noun} (locked)"
    place.label.lever: "{thing:noun} (opens a way)"
    place.label.quest: "{thing:noun} (quest)"
    place.has_key: "Locked ({terrain}). {name} has its key: walk into it."
    look.offer: "An altar offers this. Taking it makes the other offers vanish."
    stop.altar: "Stopped at an altar. Taking one of its items makes the others vanish."
    stop.explored_locked: "Nothing more can be explored without opening a lock ({terrain})."
    stop.way_opened: "Stopped: a new way is open."
