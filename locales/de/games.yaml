# The bundled games, as the title screen offers them.
text:
  de:
    game.choice: Klasse
    game.dungeon: Das Verlies
    game.about.dungeon: "Folge dem Blut drei Ebenen hinab, Zug um Zug."
    game.descent: Der Abstieg
    game.about.descent: "Zehn Ebenen, jedes Mal anders. Nimm dir die Kräfte der Feinde."
    game.arena: Arena
    game.about.arena: "Programmiere ein Schiff und sieh ihm beim Duell zu."
    game.powers: Potenzen
    game.about.powers: "Ein Ballerspiel, in dem jeder eine Zweierpotenz ist."
    game.tower: Turm
    game.about.tower: "Hüpfe als Eisschleim den Flammen nach oben davon."
