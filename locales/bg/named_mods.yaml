# Model-written translation.
text:
  bg:
    mods.for_another_game: "Модът {mod} не действа тук. Той е за друга игра: {games}."
    mods.is_a_game: "{mod} е игра, а не мод. Посочи пътя до нея вместо име на игра."
    mods.keeps_levels: "Модът {mod} не действа тук. Той променя нива, затова остава само за своята игра: {games}."
