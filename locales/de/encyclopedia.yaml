# Model-written translation.
game: roguelike

text:
  de:
    sheet.title: Charakterbogen
    sheet.goals: "Ziele"
    cause.dose: "Verursacht von {name:dative}."
    cause.aura: "Die Aura dazu geht von {name:dative} aus."
    cause.nature: "Das ist {name:dative} eigen."
    cause.nobody: Kein Wesen hat das verursacht.
    cause.unseen: Verursacht von jemandem außer Sicht.
    stat_part.levels: Stufen
    stat_part.lasting: dauerhaft
    stat_part.unknown: "unbekannt"
    book.title: Enzyklopädie
    book.effects: Effekte
    book.monsters: Monster
    book.items: Gegenstände
    book.combinations: Kombinationen
    book.slot: "Getragen als {slot}."
    book.cost:
      one: "Kostet {mana} Mana und ist nach {n} Zug wieder bereit."
      other: "Kostet {mana} Mana und ist nach {n} Zügen wieder bereit."
    book.cooldown: {one: "Ist nach {n} Zug wieder bereit.", other: "Ist nach {n} Zügen wieder bereit."}
    book.found: {one: "Zu finden auf Ebene {depths}.", other: "Zu finden auf den Ebenen {depths}."}
    book.at_depth: "Wird mit der Tiefe stärker. Dies sind die Werte in Tiefe {n}."
    book.nature: Von Natur aus
    book.traits: "Gilt als {what}."
    book.immune: "Immun gegen {what}."
    book.resists: "Erleidet {n} % weniger Schaden durch {what}."
    book.suffers: "Erleidet {n} % mehr Schaden durch {what}."
    book.count: "{n} von {total} entdeckt"
    book.unfound: {one: "{n} ist noch zu entdecken.", other: "{n} sind noch zu entdecken."}
    book.how_to_find: Effekte, Waffen und Boden wirken aufeinander. Was du geschehen siehst, wird hier vermerkt und bleibt für alle Partien erhalten.
    book.discovered: "Neu in der Enzyklopädie: {what}."
    book.set_aside: "Die Datei der Entdeckungen war beschädigt. Sie bleibt als {path} erhalten, und eine neue wird begonnen."
    book.unsaved: "Entdeckungen lassen sich nicht in {path} speichern: {reason}"
    book.unread: "Frühere Entdeckungen lassen sich nicht lesen: {reason}"
