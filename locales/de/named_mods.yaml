# Model-written translation.
text:
  de:
    mods.for_another_game: "Die Mod {mod} bewirkt hier nichts. Sie ist für ein anderes Spiel: {games}."
    mods.is_a_game: "{mod} ist ein Spiel und keine Mod. Gib seinen Pfad anstelle eines Spielnamens an."
    mods.keeps_levels: "Die Mod {mod} bewirkt hier nichts. Sie ändert Ebenen und bleibt deshalb bei ihrem eigenen Spiel: {games}."
