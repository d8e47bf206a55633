# Model-written translation.
game: arena
text:
  es:
    keys.arena.pause: "pausar o seguir"
    keys.arena.step: "un ciclo"
    keys.arena.slower: "ver más despacio"
    keys.arena.faster: "ver más deprisa"
    keys.arena.restart: "empezar de nuevo esta ronda, con todas las variables a 0"
    keys.arena.opponent: "elegir rival y empezar de nuevo"
    keys.arena.variables: "mostrar las variables de A, de B o de ambas naves"
    keys.arena.up: "subir por las variables"
    keys.arena.down: "bajar por las variables"
    keys.arena.views: "mostrar u ocultar los campos de visión"
    keys.arena.help: "esta página"
    rules.arena: |-
      Tu programa pilota la nave A. Abre en un editor el archivo que aparece bajo el campo. Cada vez que lo guardes, la nave lo adoptará. Si tiene un fallo, sigue volando la última versión correcta.
      Un impacto quita un punto de escudo, y una nave destruida da un punto a la otra. Gana quien tenga más puntos. Lo que sale por un borde del campo entra por el opuesto.
    arena.button.help: "teclas"
    arena.button.pause: "pausa"
    arena.button.step: "paso"
    arena.button.slower: "lento"
    arena.button.faster: "rápido"
    arena.button.restart: "repetir"
    arena.button.opponent: "rival"
    arena.button.variables: "vars"

    arena.edit: "Edita:"
    arena.cycle: "ciclo {n}"
    arena.points: {one: "{n} punto", other: "{n} puntos"}
    arena.shield: "escudo"
    arena.gun: "cañón"
    arena.variables: "Variables de {ships}"
    arena.fault: "¡Fallo! Vuela la última versión correcta."
    arena.warning: "Vuela, con un aviso:"

    arena.hit: "{other} alcanza a {name}."
    arena.destroyed: "{name} estalla. ¡Punto para {other}!"
    arena.taken_up: "Nuevo programa: {name}."
    fx.rift: grieta
    fx.about.rift: "La nave se lanza hacia delante, multiplicando su velocidad."
    fx.on.rift: "{name} entra en una grieta."
    fx.off.rift: "{name} sale de la grieta."
    fx.rift_wait: espera tras una grieta
    fx.about.rift_wait: "La nave no puede disparar ni abrir otra grieta."
    projectile.pulse: pulso

    end.title.defeat: Derrota
    end.title.draw: Empate
    arena.won: "{name} vence a {other} por {n} a {m}."
    arena.drawn: "{name} y {other} empatan {n} a {m}."
    arena.unfinished: "Por ahora: {name} {n}, {other} {m}."
    arena.aim: "Aciertos de {name}: {hits} de {n}"
    arena.length: {one: "Tiempo: {time} ({n} ciclo)", other: "Tiempo: {time} ({n} ciclos)"}

    arena.fallback: "{path}: aviso: tiene fallos, así que vuela su última versión correcta."
    arena.unremembered: "{path}: aviso: aquí no se puede guardar una versión correcta: {reason}"
    arena.table.pilot: Piloto
    arena.table.wins: Ganados
    arena.table.draws: Empatados
    arena.table.losses: Perdidos
    arena.table.scored: A favor
    arena.table.conceded: En contra
    arena.played: "Duelos: {n}."
    arena.stopped: "Se detuvo tras {n} de {total} duelos."
    arena.see_one: "Para ver uno: {command}, con N de {first} a {last}."

    game.choice.arena: Rival
    game.chosen.arena: "contra {hero}"
    class.about.duck: "Un blanco fácil."
    class.about.drifter: "Vaga sin rumbo y dispara si te cruzas en su camino."
    class.about.rookie: "Gira despacio hacia ti. Tu programa empezó así."
    class.about.hunter: "Te persigue y apunta directo a ti."
    class.about.sniper: "Apunta adonde vas a estar."
    class.about.ace: "Adelanta sus disparos y esquiva los tuyos."

    # The comments at the top of the player's first script.
    arena.starter.what: "Este programa pilota la nave A. Se ejecuta de arriba abajo, 50 veces por segundo. Cámbialo y guárdalo, y la nave lo adoptará al instante."
    arena.starter.orders: "Órdenes: {names}"
    arena.starter.senses: "Sensores: {names}"
    arena.starter.variables: "Cualquier otro nombre es una variable. Empieza en 0, conserva su valor y se ve en pantalla. Hay un tutorial en docs/playing/pilots.md."
