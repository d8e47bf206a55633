# What each class is like, for the title screen.
game: dungeon

text:
  es:
    class.about.barbarian: "Abre heridas, se planta en la sangre y la gasta para seguir en pie. La más resistente, y la más sencilla para empezar."
    class.about.rogue: "Elige sus peleas: el primer golpe es el grande y el veneno hace el resto. Rápida y sigilosa, con humo para escapar."
    class.about.ice_mage: "Es frágil de cerca, así que empapa, congela y hace añicos desde lejos. Sus hechizos rinden más combinados."
