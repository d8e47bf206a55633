# Model-written translation.
game: roguelike

text:
  es:
    sheet.title: Ficha de personaje
    sheet.goals: "Objetivos"
    cause.dose: "Lo causó {name}."
    cause.aura: "Viene del aura de {name:genitive}."
    cause.nature: "Es algo propio de {name:genitive}."
    cause.nobody: No lo causó ninguna criatura.
    cause.unseen: Lo causó alguien que no está a la vista.
    stat_part.levels: niveles
    stat_part.lasting: cambios permanentes
    stat_part.unknown: "desconocido"
    book.title: Enciclopedia
    book.effects: Efectos
    book.monsters: Monstruos
    book.items: Objetos
    book.combinations: Combinaciones
    book.slot: "Se lleva como {slot}."
    book.cost:
      one: "Cuesta {mana} de maná y vuelve a estar lista tras {n} turno."
      other: "Cuesta {mana} de maná y vuelve a estar lista tras {n} turnos."
    book.cooldown: {one: "Vuelve a estar lista tras {n} turno.", other: "Vuelve a estar lista tras {n} turnos."}
    book.found: {one: "Aparece en el piso {depths}.", other: "Aparece en los pisos {depths}."}
    book.at_depth: "Crece con la profundidad. Estas son sus cifras a profundidad {n}."
    book.nature: Por naturaleza
    book.traits: "Cuenta como {what}."
    book.immune: "Inmune a {what}."
    book.resists: "Sufre un {n} % menos de daño por {what}."
    book.suffers: "Sufre un {n} % más de daño por {what}."
    book.count: "halladas: {n} de {total}"
    book.unfound: {one: "Queda {n} por descubrir.", other: "Quedan {n} por descubrir."}
    book.how_to_find: Los efectos, las armas y el terreno actúan unos sobre otros. Lo que veas ocurrir se anota aquí y se conserva en todas tus partidas.
    book.discovered: "Nuevo en la enciclopedia: {what}."
    book.set_aside: "El archivo de hallazgos estaba dañado. Se conserva como {path} y se empieza otro."
    book.unsaved: "No se pueden guardar los hallazgos en {path}: {reason}"
    book.unread: "No se pueden leer los hallazgos anteriores: {reason}"
