# Locks, secret doors and altars.
game: roguelike

text:
  en:
    lock.unlocks: "{name} unlocks the way ({terrain}), and uses up {item:a_object}."
    lock.from_inside: "{name} opens the way from the inside ({terrain})."
    lock.lever: "{name} steps on the trigger ({lever}), and a way opens ({terrain})."
    refused.needs_key: "Locked ({terrain}). It needs {item:a_object}."
    refused.needs_lever: "Locked ({terrain}). To open it, step on this: {lever}."
    door.found: "{name} finds a secret door."
    altar.chosen: "The choice is made. The other items on offer vanish."
