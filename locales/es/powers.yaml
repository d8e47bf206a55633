game: powers
text:
  es:
    powers.player: {noun: jugador, gender: m, plural: jugadores}
    powers.enemy: {noun: enemigo, gender: m}
    powers.wave: "Oleada {n}  {time}"
    powers.hint: "{move}: mover  {stop}: parar  {fire}/ratón: fuego  {help}: teclas"
    powers.start: "Cualquier tecla: empezar"
    powers.new_wave: "Oleada {n}: llegan números mayores."
    powers.multiplied: "Tu valor se multiplica por {n}."

    powers.end.shot: Un disparo te redujo a 1.
    powers.end.touch: "Un choque te dividió entre {n}."
    powers.end.hole: Caíste en un agujero.
    powers.end.other: Menguaste hasta 1.
    powers.end.unfinished: Sigues en el campo.
    powers.end.time: "Tiempo: {time}, en la oleada {n}"
    powers.end.best: "Valor máximo: {n}"
    powers.end.kills: "Enemigos abatidos: {n}"

    weapon.pistol: pistola
    weapon.machine_gun: ametralladora
    weapon.shotgun: escopeta
    projectile.bullet: bala
    projectile.pellet: perdigón
    projectile.enemy_shot: disparo enemigo
    stat.fire_rate: cadencia
    stat.firepower: potencia de fuego
    stat.spread: dispersión
    stat.extra_shots: disparos extra
    stat.pierce: perforación

    fx.grace: tregua
    fx.about.grace: Nada puede dañarte.
    fx.on.grace: "Tregua: nada puede dañarte."
    fx.off.grace: ¡Ya pueden dañarte!

    fx.haste: prisa
    fx.about.haste: Te mueves más deprisa.
    fx.on.haste: "Prisa: te mueves más deprisa."
    fx.off.haste: Vuelves a tu paso.

    fx.frenzy: frenesí
    fx.about.frenzy: Disparas mucho más deprisa.
    fx.on.frenzy: "Frenesí: disparas mucho más deprisa."
    fx.off.frenzy: Se acabó el frenesí.

    fx.ward: amparo
    fx.about.ward: Embiste, pero ojo con los agujeros.
    fx.on.ward: "Amparo: embiste, pero ojo con los agujeros."
    fx.off.ward: ¡Se acabó el amparo!

    fx.rapid: fuego rápido
    fxs.rapid: rápido
    fx.about.rapid: Tus armas recargan antes.
    fx.on.rapid: "Fuego rápido: tus armas recargan antes."
    fx.more.rapid: "Fuego rápido ×{n}: tus armas recargan antes."

    fx.heavy: balas pesadas
    fxs.heavy: "pesadas"
    fx.about.heavy: Cada disparo hace más daño.
    fx.on.heavy: "Balas pesadas: cada disparo hace más daño."
    fx.more.heavy: "Balas pesadas ×{n}: cada disparo hace más daño."

    fx.piercing: perforación
    fxs.piercing: perfora
    fx.about.piercing: Los disparos atraviesan enemigos.
    fx.on.piercing: "Perforación: los disparos atraviesan enemigos."
    fx.more.piercing: "Perforación ×{n}: los disparos atraviesan enemigos."

    fx.triple: tiro triple
    fxs.triple: triple
    fx.about.triple: Dos disparos más, todos más débiles.
    fx.on.triple: "Tiro triple: dos disparos más, todos más débiles."
    fx.more.triple: "Tiro triple ×{n}: dos disparos más, todos más débiles."

    fx.incendiary: balas incendiarias
    fxs.incendiary: "incend"
    fx.about.incendiary: Lo que alcanzas arde.
    fx.on.incendiary: "Balas incendiarias: lo que alcanzas arde."
    fx.more.incendiary: "Balas incendiarias ×{n}: lo que alcanzas arde."

    keys.powers.up: ir arriba
    keys.powers.left: ir a la izquierda
    keys.powers.down: ir abajo
    keys.powers.right: ir a la derecha
    keys.powers.up_left: ir arriba a la izquierda
    keys.powers.up_right: ir arriba a la derecha
    keys.powers.down_left: ir abajo a la izquierda
    keys.powers.down_right: ir abajo a la derecha
    keys.powers.stop: parar
    keys.powers.fire: disparar al enemigo más cercano
    keys.powers.fire_up: disparar hacia arriba
    keys.powers.fire_left: disparar a la izquierda
    keys.powers.fire_down: disparar hacia abajo
    keys.powers.fire_right: disparar a la derecha
    keys.powers.hold_fire: alto el fuego
    keys.powers.weapon_1: primera arma
    keys.powers.weapon_2: segunda arma
    keys.powers.weapon_3: tercera arma
    keys.powers.next_weapon: arma siguiente
    keys.powers.pause: pausa
    keys.powers.help: estas teclas y las reglas
    rules.powers: |
      Eres el número del centro y creces al matar. El daño reduce un número a la mitad, y en 1 muere. Un disparo (*) te reduce a la mitad. Un choque te divide entre ese enemigo.
      El enemigo cuyo primer valor acababa en 2 te persigue; en 4, te rodea; en 8, guarda las distancias; en 6, embiste por sus marcas (×). Si se ve como <8>, va a disparar.
      Los muros (▓) bloquean y los agujeros (~) matan. En ! se abrirá un agujero; en : se alzará un muro y en % caerá. En = se cerrará un agujero. Pasa sobre un [premio] para tomarlo.
      En un terminal, sigues moviéndote y disparando hasta que cambies o pares. Dos teclas a la vez dan una diagonal. El ratón apunta; su botón izquierdo dispara y el derecho cambia de arma.
