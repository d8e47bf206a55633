# Menus with pages, and the two creatures of the lab.
text:
  de:
    ui.pages: "Enter: wählen  {key}: weiter  Esc: schließen"
    ui.select: "Taste/Enter: wählen  Esc"
    ui.type_to_search: "Tippe, um zu suchen."
    ui.search: "Suche: {words}"
    ui.not_found: "Nichts passt zu '{words}'. Die Rücktaste löscht."
    ui.no_options: Nichts ist definiert.
    lab.dummy: {noun: Puppe, gender: f, plural: Puppen}
    lab.partner: {noun: Partner, plural: Partner}
---
game: roguelike

text:
  de:
    wizard.mark: Zaubermodus
    wizard.title: Zauberer
    wizard.effect: Effekt anwenden
    wizard.monster: Monster erschaffen
    wizard.item: Gegenstand erschaffen
    wizard.terrain: Gelände legen
    wizard.reveal: "Karte aufdecken"
    wizard.heal: "Vollständig heilen"
    wizard.gain_level: "Eine Stufe aufsteigen"
    wizard.level: "Zu einer Ebene gehen"
    wizard.depth: "{level}, Tiefe {n}"
    wizard.reveals: "Die Karte ist aufgedeckt."
    wizard.heals: "{name} ist völlig wiederhergestellt."
    refused.top_level: "{name} hat die höchste Stufe erreicht."
    wizard.on_whom: Auf wen?
    wizard.where: Wo?
    wizard.free_cell: das nächste freie Feld
    wizard.conjures: "{name} beschwört {other:a_object}."
    wizard.lays: "{name} legt {terrain} ({n})."
    wizard.no_hold: "Der Effekt wirkt nicht auf {name:object} ({effect})."
    refused.no_wizard: Dafür muss das Spiel mit --wizard begonnen werden.
    refused.undefined: "Kein Mod definiert '{id}' mehr."
    refused.no_space: Dafür ist kein Platz.
