# Locks, secret doors and altars.
game: roguelike

text:
  bg:
    lock.unlocks: "{name} отключва пътя ({terrain}) и изразходва {item:a_object}."
    lock.from_inside: "{name} отваря пътя отвътре ({terrain})."
    lock.lever: "{name} стъпва на механизма ({lever}) и се отваря път ({terrain})."
    refused.needs_key: "Заключено ({terrain}). Трябва {item:a_object}."
    refused.needs_lever: "Заключено ({terrain}). За да се отвори, стъпи на това: {lever}."
    door.found: "{name} открива тайна врата."
    altar.chosen: "Изборът е направен. Останалите дарове изчезват."
