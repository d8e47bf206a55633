text:
  en:
    mods.for_another_game: "The mod {mod} does nothing here. It is for another game: {games}."
    mods.is_a_game: "{mod} is a game, and not a mod. Give its path in place of a game's name."
    mods.keeps_levels: "The mod {mod} does nothing here. It changes levels, so it stays with its own game: {games}."
