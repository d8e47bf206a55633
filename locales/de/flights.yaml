# Throwing and aiming.
game: roguelike

text:
  de:
    pack.catches: "{name} fängt {items:a_object}."
    refused.no_spot: "Ziele auf eine sichtbare Stelle."
    refused.needs_creature: "{ability} braucht ein Wesen als Ziel."
    menu.throw: "Was werfen?"
    menu.do.throw: "werfen"
    menu.no_missiles: "Nichts im Rucksack lässt sich werfen."
    aim.keys: "Enter oder {key}: los. Tab oder Ziffer: anderes Ziel. Pfeile: bewegen. Esc."
    aim.move: "Mit den Bewegungstasten zielen, dann Enter oder {key}. Esc bricht ab."
    aim.enemy: "Welcher Feind ({keys})? Enter: {other:noun}. Tab: weiter. Esc."
