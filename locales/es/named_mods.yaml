# Model-written translation.
text:
  es:
    mods.for_another_game: "El mod {mod} no hace nada aquí. Es para otro juego: {games}."
    mods.is_a_game: "{mod} es un juego, no un mod. Indica su ruta en lugar del nombre de un juego."
    mods.keeps_levels: "El mod {mod} no hace nada aquí. Cambia niveles, así que solo vale para su propio juego: {games}."
