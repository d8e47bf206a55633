# The bundled games, as the title screen offers them.
text:
  es:
    game.choice: Clase
    game.dungeon: La Mazmorra
    game.about.dungeon: "Sigue la sangre por tres niveles, turno a turno."
    game.descent: El Descenso
    game.about.descent: "Diez niveles, siempre distintos. Roba poderes a tus enemigos."
    game.arena: Arena
    game.about.arena: "Programa una nave y mírala batirse en duelo."
    game.powers: Potencias
    game.about.powers: "Un juego de disparos donde todos son potencias de dos."
    game.tower: Torre
    game.about.tower: "Sube a botes con un limo de hielo y huye de las llamas."
