# What the look key says.
game: roguelike

text:
  en:
    look.keys: "Tab: next  Arrows: move  Esc: close"
    look.keys_more: "Tab: next  Arrows: move  Enter: in full  Esc: close"
    look.unknown: Unexplored.
    look.sensed: "Sensed, but not seen."
    look.waiting: "It waits here until it is told to follow."
    look.blocks: "It blocks the way."
    look.corpse: "The remains of {other:a_object}."
    look.fresh_blood: Fresh blood, which hunters can smell.
    look.blood: Blood.
    look.wall: A wall.
    look.floor: Floor.
    look.door: A closed door.
    look.open_door: An open door.
    look.stairs_up: Stairs up.
    look.stairs_down: Stairs down.
