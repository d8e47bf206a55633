# The character sheet, the pages on creatures, and the encyclopedia.
game: roguelike

text:
  en:
    sheet.title: Character sheet
    sheet.goals: "Goals"
    cause.dose: "Caused by {name:dative}."
    cause.aura: "It comes from the aura of {name:genitive}."
    cause.nature: "It is in the nature of {name:genitive}."
    cause.nobody: No creature caused it.
    cause.unseen: Caused by someone out of sight.
    stat_part.levels: levels
    stat_part.lasting: lasting changes
    stat_part.unknown: "unknown"
    book.title: Encyclopedia
    book.effects: Effects
    book.monsters: Monsters
    book.items: Items
    book.combinations: Combinations
    book.slot: "Worn as: {slot}."
    book.cost:
      one: "It costs {mana} mana, and is ready again after {n} turn."
      other: "It costs {mana} mana, and is ready again after {n} turns."
    book.cooldown: {one: "It is ready again after {n} turn.", other: "It is ready again after {n} turns."}
    book.found: {one: "Found at depth {depths}.", other: "Found at depths {depths}."}
    book.at_depth: "It grows with depth. These are its numbers at depth {n}."
    book.nature: By nature
    book.traits: "Counts as {what}."
    book.immune: "Immune to {what}."
    book.resists: "Takes {n}% less damage from {what}."
    book.suffers: "Takes {n}% more damage from {what}."
    book.count: "{n} of {total} found"
    book.unfound: {one: "{n} is still to be found.", other: "{n} are still to be found."}
    book.how_to_find: Effects, weapons and the ground act on each other. Whatever you see happen is noted here, and stays for all your runs.
    book.discovered: "New in the encyclopedia: {what}."
    book.set_aside: "The file of discoveries was damaged. It is kept as {path}, and a new one is begun."
    book.unsaved: "Discoveries can't be written to {path}: {reason}"
    book.unread: "Earlier discoveries can't be read: {reason}"
