game: roguelike

text:
  en:
    ask.title: "Are you sure?"
    ask.no: "No"
    ask.yes: "Yes, go on"
    ask.remedy: "Use {item:object} (would help)"
    ask.hazard: "Danger ahead: {terrain}."
    ask.dies_now: "{name} will die before acting again."
    ask.unknown: "What follows is unknown: {name} may die."
    ask.may_die_now: "{name} may die before acting again ({n}%)."
    ask.dies_later: "After this {name} will die, and no one item can stop it."
    ask.may_die_later: "After this {name} may die ({n}%), and no one item can rule it out."
    ask.causes: "Cause: {causes:noun}."

    odds.unknown: "odds unknown"
    odds.blow: "A blow:"
    odds.hit: "hit {n}%"
    odds.you_hit: "you hit {n}%"
    odds.damage: "damage {n}"
    odds.heals: "heals {n}"
    odds.dies: "kills"
    odds.falls: "falls"
    odds.chance: "{what} {n}%"
    odds.immune: "immune: {thing:noun}"
    odds.still_seen: "still seen by {other:object}"

    outlook.doomed: "dying"
    outlook.at_risk: "may die"
    outlook.unknown_mark: "unknown"
    outlook.unknown: "Outlook unknown"
    outlook.no_loss: "No loss found (estimate)"
    outlook.loss: "Will lose {n} HP: {causes:noun}"
    outlook.dies:
      one: "Dies in {turns} turn: {causes:noun}"
      other: "Dies in {turns} turns: {causes:noun}"
    outlook.may_die:
      one: "May die in {turns} turn ({chance}%): {causes:noun}"
      other: "May die in {turns} turns ({chance}%): {causes:noun}"
    outlook.remedy: "Would help: {items}"

    side.hazard: "Danger here: {terrain}"
    side.lost: "Lost {n} HP: {causes}"
    side.lost_earlier: "Earlier -{n} HP: {causes}"
    side.cause_by: "{cause} from {other}"

    ledger.healing: "healing"
    ledger.growth: "growing stronger"
    ledger.other: "other causes"

    recap.turn: "Turn"
    recap.last_turns: "What happened last"
    recap.whole_run: "HP lost in all: {n}"
    recap.rest: "all the rest"
