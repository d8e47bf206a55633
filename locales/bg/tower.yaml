game: tower
text:
  bg:
    tower.slime: {noun: слуз, gender: f, plural: слузи}
    tower.how.tap: "{left} и {right} те насочват, докато {stop} не те спре."
    tower.how.hold: "Задръж {left} или {right}, за да се движиш."
    tower.how.ice: "{fire} стреля с лед по най-близкия враг, а щракването – накъдето сочиш. Върху замразеното можеш да стъпиш."
    tower.start: старт
    tower.go_on: продължи
    tower.again: отново
    tower.exit: изход
    tower.button.left: наляво
    tower.button.right: надясно
    tower.button.stop: стоп
    tower.button.fire: лед
    tower.button.pause: пауза
    tower.button.help: клавиши
    tower.best: "Рекорд: {n}"
    tower.record: рекорд
    tower.floor: "Етаж {n}"
    tower.fast: бърза, пази от огън
    tower.new_floor: "Стигаш етаж {n}."
    tower.ledge: Нищо не е наблизо, затова израства перваз.

    tower.end.title: Лавата те погълна
    tower.end.touch: "{enemy:the} те изгори."
    tower.end.fall: Падна в пламъците.
    tower.end.other: Разтопи се.
    tower.end.unfinished: Още се катериш.
    tower.end.height: "Височина: {n}, на етаж {floor}"

    platform.normal: {noun: платформа, gender: f, plural: платформи}
    platform.unstable: {noun: нестабилна платформа, gender: f, the: нестабилната платформа, plural: нестабилни платформи}
    platform.lava: {noun: платформа от лава, gender: f, the: платформата от лава, plural: платформи от лава}
    platform.fire_slime: {noun: огнена слуз, gender: f, the: огнената слуз, plural: огнени слузи}
    projectile.ice_ball: ледено кълбо
    stat.heat: жар
    stat.bounce: отскок
    stat.fire_rate: скорострелност

    fx.frozen: замразяване
    fx.about.frozen: Вече не пари и не мърда, и може да се стъпи отгоре.
    fx.immune: имунитет
    fx.about.immune: Огънят не ти вреди до края на този скок.
    fx.on.immune: Огънят не ти вреди, докато не стъпиш.
    fx.off.immune: Пак се пази от огъня.

    keys.tower.left: наляво
    keys.tower.right: надясно
    keys.tower.stop: спиране
    keys.tower.fire: старт; лед по най-близкия враг
    keys.tower.fire_up: лед нагоре
    keys.tower.fire_left: лед нагоре и наляво
    keys.tower.fire_right: лед нагоре и надясно
    keys.tower.fire_down: лед надолу
    keys.tower.pause: пауза
    keys.tower.help: тези клавиши и правилата
    rules.tower: |
      Отскачаш при всяко стъпване. Изкачвай се и не падай под екрана. В терминал движението продължава, докато не обърнеш или спреш. Щракването стреля накъдето сочиш.
      Платформа с число се чупи след толкова стъпвания. Платформа върху точки се плъзга по тях. Тази с ^ те хвърля по-високо, а тази с ↑↑ – толкова бързо, че огънят не ти вреди, докато не стъпиш.
      Лавата (≈) и огнените слузи убиват при допир, от всяка страна. Ледът ги замразява завинаги и те стават платформи.
