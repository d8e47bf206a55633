# Model-written translation.
game: dungeon

text:
  bg:
    ask.title: "Наистина ли?"
    ask.no: "Не"
    ask.yes: "Да, въпреки това"
    ask.hazard: "Опасност отпред: {terrain}."
