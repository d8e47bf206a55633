game: powers
text:
  bg:
    powers.player: {noun: играч, gender: m, plural: играчи}
    powers.enemy: {noun: враг, gender: m, plural: врагове}
    powers.wave: "Вълна {n}  {time}"
    powers.hint: "{move}: ход  {stop}: стоп  {fire}/мишка: огън  {help}: клавиши"
    powers.start: "Кой да е клавиш: старт"
    powers.new_wave: "Вълна {n}: идват по-големи числа."
    powers.multiplied: "Стойността ти се умножава по {n}."

    powers.end.shot: Изстрел те смали до 1.
    powers.end.touch: "Допир те раздели на {n}."
    powers.end.hole: Падна в дупка.
    powers.end.other: Смали се до 1.
    powers.end.unfinished: Още си на полето.
    powers.end.time: "Време: {time}, във вълна {n}"
    powers.end.best: "Най-голяма стойност: {n}"
    powers.end.kills: "Победени врагове: {n}"

    weapon.pistol: пистолет
    weapon.machine_gun: картечница
    weapon.shotgun: пушка
    projectile.bullet: куршум
    projectile.pellet: сачма
    projectile.enemy_shot: вражески изстрел
    stat.fire_rate: скорострелност
    stat.firepower: огнева мощ
    stat.spread: разсейване
    stat.extra_shots: допълнителни изстрели
    stat.pierce: пробивност

    fx.grace: отсрочка
    fx.about.grace: Нищо не може да ти навреди.
    fx.on.grace: "Отсрочка: нищо не може да ти навреди."
    fx.off.grace: Вече могат да ти навредят!

    fx.haste: бързина
    fx.about.haste: Движиш се по-бързо.
    fx.on.haste: "Бързина: движиш се по-бързо."
    fx.off.haste: Забавяш ход.

    fx.frenzy: стихия
    fx.about.frenzy: Стреляш много по-бързо.
    fx.on.frenzy: "Стихия: стреляш много по-бързо."
    fx.off.frenzy: Стихията утихна.

    fx.ward: закрила
    fx.about.ward: Блъскай ги, но се пази от дупките!
    fx.on.ward: "Закрила: блъскай ги, но се пази от дупките!"
    fx.off.ward: Закрилата свърши!

    fx.rapid: бърз огън
    fxs.rapid: "бърз"
    fx.about.rapid: Оръжията ти зареждат по-бързо.
    fx.on.rapid: "Бърз огън: оръжията ти зареждат по-бързо."
    fx.more.rapid: "Бърз огън ×{n}: оръжията ти зареждат по-бързо."

    fx.heavy: тежки куршуми
    fxs.heavy: "тежки"
    fx.about.heavy: Всеки изстрел вреди повече.
    fx.on.heavy: "Тежки куршуми: всеки изстрел вреди повече."
    fx.more.heavy: "Тежки куршуми ×{n}: всеки изстрел вреди повече."

    fx.piercing: пробив
    fxs.piercing: пробив
    fx.about.piercing: Изстрелите минават през враговете.
    fx.on.piercing: "Пробив: изстрелите минават през враговете."
    fx.more.piercing: "Пробив ×{n}: изстрелите минават през враговете."

    fx.triple: троен изстрел
    fxs.triple: троен
    fx.about.triple: Още два, но всички са по-слаби.
    fx.on.triple: "Троен изстрел: още два, но всички са по-слаби."
    fx.more.triple: "Троен изстрел ×{n}: още два, но всички са по-слаби."

    fx.incendiary: запалителни куршуми
    fxs.incendiary: "запал"
    fx.about.incendiary: Улученото пламва.
    fx.on.incendiary: "Запалителни куршуми: улученото пламва."
    fx.more.incendiary: "Запалителни куршуми ×{n}: улученото пламва."

    keys.powers.up: ход нагоре
    keys.powers.left: ход наляво
    keys.powers.down: ход надолу
    keys.powers.right: ход надясно
    keys.powers.up_left: ход нагоре и наляво
    keys.powers.up_right: ход нагоре и надясно
    keys.powers.down_left: ход надолу и наляво
    keys.powers.down_right: ход надолу и надясно
    keys.powers.stop: спиране
    keys.powers.fire: огън по най-близкия враг
    keys.powers.fire_up: огън нагоре
    keys.powers.fire_left: огън наляво
    keys.powers.fire_down: огън надолу
    keys.powers.fire_right: огън надясно
    keys.powers.hold_fire: спиране на огъня
    keys.powers.weapon_1: първо оръжие
    keys.powers.weapon_2: второ оръжие
    keys.powers.weapon_3: трето оръжие
    keys.powers.next_weapon: следващо оръжие
    keys.powers.pause: пауза
    keys.powers.help: тези клавиши и правилата
    rules.powers: |
      Ти си числото в средата и растеш, като убиваш. Щетите делят числото на две, а при 1 то умира. Изстрел (*) те дели на две. Допирът те дели на стойността на врага.
      Враг, чиято първа стойност завършва на 2, те гони; на 4 – кръжи; на 8 – стои на разстояние; на 6 – връхлита по белезите си (×). Ако изглежда като <8>, ще стреля.
      Стените (▓) препречват пътя, а дупките (~) убиват. На ! ще зейне дупка; на : ще израсне стена, а на % ще рухне. На = дупката ще се затвори. Мини през [плячка], за да я вземеш.
      В терминал движението и огънят продължават, докато не ги смениш или спреш. Два клавиша едновременно дават диагонал. С мишката се целиш; левият бутон стреля, а десният сменя оръжието.
