# Model-written translation.
text:
  de:
    mods.for_another_game: "Die Mod {mod} bewirkt hier nichts. Sie ist für ein anderes Spiel: {games}."
