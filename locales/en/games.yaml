# The bundled games, as the title screen offers them.
text:
  en:
    game.choice: Class
    game.dungeon: The Dungeon
    game.about.dungeon: "Follow the blood down three levels, turn by turn."
    game.descent: The Descent
    game.about.descent: "Ten levels, never the same twice. Take your foes' powers."
    game.arena: Arena
    game.about.arena: "Program a ship, and watch it duel."
    game.powers: Powers
    game.about.powers: "A shooter in which everyone is a power of two."
    game.tower: Tower
    game.about.tower: "Bounce an icy slime up and away from the flames."
