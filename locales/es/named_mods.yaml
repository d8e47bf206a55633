# Model-written translation.
text:
  es:
    mods.for_another_game: "El mod {mod} no hace nada aquí. Es para otro juego: {games}."
