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
    look.stairs_to: "Стълби надолу, към: {level}."
    look.talks: "Пристъпи към полето му, за да говорите."
    stop.route_found: "{name} намира стълби надолу, към: {level}."
    stop.no_places: "{name} още не знае място, до което да отиде."
    keys.dungeon.travel: "до познато място или до разглежданото поле"
    place.label.altar: "{thing:noun} (олтар: избери едно)"
    place.label.lock: "{thing:noun} (заключено)"
    place.label.lever: "{thing:noun} (отваря път)"
    place.label.quest: "{thing:noun} (задача)"
    place.has_key: "Заключено ({terrain}). {name} има ключа: пристъпи натам."
    look.offer: "Олтар предлага това. Ако го вземеш, другите дарове изчезват."
    stop.altar: "Спиране при олтар. Ако вземеш един предмет, другите изчезват."
    stop.explored_locked: "Нататък се минава само през ключалка ({terrain})."
    stop.way_opened: "Спиране: отвори се нов път."
