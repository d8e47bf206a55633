# Model-written translation.
text:
  es:
    explain.part.does: Qué hace
    explain.part.limits: "Cuándo no ayuda"
    explain.part.course: Cómo transcurre
    explain.part.repeats: Si se repite
    explain.part.cures: Qué lo quita
    explain.nothing: no hace nada por sí solo

    explain.then: "{head}, {rest}"
    explain.then_heading: "{head}, {rest}"
    explain.and: y
    explain.or: o
    explain.nor: ni
    explain.quoted: "«{what}»"
    explain.decimal: "{units},{fraction}"
    explain.dice: "{count}d{sides}"
    explain.everything: todo
    explain.none: nada
    explain.of_kind: "todo lo de tipo {what}"
    explain.except: "{rest} salvo {what}"
    explain.of_creature: "{what} de {name:genitive}"
    explain.of_that: "{what} de ese efecto"
    explain.of_dose: "{what} de la dosis"
    explain.copy_of_this: una copia de este efecto
    explain.copy_of_that: una copia de ese efecto
    explain.every_ability: cada habilidad
    explain.on_cell: allí
    explain.under_creature: "bajo {name:dative}"
    explain.that_cell: esa casilla
    explain.cell_of: "la casilla de {name:genitive}"
    explain.side_name.monsters: monstruos
    explain.side_name.neutral: neutral

    explain.role.bearer: portador
    explain.role.source: causante
    explain.role.other: {noun: otra criatura, gender: f}
    explain.role.target: objetivo
    explain.role.reached: objetivo
    explain.role.spawned: nuevo monstruo
    explain.role.subject: {noun: criatura, the: esa criatura, gender: f}
    explain.role.each: {noun: criatura, the: esa criatura, gender: f}
    explain.role.occupant: ocupante
    explain.role.walker: {noun: criatura, gender: f}
    explain.role.user: usuario
    explain.role.nobody: {noun: nadie, the: nadie}
    explain.role.hero: héroe
    explain.role.level: nivel
    explain.role.run: {noun: partida, gender: f}
    explain.role.item: objeto
    explain.role.this_item: {noun: objeto, the: este objeto}
    explain.role.an_item: {noun: objeto, the: un objeto}
    explain.role.in_attack: &victim {noun: víctima, gender: f}
    explain.role.in_deal_damage: *victim
    explain.role.in_kill: *victim
    explain.role.in_attacked: &attacker atacante
    explain.role.in_take_damage: *attacker
    explain.role.in_death: *attacker
    explain.role.in_give_effect: &receiver receptor
    explain.role.in_give_heal: *receiver
    explain.role.in_cast: objetivo
    explain.role.in_gain_effect: &giver dador
    explain.role.in_lose_effect: *giver
    explain.role.in_repeat: *giver
    explain.role.in_end: *giver
    explain.role.in_heal: sanador
    explain.role.in_see: {noun: criatura, the: esa criatura, gender: f}

    explain.event.turn: {noun: acción del turno, gender: f}
    explain.event.attack: golpe
    explain.event.damage: daño
    explain.event.healing: {noun: curación, gender: f}
    explain.event.death: {noun: muerte, gender: f}
    explain.event.move: movimiento
    explain.event.cast: {noun: habilidad, gender: f}
    explain.event.itemuse: uso del objeto
    explain.event.handling: intento
    explain.event.sighting: avistamiento
    explain.event.progress: suceso
    explain.event.dose: nuevo efecto
    explain.event.ending: efecto terminado
    explain.event.that: {noun: efecto, the: ese efecto}

    explain.when.on_apply: al empezar
    explain.when.before_repeat: justo antes de sumarse otra dosis
    explain.when.on_repeat: tras sumarse otra dosis
    explain.when.on_turn: cada turno
    explain.when.on_expire: al agotarse su tiempo
    explain.when.on_end: al terminar, por la causa que sea
    explain.when.before_act: "cuando {name} va a actuar"
    explain.when.on_turn_end: "al final del turno de {name:genitive}"
    explain.when.before_attack: "cuando {name} va a atacar"
    explain.when.on_attack: "cuando {name} ataca"
    explain.when.before_attacked: "cuando van a atacar a {name:object}"
    explain.when.on_attacked: "cuando atacan a {name:object}"
    explain.when.before_deal_damage: "cuando {name} va a causar daño"
    explain.when.on_deal_damage: "cuando {name} causa daño"
    explain.when.before_take_damage: "cuando {name} va a sufrir daño"
    explain.when.on_take_damage: "cuando {name} sufre daño"
    explain.when.before_give_heal: "cuando {name} va a curar a alguien"
    explain.when.on_give_heal: "cuando {name} cura a alguien"
    explain.when.before_heal: "cuando {name} va a recuperar vida"
    explain.when.on_heal: "cuando {name} recupera vida"
    explain.when.before_move: "cuando {name} va a moverse"
    explain.when.on_move: "cuando {name} se mueve"
    explain.when.before_cast: "cuando {name} va a usar una habilidad"
    explain.when.on_cast: "cuando {name} usa una habilidad"
    explain.when.before_targeted: "cuando van a usar una habilidad sobre {name:object}"
    explain.when.on_targeted: "cuando usan una habilidad sobre {name:object}"
    explain.when.before_use_item: "cuando {name} va a usar un objeto"
    explain.when.on_use_item: "cuando {name} usa un objeto"
    explain.when.before_equip: "cuando {name} va a ponerse {what:object}"
    explain.when.on_equip: "cuando {name} se pone {what:object}"
    explain.when.before_unequip: "cuando {name} va a quitarse {what:object}"
    explain.when.on_unequip: "cuando {name} se quita {what:object}"
    explain.when.before_pick_up: "cuando {name} va a recoger {what:object}"
    explain.when.on_pick_up: "cuando {name} recoge {what:object}"
    explain.when.before_drop: "cuando {name} va a soltar, lanzar o vender {what:object}"
    explain.when.on_drop: "cuando {name} suelta, lanza o vende {what:object}"
    explain.when.before_give_effect: "cuando {name} va a causar un efecto a alguien"
    explain.when.on_give_effect: "cuando {name} causa un efecto a alguien"
    explain.when.before_gain_effect: "cuando {name} va a recibir otro efecto"
    explain.when.on_gain_effect: "cuando {name} recibe otro efecto"
    explain.when.on_lose_effect: "cuando {name} pierde otro efecto"
    explain.when.before_kill: "cuando {name} va a matar"
    explain.when.on_kill: "cuando {name} mata"
    explain.when.before_death: "cuando {name} va a morir"
    explain.when.on_death: "cuando {name} muere"
    explain.when.on_see: "cuando {name} avista a una criatura"
    explain.when.on_run_start: al empezar la partida
    explain.when.on_enter_level: cuando el héroe llega a un nivel
    explain.when.on_leave_level: cuando el héroe va a salir de un nivel
    explain.when.on_level_up: cuando el héroe sube de nivel de experiencia
    explain.watch: "vigila a {who}"

    explain.option.if: "si {what}"
    explain.option.else: si no
    explain.option.chance: "con un {n} % de probabilidad"
    explain.option.times: {one: una vez, other: "{n} veces"}
    explain.option.each_effect: "por cada efecto de {name:dative} que encaje ({what})"
    explain.option.every_effect: "por cada efecto de {name:dative}"
    explain.option.each_item: "para {what} en poder de {name:genitive}"
    explain.option.each_item.worn: "para {what} del equipo de {name:genitive}"
    explain.option.each_item.carried: "para {what} de la mochila de {name:genitive}"
    explain.option.each_item.ground: "para {what} en el suelo {place}"
    explain.items.every: cada objeto
    explain.items.first: {one: el primer objeto, other: "los primeros {n} objetos"}
    explain.items.random: {one: un objeto al azar, other: "hasta {n} objetos al azar"}
    explain.items.of_kind: "{rest} de tipo {what}"
    explain.items.unknown: "{rest} sin identificar"
    explain.items.except: "{rest} (salvo de tipo {what})"
    explain.option.to: "para {what}"
    explain.area.others: cada una de las demás criaturas
    explain.area.everyone: cada criatura
    explain.area.enemies: cada enemigo
    explain.area.allies: cada aliado
    explain.area.own_side: cada criatura del mismo bando
    explain.area.cells: cada casilla
    explain.area.level: "{who} del nivel"
    explain.area.level_in_sight: "{who} sin muros que tapen la vista de {name:genitive}"
    explain.area.at_cell: "{who} en la columna {x}, fila {y}"
    explain.area.one_cell: la casilla
    explain.area.around_cell:
      one: "{who} a {n} casilla o menos de la columna {x}, fila {y}"
      other: "{who} a {n} casillas o menos de la columna {x}, fila {y}"
    explain.area.within:
      one: "{who} a {n} casilla o menos de {name:dative}"
      other: "{who} a {n} casillas o menos de {name:dative}"
    explain.area.in_sight: "{rest} sin muros de por medio"
    explain.area.at_most: "{rest}, hasta {n}"
    explain.area.order.nearest: "{rest}, por cercanía"
    explain.area.order.weakest: "{rest}, de menos a más vida"
    explain.area.order.random: "{rest}, al azar"

    explain.does.damage: "{name} pierde {n} de vida"
    explain.does.damage.tags: "{rest} por daño de tipo {what}"
    explain.does.damage.from: &from "{rest}, a cuenta de {what:dative}"
    explain.does.heal: "{name} recupera {n} de vida"
    explain.does.heal.from: *from
    explain.does.kill: "{name} muere"
    explain.does.attack: "{bearer} ataca a {name:object}"
    explain.does.attack.damage_bonus: "{rest}, sumando {n} al daño"
    explain.does.attack.hit_bonus: "{rest}, sumando {n} a la probabilidad de acertar"
    explain.does.attack.tags: "{rest}, y el golpe cuenta como {what}"
    explain.does.blood: "{name} derrama {n} de sangre"
    explain.does.apply: "{name} recibe {what}"
    explain.does.apply.turns: {one: "{rest} durante {n} turno", other: "{rest} durante {n} turnos"}
    explain.does.apply.turns.forever: "{rest} para siempre"
    explain.does.apply.power: "{rest} con potencia {n}"
    explain.does.apply.stacks: {one: "{rest} ({n} carga)", other: "{rest} ({n} cargas)"}
    explain.does.apply.variables: "{rest}, con {what}"
    explain.does.apply.skip_immunity: "{rest}, aunque sea inmune"
    explain.does.apply.from: *from
    explain.does.remove: "{name} pierde {what}"
    explain.does.remove.at_most: "{rest}, por antigüedad y hasta {n}"
    explain.does.remove.this: este efecto termina
    explain.does.remove.that: ese efecto termina
    explain.does.push:
      one: "un empujón desplaza a {name:object} {n} casilla"
      other: "un empujón desplaza a {name:object} {n} casillas"
    explain.does.push.away_from: "{rest}, lejos de {what:dative}"
    explain.does.push.dx: "{rest}, con rumbo {n} al este"
    explain.does.push.dy: "{rest}, con rumbo {n} al sur"
    explain.does.push.onward: "{rest} en la misma dirección"
    explain.does.push.pull:
      one: "un tirón lleva a {name:object} {n} casilla hacia {what:dative}"
      other: "un tirón lleva a {name:object} {n} casillas hacia {what:dative}"
    explain.does.teleport: "{name} se teletransporta"
    explain.does.teleport.radius: "{rest} a una casilla al azar en un radio de {n}"
    explain.does.teleport.around: "{rest} en torno a {what:object}"
    explain.does.teleport.x: "{rest}, en la columna {n}"
    explain.does.teleport.y: "{rest} y la fila {n}"
    explain.does.fall: "{name} cae al nivel inferior"
    explain.does.clean: "desaparece la sangre que hay {place}"
    explain.does.spawn: "aparece {what:a} junto a {name:dative}"
    explain.does.spawn.side: "{rest}, en el bando de {what:genitive}"
    explain.does.spawn.effects: "{rest}, con {what}"
    explain.does.ground.add: "aparece {what} {place}"
    explain.does.ground.remove: "el suelo {place} queda libre de {what}"
    explain.does.ground.amount: "{rest}, en cantidad {n}"
    explain.does.shoot: "un proyectil ({what}) vuela hacia {name:object}"
    explain.does.shoot.stopped_by.enemies: "{rest}, si no se interpone un enemigo"
    explain.does.shoot.stopped_by.others: "{rest}, si no se interpone nadie"
    explain.does.shoot.stopped_by.nobody: "{rest}, sin que nadie lo detenga"
    explain.does.move: un tirón por el aire
    explain.does.move.items: "{rest} se lleva {what} de la casilla de {name:genitive}"
    explain.does.move.creature: "{rest} se lleva a {what:object}"
    explain.does.move.destination: "{rest} hasta {what:dative}"
    explain.does.move.delay:
      one: "{rest} al cabo de {n} turno"
      other: "{rest} al cabo de {n} turnos"
    explain.does.say: se muestra un mensaje
    explain.does.cancel: "se impide {what:object}"
    explain.does.cancel.lose_turn: "{rest} y se pierde el turno"
    explain.does.cancel.keep_turn: "{rest}, pero se conserva el turno"
    explain.does.redirect: "{event} se desvía hacia {what:object}"
    explain.does.give: "{name} recibe {what:a_object}"
    explain.does.give.count: "{name} recibe {n} {what:counted}"
    explain.does.give.random: {one: "{name} recibe un objeto al azar del tipo {what}", other: "{name} recibe {n} unidades de un objeto al azar del tipo {what}"}
    explain.does.give.upgrade: "{rest} con nivel de mejora {n}"
    explain.does.give.on_cell: "{rest}; si no hay nadie, queda en el suelo"
    explain.does.give.ability: "{name} aprende la habilidad {what}"
    explain.does.take: "{name} pierde {what} de la mochila"
    explain.does.take.count: {one: un objeto, other: "{n} objetos"}
    explain.does.take.give_to: "{rest}, y {what} se queda con el botín"
    explain.does.take.give_to.ground: "{rest}, y lo perdido cae al suelo"
    explain.does.take.item: "{item} se destruye"
    explain.does.take.item.give_to: "{item} pasa a {what:dative}"
    explain.does.take.item.give_to.ground: "{item} cae al suelo"
    explain.does.take.item.count: "{rest} (de un montón, hasta {n})"
    explain.does.take.ability: "{name} pierde la habilidad {what}"
    explain.does.activate.on_use: "{item} actúa sobre {name:object} como si se usara, sin gastarse"
    explain.does.activate.on_throw: "{item} actúa sobre {name:object} como si se lanzara, sin gastarse"
    explain.does.identify: "se identifica {item:object}"
    explain.does.affix: "{name} recibe un afijo al azar"
    explain.does.affix.pool: "{rest} ({what})"
    explain.does.mind.state.asleep: "{name} se duerme"
    explain.does.mind.state.wandering: "{name} olvida a su enemigo y se pone a vagar"
    explain.does.mind.state.hunting: "{name} sale a la caza"
    explain.does.mind.state.waiting: "{name} espera en su sitio hasta que aparezca un enemigo"
    explain.does.mind.foe: "{rest} de {what:object}"
    explain.does.quest.begins: "empieza la misión {what}"
    explain.does.quest.moves: "avanza la misión {what}"
    explain.does.quest.done: "se cumple la misión {what}"
    explain.does.quest.failed: "fracasa la misión {what}"
    explain.does.vanish: "{name} desaparece para siempre, sin dejar botín ni experiencia"
    explain.does.become: "{name} se convierte en {what}"
    explain.does.become.original: su forma original
    explain.does.become.back: "{name} recobra su forma original"
    explain.does.reveal: "{cell} aparece en el mapa del héroe"
    explain.does.end_run.outcome.victory: se gana la partida
    explain.does.end_run.outcome.death: se pierde la partida
    explain.does.tile.floor: "{cell} se convierte en suelo libre"
    explain.does.tile.wall: "{cell} se convierte en muro"
    explain.does.tile.door: "{cell} se convierte en puerta"
    explain.does.delay: "el próximo turno de {name:genitive} se retrasa un {n} % de turno"
    explain.does.delay.sooner: "el próximo turno de {name:genitive} se adelanta un {n} % de turno"
    explain.does.delay.either: "{rest}, o se adelanta si es menor que 0"

    explain.change.raise: "{what} sube en {n}"
    explain.change.lower: "{what} baja en {n}"
    explain.change.raise.min: "{what} sube en {n}, hasta un máximo de {limit}"
    explain.change.lower.max: "{what} baja en {n}, sin bajar de {limit}"
    explain.change.add: "{what} cambia en {n}"
    explain.change.strongest: "{rest}; de tales cambios solo cuentan el mejor y el peor"
    explain.change.multiply: "{what} se multiplica por {n}"
    explain.change.divide: "{what} se divide entre {n}"
    explain.change.set: "{what} pasa a ser {n}"
    explain.change.floor: "{what} es como mínimo {n}"
    explain.change.cap: "{what} es como máximo {n}"
    explain.change.of_a_turn: "un {n} % de turno"
    explain.change.faster: "{rest}, así que es más rápido"
    explain.change.slower: "{rest}, así que es más lento"
    explain.changed.stat.strength: la fuerza
    explain.changed.stat.defense: la defensa
    explain.changed.stat.agility: la agilidad
    explain.changed.stat.accuracy: la precisión
    explain.changed.stat.dodge: la esquiva
    explain.changed.stat.critical: la probabilidad de crítico
    explain.changed.stat.weapon: el daño del arma
    explain.changed.stat.speed: la velocidad
    explain.changed.stat.sight: la visión
    explain.changed.stat.own_light: el alcance de la vista a oscuras
    explain.changed.stat.move_time: el tiempo de un paso
    explain.changed.stat.attack_time: el tiempo de un golpe
    explain.changed.stat.cast_time: el tiempo de usar una habilidad
    explain.changed.stat.item_time: el tiempo de usar un objeto
    explain.changed.stat.stealth: el sigilo
    explain.changed.stat.max_hp: la vida máxima
    explain.changed.stat.max_mana: el maná máximo
    explain.changed.hp: la vida
    explain.changed.mana: el maná
    explain.changed.gold: el oro
    explain.changed.experience: la experiencia
    explain.changed.xp_level: el nivel de experiencia
    explain.changed.value_of: "el valor de {what} en {effect}"
    explain.changed.item.count: la cantidad
    explain.changed.item.upgrade: el nivel de mejora
    explain.changed.item.base_upgrade: el nivel de mejora propio
    explain.changed.item.charges: el número de cargas
    explain.changed.item.max_charges: el máximo de cargas
    explain.changed.upgrades: "el nivel de mejora de cada objeto de {name:genitive}"
    explain.changed.base: "el valor base de {what}"
    explain.changed.cooldown: "la espera de {what}"
    explain.changed.turns: el número de turnos
    explain.changed.power: la potencia
    explain.changed.stacks: el número de cargas
    explain.changed.attack.hit_bonus: el extra de acierto
    explain.changed.attack.critical_bonus: el extra de crítico
    explain.changed.attack.damage_bonus: el daño extra del golpe
    explain.changed.damage.amount: el daño
    explain.changed.healing.amount: la curación
    explain.changed.move.dx: el paso al este
    explain.changed.move.dy: el paso al sur
    explain.changed.cast.mana: el coste de maná
    explain.changed.cast.cooldown: la espera de la habilidad

    explain.while: "mientras {what}"
    explain.not_now: "{rest} (ahora no)"
    explain.flag.cannot_act: "{name} pierde todos sus turnos"
    explain.flag.cannot_move: "{name} no puede caminar"
    explain.flag.cannot_attack: "{name} no puede atacar"
    explain.flag.cannot_cast: "{name} no puede usar habilidades"
    explain.flag.cannot_use_items: "{name} no puede usar objetos"
    explain.flag.fleeing: "{name} rehúye a quien lo causó"
    explain.flag.flying: "{name} vuela, sin tocar el suelo"
    explain.flag.unseen: "solo se ve a {name:object} desde una casilla contigua"
    explain.flag.sees_unseen: "{name} ve a las criaturas ocultas"
    explain.flag.hallucinating: "{name} confunde monstruos y objetos con otros al azar"
    explain.flag.no_recovery: "{name} no recupera vida al descansar"
    explain.flag.dripping: "{name} deja un rastro de sangre"
    explain.limit.of: "límites de {what}"
    explain.limit.unseen: "no oculta ante un enemigo contiguo"
    explain.limit.unseen_or_seer: "no oculta ante un enemigo contiguo, ni ante uno que vea a las criaturas ocultas"
    explain.limit.flying: "volar no protege de {what}"
    explain.limit.defense: "la defensa solo cuenta contra los golpes; el resto del daño pasa"
    explain.limit.dodge: "solo se esquivan los golpes"
    explain.limit.immune: "su inmunidad no quita un efecto que ya esté activo"
    explain.side.source: "{name} lucha por quien lo causó"
    explain.side.nobody: "{name} no tiene aliados"
    explain.side.hero: "{name} lucha por el héroe"
    explain.side.named: "{name} está en el bando {what}"
    explain.immune: "{name} es inmune a {what}"
    explain.cancels: "cada dosis quita {what}"
    explain.pauses: "mientras dura, queda en pausa {what}"
    explain.converts: "una dosis de {what} se convierte en {to}"
    explain.resist.less: "{name} sufre un {n} % menos de daño"
    explain.resist.more: "{name} sufre un {n} % más de daño"
    explain.resist.from: "{rest} de tipo {what}"
    explain.aura: "{who} tiene {what}"
    explain.abilities:
      one: "{name} tiene la habilidad {what}"
      other: "{name} tiene las habilidades {what}"
    explain.senses: "aun sin verla, {name} percibe a {who}"
    explain.senses.if: "{rest}, si {what}"
    explain.senses.within:
      one: "cada criatura a {n} casilla o menos"
      other: "cada criatura a {n} casillas o menos"
    explain.looks_like: "{name} parece {what:a}"
    explain.class.runs: "se ejecuta código Python ({what}), que no se puede describir"
    explain.class.for_now: "tal como está ahora, {rest}"
    explain.class.modifies: "un código Python ({what}) decide cómo cambia los atributos"

    explain.course.lasts:
      one: "dura {n} turno, si la dosis no dice otra cosa"
      other: "dura {n} turnos, si la dosis no dice otra cosa"
    explain.course.left: {one: "queda {n} turno", other: "quedan {n} turnos"}
    explain.course.forever: no tiene límite de tiempo
    explain.course.in_aura: "dura mientras {name} siga en el aura que lo causa"
    explain.course.starts: "empieza con {what}"
    explain.course.now: "ahora: {what}"
    explain.course.tags: "cuenta como {what}"
    explain.course.only_if: "solo prende si {what}"
    explain.course.hold_timer: "su tiempo no corre mientras {what}"
    explain.course.lose_stack_every:
      one: pierde una carga cada turno
      other: "pierde una carga cada {n} turnos"
    explain.course.early: actúa antes que los efectos corrientes
    explain.course.late: actúa después de los efectos corrientes
    explain.course.hidden: no muestra etiqueta
    explain.course.label: "su etiqueta muestra {n}"
    explain.course.grades: "su grado depende de {what}: {all}"
    explain.course.grade: "{rank} {what} hasta {n}"
    explain.course.last_grade: "{rank} {what} por encima"
    explain.course.own_item: en un objeto, solo reacciona cuando se maneja ese mismo objeto
    explain.course.affix: "puede aparecer como afijo permanente en {what}"
    explain.course.affix.found:
      one: "aparece a profundidad {what}"
      other: "aparece en las profundidades {what}"
    explain.course.affix.excludes: "como afijo, excluye {what}"
    explain.course.affix.unknown: como afijo, queda oculto hasta que el objeto se usa o se identifica
    explain.stacking.refresh: se conservan el tiempo más largo y la mayor potencia
    explain.stacking.stack: las cargas se suman, y se conservan el tiempo más largo y la mayor potencia
    explain.stacking.extend: los turnos se suman, y se conserva la mayor potencia
    explain.stacking.replace: la dosis nueva sustituye a la anterior
    explain.stacking.custom: la dosis nueva no cambia nada por sí sola
    explain.stacking.ignore: otra dosis no hace nada mientras dure
    explain.stacking.separate: cada dosis es una copia aparte
    explain.repeat.per_source: una dosis de otro causante es una copia aparte
    explain.repeat.per_value: "una dosis con otro valor de {what} es una copia aparte"
    explain.repeat.max_stacks:
      one: "admite {n} carga como máximo"
      other: "admite {n} cargas como máximo"
    explain.repeat.max_turns:
      one: "admite {n} turno como máximo"
      other: "admite {n} turnos como máximo"
    explain.repeat.max_copies:
      one: "puede haber {n} copia como máximo"
      other: "puede haber {n} copias como máximo"
    explain.repeat.stun_guard: no prende en quien acaba de perder un turno por aturdimiento
    explain.repeat.long_stun_guard: "tras un turno perdido por aturdimiento, no prende durante {n} turnos"
    explain.cure.item: "objetos: {what}"
    explain.cure.ability: "habilidades: {what}"
    explain.cure.monsters: "habilidades que solo tienen los monstruos: {what}"
    explain.cure.terrain: "terreno: {what}"
    explain.cure.fx: "efectos: {what}"
    explain.cure.at_times: "{what} (no siempre)"
    explain.cure.none: ningún objeto, habilidad, terreno ni otro efecto

    explain.item.worn: mientras se lleva
    explain.item.on_use: al usarse
    explain.item.on_hit: cuando un golpe acierta
    explain.item.on_throw: "al lanzarse (alcance {n})"
    explain.item.on_use_at_cell: "al usarse sobre una casilla (alcance {n})"
    explain.item.carried: mientras está en la mochila
    explain.item.worn_or_carried: mientras se lleva puesto o en la mochila
    explain.item.unworn: "tiene {what}, que no hace nada en un objeto que no se lleva puesto"
    explain.item.effect: "otorga {what}"
    explain.item.effect.turns:
      one: "{rest} durante {n} turno más"
      other: "{rest} durante {n} turnos más"
    explain.item.each_upgrade: por cada nivel de mejora
    explain.item.upgrade: "su nivel de mejora es {n}"
    explain.item.upgrade.counts_as: "{rest}, pero por los efectos cuenta como {n}"
    explain.item.charges: {one: "admite {n} carga", other: "admite {n} cargas"}
    explain.item.charges.left: "cargas restantes: {n} de {most}"
    explain.item.charges.spent: "{rest}, y cada uso gasta una"
    explain.item.recharge:
      one: recupera una carga cada turno
      other: "recupera una carga cada {n} turnos"
    explain.item.price: "vale {n} de oro"
    explain.ability.aimed: "al usarse (alcance {n})"
    explain.ability.only_if: "solo se puede usar si {what}"
    explain.ground.title: "{what} (terreno)"
    explain.ground.on_enter: "cuando una criatura entra en {what}"
    explain.ground.on_turn: "cuando una criatura empieza un turno en {what}"
    explain.ground.with: "en una casilla con {what}"
    explain.ground.beside: "en una casilla con {what} o junto a ella"
    explain.ground.chance: "con un {n} % de probabilidad por ronda"
    explain.ground.becomes: "{what} se convierte en {to}"
    explain.ground.vanishes: "{what} desaparece"
    explain.ground.blocks_movement: detiene a criaturas y proyectiles, como un muro
    explain.ground.key: "es una cerradura, y al abrirla se gasta la llave {what}"
    explain.ground.lever: "es una cerradura, que se abre al pisar {what}"
    explain.ground.blocks_sight: oculta lo que hay detrás y a quien está dentro
    explain.ground.washes: lava la sangre y corta los rastros
    explain.ground.reaches_flyers: alcanza también a quien vuela
    explain.ground.drifts: se extiende a las casillas vecinas
    explain.ground.fades: "su cantidad baja en {n} cada ronda"
    explain.ground.leaves: "{rest}, y al final queda {what}"
    explain.ground.light:
      one: "ilumina todo a {n} casilla o menos"
      other: "ilumina todo a {n} casillas o menos"

    explain.compare.equal: "{a} es {b}"
    explain.compare.unequal: "{a} no es {b}"
    explain.compare.below: "{a} es menor que {b}"
    explain.compare.above: "{a} es mayor que {b}"
    explain.compare.at_most: "{a} es como máximo {b}"
    explain.compare.at_least: "{a} es al menos {b}"
    explain.function.if: "{b} si {a}, y si no {c}"
    explain.function.min: "el mínimo entre {all}"
    explain.function.max: "el máximo entre {all}"
    explain.function.clamp: "{a}, limitado entre {b} y {c}"
    explain.function.abs: "{a} sin signo"
    explain.function.sign: "el signo de {a}"
    explain.function.floor: "{a}, redondeado a la baja"
    explain.function.ceil: "{a}, redondeado al alza"
    explain.function.round: "{a}, redondeado"
    explain.function.trunc: "{a}, sin decimales"
    explain.function.sqrt: "la raíz cuadrada de {a}"
    explain.function.pow: "{a} elevado a {b}"
    explain.function.pi: pi
    explain.function.sin: "el seno de {a}°"
    explain.function.cos: "el coseno de {a}°"
    explain.function.tan: "la tangente de {a}°"
    explain.function.atan2: "el ángulo del punto ({b}; {a})"
    explain.function.rand: "un número al azar entre {a} y {b}"
    explain.function.roll: "entre {a} y {b}"
    explain.function.remainder: "el resto de {a} entre {b}"
    explain.is.chance: "sale una probabilidad del {what} %"
    explain.not.chance: "falla una probabilidad del {what} %"
    explain.term.turns: turnos restantes
    explain.term.power: potencia
    explain.term.stacks: cargas
    explain.term.age: turnos transcurridos
    explain.term.grade: grado
    explain.term.forever: para siempre
    explain.term.depth: profundidad
    explain.term.explored: casillas exploradas
    explain.term.amount: cantidad aquí
    explain.term.result: el último resultado
    explain.is.result: eso funcionó
    explain.not.result: eso falló
    explain.term.copies.count: número de copias
    explain.term.copies.index: puesto de esta copia por antigüedad
    explain.term.copies.total: "{what} entre todas las copias"
    explain.term.copies.highest: "máximo de {what} entre las copias"
    explain.term.copies.lowest: "mínimo de {what} entre las copias"
    explain.term.hp: vida
    explain.term.mana: maná
    explain.term.gold: oro
    explain.term.experience: experiencia
    explain.term.xp_level: nivel de experiencia
    explain.term.value_of: "{what} en {effect}"
    explain.term.carries: "número de objetos {what}"
    explain.term.carries.any: número de objetos
    explain.term.wears: "número de objetos {what} equipados"
    explain.term.wears.any: número de objetos equipados
    explain.term.base: "{what} base"
    explain.term.cooldown: "espera de {what}"
    explain.term.count: "número de efectos {what}"
    explain.term.stacks_of: "cargas de {what}"
    explain.term.turns_of: "turnos de {what}"
    explain.term.power_of: "potencia de {what}"
    explain.term.resistance: "resistencia a {what}"
    explain.term.distance: "distancia a {what:dative}"
    explain.term.distance.between: "la distancia de {name:dative} a {what:dative}"
    explain.term.x: columna
    explain.term.y: fila
    explain.term.stands_on: "cantidad de {what} bajo los pies"
    explain.term.enemies_within: "número de enemigos en un radio de {what}"
    explain.term.allies_within: "número de aliados en un radio de {what}"
    explain.term.blood_within: "casillas de sangre fresca en un radio de {what}"
    explain.is.blood_within: "hay sangre fresca en un radio de {what} de {name:object}"
    explain.not.blood_within: "no hay sangre fresca en un radio de {what} de {name:object}"
    explain.is.stands_on: "{name} pisa {what}"
    explain.not.stands_on: "{name} no pisa {what}"
    explain.is.exists: "hay {name:a}"
    explain.not.exists: "no hay {name:noun}"
    explain.is.alive: "{name} vive"
    explain.not.alive: "{name} no vive"
    explain.is.wounded: "{name} tiene heridas graves"
    explain.not.wounded: "{name} no tiene heridas graves"
    explain.is.has: "{name} tiene {what}"
    explain.not.has: "{name} no tiene {what}"
    explain.is.has_kind: "{name} tiene algo de tipo {what}"
    explain.not.has_kind: "{name} no tiene nada de tipo {what}"
    explain.is.has_trait: "{name} tiene la etiqueta {what}"
    explain.not.has_trait: "{name} no tiene la etiqueta {what}"
    explain.is.tagged: "{name} cuenta como {what}"
    explain.not.tagged: "{name} no cuenta como {what}"
    explain.is.immune: "{name} es inmune a {what}"
    explain.not.immune: "{name} no es inmune a {what}"
    explain.is.is: "{name} es {what}"
    explain.not.is: "{name} no es {what}"
    explain.is.ally_of: "{name} está del lado de {what:dative}"
    explain.not.ally_of: "{name} no está del lado de {what:dative}"
    explain.is.carries: "{name} tiene un objeto de tipo {what}"
    explain.not.carries: "{name} no tiene ningún objeto de tipo {what}"
    explain.is.carries.any: "{name} tiene algún objeto"
    explain.not.carries.any: "{name} no tiene ningún objeto"
    explain.is.wears: "{name} lleva puesto un objeto de tipo {what}"
    explain.not.wears: "{name} no lleva puesto ningún objeto de tipo {what}"
    explain.is.wears.any: "{name} lleva algo puesto"
    explain.not.wears.any: "{name} no lleva nada puesto"
    explain.is.side: "{name} está en el bando {what}"
    explain.not.side: "{name} no está en el bando {what}"
    explain.is.sees: "{name} ve a {what:object}"
    explain.not.sees: "{name} no ve a {what:object}"
    explain.is.mind.asleep: "{name} duerme"
    explain.not.mind.asleep: "{name} no duerme"
    explain.is.mind.wandering: "{name} vaga sin rumbo"
    explain.not.mind.wandering: "{name} no vaga sin rumbo"
    explain.is.mind.hunting: "{name} está de caza"
    explain.not.mind.hunting: "{name} no está de caza"
    explain.is.mind.waiting: "{name} espera"
    explain.not.mind.waiting: "{name} no espera"
    explain.is.mind.fleeing: "{name} huye"
    explain.not.mind.fleeing: "{name} no huye"
    explain.is.cannot_act: "{name} no puede actuar"
    explain.not.cannot_act: "{name} puede actuar"
    explain.is.cannot_move: "{name} no puede caminar"
    explain.not.cannot_move: "{name} puede caminar"
    explain.is.cannot_attack: "{name} no puede atacar"
    explain.not.cannot_attack: "{name} puede atacar"
    explain.is.cannot_cast: "{name} no puede usar habilidades"
    explain.not.cannot_cast: "{name} puede usar habilidades"
    explain.is.cannot_use_items: "{name} no puede usar objetos"
    explain.not.cannot_use_items: "{name} puede usar objetos"
    explain.is.fleeing: "{name} tiene miedo"
    explain.not.fleeing: "{name} no tiene miedo"
    explain.is.flying: "{name} vuela"
    explain.not.flying: "{name} no vuela"
    explain.is.unseen: "{name} se oculta"
    explain.not.unseen: "{name} no se oculta"
    explain.is.sees_unseen: "{name} ve a las criaturas ocultas"
    explain.not.sees_unseen: "{name} no ve a las criaturas ocultas"
    explain.is.hallucinating: "{name} alucina"
    explain.not.hallucinating: "{name} no alucina"
    explain.is.no_recovery: "{name} no puede reponerse descansando"
    explain.not.no_recovery: "{name} puede reponerse descansando"
    explain.is.dripping: "{name} gotea sangre"
    explain.not.dripping: "{name} no gotea sangre"
    explain.is.ground.has: "el suelo tiene {what}"
    explain.not.ground.has: "el suelo no tiene {what}"
    explain.term.ground.amount: "cantidad de {what} en el suelo"
    explain.is.ground.blood: hay sangre fresca allí
    explain.not.ground.blood: no hay sangre fresca allí
    explain.is.ground.wall: hay un muro allí
    explain.not.ground.wall: no hay un muro allí
    explain.term.ground.items: número de objetos en el suelo
    explain.is.ground.items: hay algún objeto allí
    explain.not.ground.items: no hay ningún objeto allí
    explain.term.ground.x: columna de esa casilla
    explain.term.ground.y: fila de esa casilla
    explain.term.item.count: cantidad
    explain.term.item.upgrade: nivel de mejora
    explain.term.item.base_upgrade: nivel de mejora propio
    explain.term.item.charges: cargas
    explain.term.item.max_charges: máximo de cargas
    explain.is.item.exists: existe tal objeto
    explain.not.item.exists: no existe tal objeto
    explain.is.item.worn: "{name} está equipado"
    explain.not.item.worn: "{name} no está equipado"
    explain.term.flight.travelled: casillas recorridas
    explain.term.flight.creatures: criaturas alcanzadas en vuelo
    explain.term.flight.objects: objetos alcanzados en vuelo
    explain.term.flight.x: columna del proyectil
    explain.term.flight.y: fila del proyectil
    explain.term.flight.altitude: altura del proyectil
    explain.is.flight.flying: el proyectil está en el aire
    explain.not.flight.flying: el proyectil ha caído
    explain.term.attack.hit_bonus: extra de acierto
    explain.term.attack.critical_bonus: extra de crítico
    explain.term.attack.damage_bonus: daño extra del golpe
    explain.term.attack.damage: daño del golpe
    explain.is.attack.hit: el golpe acertó
    explain.not.attack.hit: el golpe falló
    explain.is.attack.critical: el golpe fue crítico
    explain.not.attack.critical: el golpe no fue crítico
    explain.term.damage.amount: el daño
    explain.term.healing.amount: la curación
    explain.term.move.dx: el paso al este
    explain.term.move.dy: el paso al sur
    explain.is.move.forced: el movimiento es forzado
    explain.not.move.forced: el movimiento es voluntario
    explain.term.cast.mana: el coste de maná
    explain.term.cast.cooldown: la espera de la habilidad
    explain.is.cast.ranged: la habilidad es a distancia
    explain.not.cast.ranged: la habilidad no es a distancia
    explain.is.ending.expired: se agotó su tiempo
    explain.not.ending.expired: terminó antes de tiempo
    explain.is.ending.died: su portador ha muerto
    explain.not.ending.died: su portador vive
    explain.term.ending.hp: vida antes de terminar
    explain.term.ending.max_hp: vida máxima antes de terminar

    tag.any: cualquiera
    tag.attack: ataque
    tag.critical: crítico
    tag.walk: paso
    tag.push: empujón
    tag.teleport: teletransporte
    tag.swap: intercambio
    tag.stairs: escalera
    tag.fall: caída
    tag.monster: monstruo
    tag.harmful: dañino
    tag.helpful: beneficioso
    tag.damaging: daño continuo
    tag.fire: fuego
    tag.cold: helado
    tag.edged: cortante
    tag.blunt: contundente
    tag.mind: mental
    tag.undead: no muerto
    tag.asleep: dormido
    tag.unaware: desprevenido

    stat_part.base: base
    stat_part.wounds: heridas graves
    stat_part.floor: límite inferior
    browser.keys: "↑↓: elegir  Esc: cerrar"
    browser.tabs: "↑↓: elegir  ←→: sección  Esc: cerrar"
    browser.more: "↓ Espacio: más"
