# Model-written translation.
game: arena
text:
  bg:
    keys.arena.pause: "пауза или продължаване"
    keys.arena.step: "един такт"
    keys.arena.slower: "по-бавно"
    keys.arena.faster: "по-бързо"
    keys.arena.restart: "рундът отначало, с нулирани променливи"
    keys.arena.opponent: "избор на противник и ново начало"
    keys.arena.variables: "променливите на A, на B или на двата кораба"
    keys.arena.up: "нагоре в променливите"
    keys.arena.down: "надолу в променливите"
    keys.arena.views: "показване или скриване на зрителните полета"
    keys.arena.help: "тази страница"
    rules.arena: |-
      Твоят скрипт управлява кораб A. Отвори в редактор файла, изписан под полето. Щом го запишеш, корабът го поема. Ако има грешка, продължава да лети последната изправна версия.
      Всяко попадение отнема точка от щита, а унищоженият кораб носи точка на другия. Печели този с повече точки. Каквото излезе от единия край на полето, влиза от другия.
    arena.button.help: "клавиши"
    arena.button.pause: "пауза"
    arena.button.step: "такт"
    arena.button.slower: "бавно"
    arena.button.faster: "бързо"
    arena.button.restart: "пак"
    arena.button.opponent: "противник"
    arena.button.variables: "пром."

    arena.edit: "Редактирай:"
    arena.cycle: "такт {n}"
    arena.points: {one: "{n} точка", other: "{n} точки"}
    arena.shield: "щит"
    arena.gun: "оръдие"
    arena.variables: "Променливи на {ships}"
    arena.fault: "Грешка! Лети последната изправна версия."
    arena.warning: "Лети, но с предупреждение:"

    arena.hit: "{other} улучва {name}."
    arena.destroyed: "{name} избухва. Точка за {other}!"
    arena.taken_up: "Нов скрипт: {name}."
    fx.rift: разлом
    fx.about.rift: "Корабът се стрелва напред с неколкократно по-висока скорост."
    fx.on.rift: "{name} влиза в разлом."
    fx.off.rift: "{name} излиза от разлома."
    fx.rift_wait: изчакване след разлом
    fx.about.rift_wait: "Корабът не може нито да стреля, нито да влезе в разлом."
    projectile.pulse: импулс

    end.title.defeat: Загуба
    end.title.draw: Равенство
    arena.won: "{name} побеждава {other} с {n} на {m}."
    arena.drawn: "{name} и {other} завършват наравно, {n} на {m}."
    arena.unfinished: "Засега: {name} {n}, {other} {m}."
    arena.aim: "Попадения на {name}: {hits} от {n}"
    arena.length: {one: "Време: {time} ({n} такт)", other: "Време: {time} ({n} такта)"}

    arena.fallback: "{path}: предупреждение: има грешки, затова лети последната му изправна версия."
    arena.unremembered: "{path}: предупреждение: тук не може да се запази изправна версия: {reason}"
    arena.table.pilot: Пилот
    arena.table.wins: Победи
    arena.table.draws: Равни
    arena.table.losses: Загуби
    arena.table.scored: Отбелязани
    arena.table.conceded: Допуснати
    arena.played: "Двубои: {n}."
    arena.stopped: "Спряно след {n} от {total} двубоя."
    arena.see_one: "За да видиш някой: {command}, с N от {first} до {last}."

    game.choice.arena: Противник
    game.chosen.arena: "срещу {hero}"
    class.about.duck: "Лесна мишена."
    class.about.drifter: "Скита се и стреля, ако му пресечеш пътя."
    class.about.rookie: "Бавно се обръща към теб. Така започна и твоят скрипт."
    class.about.hunter: "Преследва те и се цели право в теб."
    class.about.sniper: "Цели се там, където ще бъдеш."
    class.about.ace: "Стреля с изпреварване и отбягва твоите изстрели."

    # The comments at the top of the player's first script.
    arena.starter.what: "Този скрипт управлява кораб A. Изпълнява се отгоре надолу, 50 пъти в секунда. Промени го и го запиши, и корабът веднага го поема."
    arena.starter.orders: "Заповеди: {names}"
    arena.starter.senses: "Сензори: {names}"
    arena.starter.variables: "Всяко друго име е променлива. Започва от 0, пази стойността си и се вижда на екрана. Има ръководство в docs/playing/pilots.md."
