text:
  en:
    mods.for_another_game: "The mod {mod} does nothing here. It is for another game: {games}."
