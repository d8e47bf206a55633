# Model-written translation.
text:
  bg:
    mods.for_another_game: "Модът {mod} не действа тук. Той е за друга игра: {games}."
