# Model-written translation.
text:
  es:
    notice.title: Aviso
    notice.more: "Hay más: {n}. 'cruor check' los muestra todos."

    save.damaged: "La partida guardada estaba dañada. Se sigue desde el turno {n}. Los archivos dañados se conservan en {path}"
    save.other_rules: "Las reglas han cambiado desde que se guardó la partida, así que las últimas jugadas pueden haber salido de otro modo o faltar. Se sigue desde el turno {n}. La partida anterior se conserva en {path}"
    save.failed_move: "La última jugada acabó en un error, o en un estado que no se puede guardar, y se omite. Se sigue desde el turno {n}. La partida anterior se conserva en {path}"
    save.failing: "No se puede guardar la partida en {path} ({reason}). Puedes seguir jugando; el juego volverá a intentarlo."
    save.works_again: Ya se puede guardar de nuevo.
    save.failed: "No se ha guardado: no se puede escribir en {path} ({reason})."
    save.in_use: Este juego ya está abierto en otra ventana. Ciérrala primero.
    save.too_new: Actualiza Cruor para continuarla. --new la aparta y empieza otra partida.
    save.unusable: --new la aparta y empieza otra partida.
    save.needs_classes: "La partida guardada usa clases de Python ({names}). Añade --classes con su archivo, o --new para empezar otra."
    save.differs: "La partida guardada tiene {option}. Añade --new para apartarla y empezar otra."
    save.lacks: "La partida guardada se empezó sin {option}. Añade --new para apartarla y empezar otra."
    save.keeps_name: Una partida guardada conserva el nombre de su personaje. --new empieza otra.
    save.survives: La partida está a salvo. Vuelve a jugar para seguir.

    mods.reloaded: "Se ha cargado: {mods}"
    mods.faulty: "El mod {mod} tiene un error. Se mantiene su última versión válida."
    mods.left_out: "El mod {mod} tiene un error y no se carga."
    mods.missing: "No se encuentra el mod {mod}. Se usa la copia de la partida."
    mods.copy: "El mod {mod} es una copia de {other}, así que solo se carga uno de los dos."
    mods.no_folder: "No se puede leer la carpeta de mods, {path} ({reason})."
    mods.no_switches: "El archivo {path} está dañado, así que todos los mods están activados. Desactívalos de nuevo en la pantalla Mods, o borra ese archivo."
    mods.warnings: "Los mods se han cargado con advertencias:"
    mod.things_removed: "Sale de la partida lo que ya no está definido: {things}."
    mod.kinds_removed: "Sigue, sin habilidades ni recompensas, lo que ya no está definido: {things}."

    summary.date: "Fecha: {date}"
    summary.class: "{choice}: {hero}"
    summary.mod: "Mod: {mod}"
    summary.wizard: "Modo mago: no puntúa."
    summary.replay: "Repetición: {path}"

    scores.none: Aún no ha terminado ninguna partida.
    scores.unread: "No se pueden leer las puntuaciones: {reason}"
    scores.no_mods: Sin mods
    scores.mods: "Mods: {mods}"
    scores.mods_unknown: Mods no registrados
    scores.damaged: "El archivo de puntuaciones estaba dañado y se empieza otro. El anterior se conserva como {path}"
    scores.will_be_set_aside: Se apartará cuando termine la próxima partida.
    scores.column.score: Puntos
    scores.column.time: Tiempo
    scores.column.turns: Turnos
    scores.column.seed: Semilla
    scores.column.date: Fecha
