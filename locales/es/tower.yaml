game: tower
text:
  es:
    tower.slime: {noun: limo, gender: m, plural: limos}
    tower.how.tap: "{left} y {right} te mueven, y sigues así hasta que {stop} te para."
    tower.how.hold: "Mantén {left} o {right} para moverte."
    tower.how.ice: "{fire} lanza hielo al enemigo más cercano; un clic, adonde apuntes. Puedes caer sobre lo que congeles."
    tower.start: empezar
    tower.go_on: seguir
    tower.again: otra vez
    tower.exit: salir
    tower.button.left: izq.
    tower.button.right: der.
    tower.button.stop: parar
    tower.button.fire: hielo
    tower.button.pause: pausa
    tower.button.help: teclas
    tower.best: "Récord: {n}"
    tower.record: récord
    tower.floor: "Piso {n}"
    tower.fast: rápida, te protege
    tower.new_floor: "Llegas al piso {n}."
    tower.ledge: No alcanzas nada, así que surge una repisa.

    tower.end.title: La lava te traga
    tower.end.touch: "Tocaste {enemy:the}."
    tower.end.fall: Caíste a las llamas.
    tower.end.other: Te derretiste.
    tower.end.unfinished: Sigues subiendo.
    tower.end.height: "Altura: {n}, en el piso {floor}"

    platform.normal: {noun: plataforma, gender: f, plural: plataformas}
    platform.unstable: {noun: plataforma inestable, gender: f, plural: plataformas inestables}
    platform.lava: {noun: plataforma de lava, gender: f, plural: plataformas de lava}
    platform.fire_slime: {noun: limo de fuego, gender: m, plural: limos de fuego}
    projectile.ice_ball: bola de hielo
    stat.heat: calor
    stat.bounce: rebote
    stat.fire_rate: cadencia de tiro

    fx.frozen: congelación
    fx.about.frozen: Ya nunca quema ni se mueve, y se puede caer encima.
    fx.immune: inmune
    fx.about.immune: El fuego no te daña hasta que acabe este salto.
    fx.on.immune: El fuego no te daña hasta que aterrices.
    fx.off.immune: Cuidado otra vez con el fuego.

    keys.tower.left: ir a la izquierda
    keys.tower.right: ir a la derecha
    keys.tower.stop: parar
    keys.tower.fire: empezar; lanzar hielo al enemigo más cercano
    keys.tower.fire_up: lanzar hielo hacia arriba
    keys.tower.fire_left: lanzar hielo arriba a la izquierda
    keys.tower.fire_right: lanzar hielo arriba a la derecha
    keys.tower.fire_down: lanzar hielo hacia abajo
    keys.tower.pause: pausa
    keys.tower.help: estas teclas y las reglas
    rules.tower: |
      Rebotas cada vez que aterrizas. Sube, y no te caigas por abajo. En un terminal sigues moviéndote hasta que giras o paras. Un clic lanza hielo adonde apuntes.
      Una plataforma con un número se rompe tras otros tantos botes. La que está sobre puntos se desliza por ellos. La marcada con ^ te lanza más alto; la marcada con ↑↑, tan rápido que el fuego no te daña hasta que aterrices.
      La lava (≈) y los limos de fuego matan al tocarlos, por cualquier lado. El hielo los congela para siempre, y entonces son plataformas.
