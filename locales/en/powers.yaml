game: powers
text:
  en:
    powers.player: {noun: player}
    powers.enemy: {noun: enemy, a: an enemy, plural: enemies}
    powers.wave: "Wave {n}  {time}"
    powers.hint: "{move}: move  {stop}: stop  {fire}/mouse: fire  {help}: keys"
    powers.start: "Any key: start"
    powers.new_wave: "Wave {n}: greater numbers are coming."
    powers.multiplied: "Your value is multiplied by {n}."

    powers.end.shot: A shot halved you to 1.
    powers.end.touch: "A touch divided you by {n}."
    powers.end.hole: You fell into a hole.
    powers.end.other: You dwindled to 1.
    powers.end.unfinished: You are still in the field.
    powers.end.time: "Time: {time}, in wave {n}"
    powers.end.best: "Greatest value: {n}"
    powers.end.kills: "Enemies killed: {n}"

    weapon.pistol: pistol
    weapon.machine_gun: machine gun
    weapon.shotgun: shotgun
    projectile.bullet: bullet
    projectile.pellet: pellet
    projectile.enemy_shot: enemy's shot
    stat.fire_rate: rate of fire
    stat.firepower: firepower
    stat.spread: spread
    stat.extra_shots: extra shots
    stat.pierce: piercing

    fx.grace: grace
    fx.about.grace: Nothing can harm you.
    fx.on.grace: "Grace: nothing can harm you."
    fx.off.grace: Now they can harm you!

    fx.haste: haste
    fx.about.haste: You move faster.
    fx.on.haste: "Haste: you move faster."
    fx.off.haste: You slow down.

    fx.frenzy: frenzy
    fx.about.frenzy: You fire much faster.
    fx.on.frenzy: "Frenzy: you fire much faster."
    fx.off.frenzy: The frenzy is over.

    fx.ward: ward
    fx.about.ward: Ram them, but mind the holes!
    fx.on.ward: "Ward: ram them, but mind the holes!"
    fx.off.ward: The ward is gone!

    fx.rapid: rapid fire
    fxs.rapid: rapid
    fx.about.rapid: Your weapons reload sooner.
    fx.on.rapid: "Rapid fire: your weapons reload sooner."
    fx.more.rapid: "Rapid fire ×{n}: your weapons reload sooner."

    fx.heavy: heavy shots
    fxs.heavy: heavy
    fx.about.heavy: Each shot does more damage.
    fx.on.heavy: "Heavy shots: each shot does more damage."
    fx.more.heavy: "Heavy shots ×{n}: each shot does more damage."

    fx.piercing: piercing
    fxs.piercing: pierce
    fx.about.piercing: Shots pass through enemies.
    fx.on.piercing: "Piercing: shots pass through enemies."
    fx.more.piercing: "Piercing ×{n}: shots pass through enemies."

    fx.triple: triple shot
    fxs.triple: triple
    fx.about.triple: Two more shots, but all are weaker.
    fx.on.triple: "Triple shot: two more shots, but all are weaker."
    fx.more.triple: "Triple shot ×{n}: two more shots, but all are weaker."

    fx.incendiary: incendiary shots
    fxs.incendiary: "incend"
    fx.about.incendiary: What you hit burns.
    fx.on.incendiary: "Incendiary shots: what you hit burns."
    fx.more.incendiary: "Incendiary shots ×{n}: what you hit burns."

    keys.powers.up: move up
    keys.powers.left: move left
    keys.powers.down: move down
    keys.powers.right: move right
    keys.powers.up_left: move up and left
    keys.powers.up_right: move up and right
    keys.powers.down_left: move down and left
    keys.powers.down_right: move down and right
    keys.powers.stop: stop
    keys.powers.fire: fire at the nearest enemy
    keys.powers.fire_up: fire up
    keys.powers.fire_left: fire left
    keys.powers.fire_down: fire down
    keys.powers.fire_right: fire right
    keys.powers.hold_fire: hold your fire
    keys.powers.weapon_1: first weapon
    keys.powers.weapon_2: second weapon
    keys.powers.weapon_3: third weapon
    keys.powers.next_weapon: next weapon
    keys.powers.pause: pause
    keys.powers.help: these keys, and the rules
    rules.powers: |
      You are the number in the middle, and you grow by killing. Damage halves a number, and at 1 it dies. A shot (*) halves you. A touch divides you by that enemy.
      An enemy that began with a last digit of 2 chases you; 4 circles; 8 keeps its distance; 6 charges along its marks (×). One shown as <8> is about to fire.
      Walls (▓) block, and holes (~) kill. A hole will open at !, and a wall will rise at : and crumble at %. A hole at = will close. Walk over a [drop] to take it.
      In a terminal, moving and firing go on until you change or stop them. Two keys pressed together make a diagonal. The mouse aims, its left button fires, and its right one changes the weapon.
