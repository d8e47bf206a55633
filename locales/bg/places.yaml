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
    place.label.talker: "{thing:noun} (говори)"
    place.stairs_to: "{thing:noun}: {level}"
    place.title: "Отиване до"
    place.north: "{n} север"
    place.south: "{n} юг"
    place.west: "{n} запад"
    place.east: "{n} изток"
    look.stairs_to: "Стълби надолу, към: {level}."
    look.talks: "Пристъпи към полето му, за да говорите."
    stop.route_found: "{name} намира стълби надолу, към: {level}."
    stop.no_places: "{name} още не знае място, до което да отиде."
    keys.dungeon.travel: "до познато място или до разглежданото поле"
