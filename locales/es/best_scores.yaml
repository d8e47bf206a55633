text:
  es:
    best.title: Mejores puntuaciones
    best.is_new: ¡Nuevo récord!
