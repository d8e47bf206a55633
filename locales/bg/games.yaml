# The bundled games, as the title screen offers them.
text:
  bg:
    game.choice: Клас
    game.dungeon: Подземието
    game.about.dungeon: "Следвай кръвта три нива надолу, ход по ход."
    game.descent: Спускането
    game.about.descent: "Десет нива, всеки път различни. Вземи силите на враговете."
    game.arena: Арена
    game.about.arena: "Програмирай кораб и гледай двубоя му."
    game.powers: Степени
    game.about.powers: "Стрелба, в която всеки е степен на двойката."
    game.tower: Кула
    game.about.tower: "Подскачай с ледена слуз нагоре, далеч от пламъците."
