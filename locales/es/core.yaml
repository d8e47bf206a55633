# Model-written translation.
text:
  es:
    # Effects: name, short name, what it does, and its messages.
    fx.bleed: sangrado
    fxs.bleed: "sang"
    fx.about.bleed: Cada herida quita vida cada turno, y descansar no cura. Un corte nuevo añade una herida y mantiene abiertas las demás.
    fx.on.bleed: "{name} empieza a sangrar."
    fx.more.bleed:
      one: "{name} tiene {n} herida abierta."
      other: "{name} tiene {n} heridas abiertas."
    fx.tick.bleed: "{name} sangra ({n})."
    fx.off.bleed: "{name} deja de sangrar."
    fx.poison: veneno
    fxs.poison: "ven"
    fx.about.poison: Quita vida cada turno, y descansar no cura.
    fx.on.poison: "{name} se envenena."
    fx.tick.poison: "El veneno daña a {name:object} ({n})."
    fx.off.poison: "{name} se libra del veneno."
    fx.burn: quemadura por fuego
    fxs.burn: fuego
    fx.about.burn: Quita vida cada turno.
    fx.on.burn: "{name} empieza a arder."
    fx.tick.burn: "{name} arde ({n})."
    fx.off.burn: "{name} deja de arder."
    fx.regen: regeneración
    fxs.regen: "reg"
    fx.about.regen: Cura algo de vida cada turno.
    fx.on.regen: "{name} empieza a sanar."
    fx.tick.regen: "{name} se cura ({n})."
    fx.off.regen: "{name} deja de regenerarse."
    fx.stun: aturdimiento
    fxs.stun: "atur"
    fx.about.stun: Se pierde el próximo turno. Justo después no se puede volver a aturdir.
    fx.on.stun: "El golpe aturde a {name:object}."
    fx.off.stun: "{name} empieza a reaccionar."
    fx.rage: ira
    fxs.rage: ira
    fx.about.rage: Más fuerza, menos defensa.
    fx.on.rage: "{name} monta en cólera."
    fx.off.rage: "{name} se calma."
    fx.shield: escudo
    fxs.shield: "escu"
    fx.about.shield: Más defensa contra los golpes. Las heridas, el veneno y el fuego lo atraviesan.
    fx.on.shield: "{name} se protege."
    fx.off.shield: "{name} pierde la protección."
    fx.chill: frío
    fxs.chill: frío
    fx.about.chill: "Cada capa resta agilidad: cuesta más acertar, esquivar y huir."
    fx.on.chill: "El frío entumece a {name:object}."
    fx.more.chill:
      one: "{name} tiene {n} capa de frío."
      other: "{name} tiene {n} capas de frío."
    fx.off.chill: "{name} entra en calor."
    fx.dodge: esquiva
    fxs.dodge: "esquiva"
    fx.about.dodge: Es más difícil acertarle.
    fx.on.dodge: "Cuesta acertar a {name:object}."
    fx.off.dodge: "{name} deja de esquivar."
    fx.weak: debilidad
    fxs.weak: débil
    fx.about.weak: Menos fuerza y menos defensa.
    fx.on.weak: "{name} se debilita."
    fx.off.weak: "{name} recupera las fuerzas."
    fx.fury: furia
    fxs.fury: furia
    fx.about.fury: Más fuerza y más agilidad hasta el final del combate.
    fx.on.fury: "La furia se apodera de {name:object}."
    fx.off.fury: "{name} pierde la furia."

    # For an effect that has no message of its own.
    fx.on: "{name} recibe un efecto: {effect}."
    fx.more: "{name} acumula {effect} x{n}."
    fx.tick: "{name} sufre por {effect} ({n})."
    fx.heal: "{name} se cura por {effect} ({n})."
    fx.off: "{name} pierde un efecto: {effect}."

    # Blows. {name} is struck by {other}.
    combat.blow: un golpe
    combat.scratch: "{other} araña a {name:object} ({n})."
    combat.hit: "{other} golpea a {name:object} ({n})."
    combat.cut: "{other} hiere a {name:object} ({n})."
    combat.crush: "{other} aplasta a {name:object} ({n})."
    combat.miss: "{other} no alcanza a {name:object}."
    combat.harmless: "{other} no hace daño a {name:object}."
    combat.immune: "{name} es inmune ({effect:noun})."
    combat.critical: "¡Golpe crítico!"
    combat.wounded: "¡{name} tiene heridas graves!"
    combat.stunned: "{name} pierde el turno."
    combat.dies: "{name} muere."
    combat.harmed: "{name} recibe {n} de daño ({effect:noun})."
    combat.healed: "{name} se cura ({n})."
    use.item: "{name} usa {item:a_object}."
    pack.takes: "{name} recoge {items:a_object}."
    pack.equips.weapon: "{name} empuña {item:object}."
    pack.equips.armour: "{name} se pone {item:object}."
    pack.overflows: "La mochila está llena, así que {item} queda en el suelo."
    pack.equips: "{name} se pone {item:object}."
    pack.unequips: "{name} se quita {item:object}."
    pack.receives: "{name} recibe {items:a_object}."
    pack.loses: "{name} pierde {items:a_object}."
    refused.no_charges: "{item} ya no tiene cargas."
    refused.out_of_range: "{item} no llega tan lejos."
    end.victory_by_effect: "¡{name} ha ganado ({effect})!"
    end.death_by_effect: "{name} ha perdido ({effect})."
    use.ability: "{name} usa {ability}."
    someone: alguien
    refused.cannot_act: "{name} no puede actuar ({effect})."
    refused.cannot_move: "{name} no puede moverse ({effect})."
    refused.occupied: "Ahí está {other}."
    refused.cannot_swap: "{other} no puede apartarse ({effect})."
    refused.cannot_attack: "{name} no puede atacar ({effect})."
    refused.cannot_cast: "{name} no puede usar habilidades ({effect})."
    refused.cannot_use_items: "{name} no puede usar objetos ({effect})."
    refused.cooldown: "Aún no se puede usar {ability}."
    refused.pointless: "Ahora no serviría de nada usar {ability}."
    refused.mana: "Falta maná para {ability}."
    refused.range: "El objetivo está demasiado lejos para {ability}."
    stat.strength: fuerza
    stat.defense: defensa
    stat.agility: agilidad
    stat.accuracy: precisión
    stat.dodge: esquiva
    stat.critical: crítico
    stat.weapon: daño
    stat.speed: velocidad
    stat.sight: visión
    stat.own_light: luz
    stat.move_time: tiempo de paso
    stat.attack_time: tiempo de ataque
    stat.cast_time: tiempo de habilidad
    stat.item_time: tiempo de objeto
    stat.max_hp: vida máxima
    stat.max_mana: maná máximo
    slot.weapon: arma
    slot.armour: armadura
    slot.ring: anillo
    the_level: {noun: piso}
    the_run: {noun: partida, gender: f}
    mod.fault: "Error en un mod, en {place}: {problem}."
    mod.effect_removed: "{name} pierde {effect}, que ya no está en ningún mod."

    # Screens that every game has.
    ui.close: "Esc: cerrar"
    ui.scroll: "Arriba, Abajo: desplazar  Esc: cerrar"
    ui.too_small: "Muy pequeña: mínimo {width}x{height}. S guarda."
    end.title.victory: Victoria
    end.title.death: Muerte
    end.keys: "Intro: otra partida  Esc: salir"
    end.turns: "Turnos: {n}"
    end.score: "Puntuación: {n}"
    end.seed: "Semilla: {n}"
    cli.saved: "Partida guardada. Vuelve a jugar para seguir. Estado: {hash}"
    cli.no_terminal: El juego necesita una terminal, pero su entrada o su salida es una tubería o un archivo. Añade --window para jugar en una ventana, o --plain para jugar a un roguelike en líneas de texto.
