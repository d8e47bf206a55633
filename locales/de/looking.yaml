# Model-written translation.
# What the look key says.
game: roguelike

text:
  de:
    look.keys: "Tab: weiter  Pfeile: bewegen  Esc: schließen"
    look.keys_more: "Tab: weiter  Pfeile: bewegen  Enter: Details  Esc: schließen"
    look.unknown: Unerforscht.
    look.sensed: "Zu spüren, aber nicht zu sehen."
    look.waiting: "Wartet hier auf den Befehl zu folgen."
    look.blocks: "Versperrt den Weg."
    look.corpse: "Die Überreste von {other:a_dative}."
    look.fresh_blood: Frisches Blut, das Jäger wittern.
    look.blood: Blut.
    look.wall: Eine Wand.
    look.floor: Boden.
    look.door: Eine geschlossene Tür.
    look.open_door: Eine offene Tür.
    look.stairs_up: Eine Treppe nach oben.
    look.stairs_down: Eine Treppe nach unten.
