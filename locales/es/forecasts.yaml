# Model-written translation.
game: roguelike

text:
  es:
    ask.title: "¿Seguro?"
    ask.no: "No"
    ask.yes: "Sí, adelante"
    ask.remedy: "Usar {item:object} (ayudaría)"
    ask.hazard: "Peligro delante: {terrain}."
    ask.dies_now: "{name} morirá antes de volver a actuar."
    ask.unknown: "Se desconoce qué pasará: {name} puede morir."
    ask.may_die_now: "{name} puede morir antes de volver a actuar ({n}%)."
    ask.dies_later: "Después de esto {name} morirá, y ningún objeto bastará para evitarlo."
    ask.may_die_later: "Después de esto {name} puede morir ({n}%), y ningún objeto bastará para descartarlo."
    ask.causes: "Causa: {causes:noun}."

    odds.unknown: "probabilidad desconocida"
    odds.blow: "Un golpe:"
    odds.hit: "acierto {n}%"
    odds.you_hit: "tú aciertas {n}%"
    odds.damage: "daño {n}"
    odds.heals: "cura {n}"
    odds.dies: "mata"
    odds.falls: "cae"
    odds.chance: "{what} {n}%"
    odds.immune: "inmune: {thing:noun}"
    odds.still_seen: "sigue a la vista de {other:object}"

    outlook.doomed: "morirá"
    outlook.at_risk: "puede morir"
    outlook.unknown_mark: "se ignora"
    outlook.unknown: "Pronóstico desconocido"
    outlook.no_loss: "Sin pérdidas (estimación)"
    outlook.loss: "Perderá {n} de vida: {causes:noun}"
    outlook.dies:
      one: "Muere en {turns} turno: {causes:noun}"
      other: "Muere en {turns} turnos: {causes:noun}"
    outlook.may_die:
      one: "Puede morir en {turns} turno ({chance}%): {causes:noun}"
      other: "Puede morir en {turns} turnos ({chance}%): {causes:noun}"
    outlook.remedy: "Ayudaría: {items}"

    side.hazard: "Peligro aquí: {terrain}"
    side.lost: "Perdió {n} de vida: {causes}"
    side.lost_earlier: "Antes -{n} de vida: {causes}"
    side.cause_by: "{cause} por {other}"

    ledger.healing: "curación"
    ledger.growth: "más fuerza"
    ledger.other: "otras causas"

    recap.turn: "Turno"
    recap.last_turns: "Lo último que pasó"
    recap.whole_run: "Vida perdida en total: {n}"
    recap.rest: "todo lo demás"
