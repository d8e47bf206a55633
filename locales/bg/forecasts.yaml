# Model-written translation.
game: roguelike

text:
  bg:
    ask.title: "Наистина ли?"
    ask.no: "Не"
    ask.yes: "Да, въпреки това"
    ask.remedy: "Използвай {item:object} (помага)"
    ask.hazard: "Опасност отпред: {terrain}."
    ask.dies_now: "{name} ще умре преди следващия си ход."
    ask.unknown: "Последиците са неизвестни: {name} може да умре."
    ask.may_die_now: "{name} може да умре преди следващия си ход ({n}%)."
    ask.dies_later: "След това {name} ще умре и никой предмет сам няма да го предотврати."
    ask.may_die_later: "След това {name} може да умре ({n}%) и никой предмет сам не го изключва."
    ask.causes: "Причина: {causes:noun}."

    odds.unknown: "неизвестни шансове"
    odds.blow: "Удар:"
    odds.hit: "улучване {n}%"
    odds.you_hit: "ти улучваш {n}%"
    odds.damage: "щети {n}"
    odds.heals: "лекува {n}"
    odds.dies: "убива"
    odds.falls: "пада"
    odds.chance: "{what} {n}%"
    odds.immune: "имунитет: {thing:noun}"
    odds.still_seen: "не се скрива от {other:object}"

    outlook.doomed: "умира"
    outlook.at_risk: "може да умре"
    outlook.unknown_mark: "неизвестно"
    outlook.unknown: "Прогнозата е неизвестна"
    outlook.no_loss: "Без загуба (по оценка)"
    outlook.loss: "Ще загуби {n} живот: {causes:noun}"
    outlook.dies:
      one: "Умира след {turns} ход: {causes:noun}"
      other: "Умира след {turns} хода: {causes:noun}"
    outlook.may_die:
      one: "Може да умре след {turns} ход ({chance}%): {causes:noun}"
      other: "Може да умре след {turns} хода ({chance}%): {causes:noun}"
    outlook.remedy: "Ще помогне: {items}"

    side.hazard: "Опасност тук: {terrain}"
    side.lost: "Загуби {n} живот: {causes}"
    side.lost_earlier: "По-рано -{n} живот: {causes}"
    side.cause_by: "{cause} от {other}"

    ledger.healing: "лечение"
    ledger.growth: "нова сила"
    ledger.other: "други причини"

    recap.turn: "Ход"
    recap.last_turns: "Какво стана накрая"
    recap.whole_run: "Общо загубен живот: {n}"
    recap.rest: "всичко останало"
