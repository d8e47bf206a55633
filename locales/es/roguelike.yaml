# Model-written translation.
game: roguelike

text:
  es:
    # The log.
    dungeon.welcome: "{name} se pone en camino. {level}."
    moved.slides: "{name} se desliza."
    moved.pushed: "{name} sale hacia atrás de un empujón."
    moved.pulled: "Algo arrastra a {name:object}."
    combat.spotted: "¡{name} ve a {others:a_object}!"
    monster.wakes: "{name} se despierta."
    monster.flees: "{name} echa a correr."
    hero.levels_up: "¡{name} alcanza el nivel {n}!"
    flee.succeeds: "{name} sale corriendo."
    flee.escapes: "{name} ha burlado la persecución."
    flee.fails: "{name} intenta huir, pero {other} se lo impide."
    stairs.down: "{name} baja. {level}."
    stairs.up: "{name} sube. {level}."
    here.items: "Aquí hay {items:a}."
    here.stairs_down: "Una escalera baja."
    here.stairs_up: "Una escalera sube."
    pack.drops: "{name} suelta {items:a_object}."
    refused.wall: Hay una pared.
    refused.blocked: "No hay paso hacia {other:object}."
    refused.fleeing: "{name} no se atreve a acercarse ({effect})."
    refused.no_foe: No hay de quién huir.
    refused.no_target: No hay enemigos a la vista.
    refused.winded:
      one: "{name} necesita {n} turno para recobrar el aliento."
      other: "{name} necesita {n} turnos para recobrar el aliento."
    refused.cornered: No hay por dónde huir.
    refused.lacking: "{name} no tiene eso."
    refused.useless: "{item} no se puede usar."
    refused.nothing_here: Aquí no hay nada que recoger.
    refused.pack_full: "La mochila está llena. Suelta algo antes."
    refused.no_stairs_down: Aquí no hay escalera de bajada.
    refused.no_stairs_up: Aquí no hay escalera de subida.

    # The playing screen.
    side.depth: "{n} de {total}"
    side.help: "{help} ayuda"
    side.level: "Nivel {n}"
    side.experience: "Exp. {n}"
    side.gold: "Oro {n}"
    side.wounded: heridas graves
    side.hp: Vida
    side.mana: Maná
    side.around: Alrededor
    side.combat: Combate
    side.nobody: Nadie a la vista
    side.more: "y {n} más"
    mind.asleep: {f: dormida, other: dormido}
    mind.wandering: vaga
    mind.hunting: caza
    mind.fleeing: huye
    mind.ally: {f: aliada, other: aliado}
    mind.waiting: "espera"
    bar.ability: habilidad
    bar.item: objeto
    bar.flee: huir
    bar.chance: "({n} %)"
    bar.helpless: "{name} no puede actuar este turno"

    # Menus and pages.
    menu.abilities: Habilidades
    menu.use: "¿Qué usar o equipar?"
    menu.drop: "¿Qué soltar?"
    menu.empty: La mochila está vacía.
    menu.compare: "{stat} {new} (ahora {old})"
    menu.do.use: usar
    menu.do.equip: equipar
    menu.do.drop: soltar
    menu.do.unequip: "quitar"
    menu.do.examine: "examinar"
    menu.becomes: "a {what}"
    menu.do.sell: "vender algo"
    menu.sell: "¿Qué vender?"
    menu.nothing_to_sell: "Nada de la mochila se puede vender aquí."
    menu.unknown: "Su efecto es desconocido."
    menu.unknown_affix: "Tiene una propiedad desconocida."
    menu.gains: "da {what}"
    menu.loses: "quita {what}"
    menu.displaces: "sustituye a: {item:noun}"
    menu.orders: "Orden para los aliados a la vista"
    menu.order.wait: "esperad aquí"
    menu.order.follow: "seguidme"
    sheet.effects: Efectos a la vista
    sheet.full_rules: La enciclopedia tiene sus reglas completas.
    sheet.no_effects: No hay efectos a la vista
    history.title: Mensajes

    # The end.
    end.won: "¡{name} ha derrotado a {other:object}!"
    end.won_and_died: "{name} ha derrotado a {other:object} a costa de su vida."
    end.died: "{name} ha muerto. {level}."
    end.died_by: "{name} murió a manos de {other:a_object}. {level}."
    end.died_of: "{name} murió por {cause:noun}. {level}."
    end.died_of_by: "{name} murió por {cause:noun}, obra de {other:a_object}. {level}."
    end.unfinished: "{name} sigue en camino."
    end.title.lost: "Derrota"
    end.kills: "Enemigos abatidos: {n}"
    end.gold: "Oro: {n}"
    end.blood: "Sangre derramada: {n}"
