# Menus with pages, and the two creatures of the lab.
text:
  de:
    ui.pages: "1-9: wählen  {key}: weiter  Esc: schließen"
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
    wizard.on_whom: Auf wen?
    wizard.where: Wo?
    wizard.free_cell: das nächste freie Feld
    wizard.conjures: "{name} beschwört {other:a_object}."
    wizard.lays: "{name} legt {terrain} ({n})."
    wizard.no_hold: "Der Effekt wirkt nicht auf {name:object} ({effect})."
    refused.no_wizard: Dafür muss das Spiel mit --wizard begonnen werden.
    refused.undefined: "Kein Mod definiert '{id}' mehr."
    refused.no_room: Dafür ist kein Platz.
