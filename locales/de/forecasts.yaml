# Model-written translation.
game: roguelike

text:
  de:
    ask.title: "Sicher?"
    ask.no: "Nein"
    ask.yes: "Ja, trotzdem"
    ask.remedy: "Benutze {item:object} (hilft)"
    ask.hazard: "Gefahr voraus: {terrain}."
    ask.dies_now: "{name} wird vor dem nächsten Zug sterben."
    ask.unknown: "Die Folgen sind unbekannt: {name} kann sterben."
    ask.may_die_now: "{name} kann vor dem nächsten Zug sterben ({n}%)."
    ask.dies_later: "Danach wird {name} sterben, und kein Gegenstand allein verhindert es."
    ask.may_die_later: "Danach kann {name} sterben ({n}%), und kein Gegenstand allein schließt es aus."
    ask.causes: "Ursache: {causes:noun}."

    odds.unknown: "Chancen unbekannt"
    odds.blow: "Ein Schlag:"
    odds.hit: "Treffer {n}%"
    odds.you_hit: "du triffst {n}%"
    odds.damage: "Schaden {n}"
    odds.heals: "heilt {n}"
    odds.dies: "tötet"
    odds.falls: "stürzt"
    odds.chance: "{what} {n}%"
    odds.immune: "immun: {thing:noun}"
    odds.still_seen: "bleibt für {other:object} sichtbar"

    outlook.doomed: "stirbt"
    outlook.at_risk: "in Gefahr"
    outlook.unknown_mark: "unbekannt"
    outlook.unknown: "Prognose unbekannt"
    outlook.no_loss: "Kein Verlust (geschätzt)"
    outlook.loss: "Verliert noch {n} LP: {causes:noun}"
    outlook.dies:
      one: "Stirbt in {turns} Zug: {causes:noun}"
      other: "Stirbt in {turns} Zügen: {causes:noun}"
    outlook.may_die:
      one: "Kann in {turns} Zug sterben ({chance}%): {causes:noun}"
      other: "Kann in {turns} Zügen sterben ({chance}%): {causes:noun}"
    outlook.remedy: "Hilft: {items}"

    side.hazard: "Gefahr hier: {terrain}"
    side.lost: "{n} LP verloren: {causes}"
    side.lost_earlier: "Zuvor -{n} LP: {causes}"
    side.cause_by: "{cause} durch {other}"

    ledger.healing: "Heilung"
    ledger.growth: "neue Kraft"
    ledger.other: "andere Ursachen"

    recap.turn: "Zug"
    recap.last_turns: "Was zuletzt geschah"
    recap.whole_run: "LP verloren, gesamt: {n}"
    recap.rest: "alles Übrige"
