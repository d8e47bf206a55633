# Model-written translation.
game: roguelike

text:
  bg:
    # The log.
    dungeon.welcome: "{name} потегля. {level}."
    moved.slides: "{name} се плъзва."
    moved.pushed: "{name} отхвръква назад."
    moved.pulled: "Нещо придърпва {name:object}."
    combat.spotted: "{name} вижда {others:a_object}!"
    monster.wakes: "{name} се събужда."
    monster.flees: "{name} побягва."
    hero.levels_up: "{name} достига ниво {n}!"
    flee.succeeds: "{name} хуква да бяга."
    flee.escapes: "{name} се измъква от преследването."
    flee.fails: "{name} опитва да избяга, но {other} препречва пътя."
    stairs.down: "{name} слиза. {level}."
    stairs.up: "{name} се качва. {level}."
    here.items: "Тук има {items:a_object}."
    here.stairs_down: "Стълби водят надолу."
    here.stairs_up: "Стълби водят нагоре."
    pack.drops: "{name} оставя {items:a_object}."
    refused.wall: Пречи стена.
    refused.blocked: "Пътят до {other:object} е преграден."
    refused.fleeing: "{name} не смее да се приближи ({effect})."
    refused.no_foe: Няма от кого да се бяга.
    refused.no_target: Не се вижда враг.
    refused.winded:
      one: "{name} си поема дъх още {n} ход."
      other: "{name} си поема дъх още {n} хода."
    refused.cornered: Няма накъде да се бяга.
    refused.lacking: "{name} няма такова нещо."
    refused.useless: "{item} не може да се използва."
    refused.nothing_here: Тук няма нищо за вдигане.
    refused.pack_full: "Раницата е пълна. Първо остави нещо."
    refused.no_stairs_down: Тук няма стълби надолу.
    refused.no_stairs_up: Тук няма стълби нагоре.

    # The playing screen.
    side.depth: "{n} от {total}"
    side.help: "{help} помощ"
    side.level: "Ниво {n}"
    side.experience: "Опит {n}"
    side.gold: "Злато {n}"
    side.wounded: тежки рани
    side.hp: Живот
    side.mana: Мана
    side.around: Наоколо
    side.combat: Битка
    side.nobody: Не се вижда никой
    side.more: "и още {n}"
    mind.asleep: спи
    mind.wandering: броди
    mind.hunting: напада
    mind.fleeing: бяга
    mind.ally: съюзник
    mind.waiting: "чака"
    bar.ability: умение
    bar.item: предмет
    bar.flee: бягство
    bar.chance: "({n}%)"
    bar.helpless: "{name} не може да действа този ход"

    # Menus and pages.
    menu.abilities: Умения
    menu.use: Какво да се използва?
    menu.drop: Какво да се остави?
    menu.empty: Раницата е празна.
    menu.compare: "{stat} {new} (сега {old})"
    menu.do.use: използвай
    menu.do.equip: сложи
    menu.do.drop: остави
    menu.do.unequip: "свали"
    menu.do.examine: "разгледай"
    menu.becomes: "до {what}"
    menu.do.sell: "продай нещо"
    menu.sell: "Какво да се продаде?"
    menu.nothing_to_sell: "Нищо от раницата не може да се продаде тук."
    menu.unknown: "Действието е неизвестно."
    menu.unknown_affix: "Има неизвестно свойство."
    menu.gains: "дава {what}"
    menu.loses: "премахва {what}"
    menu.displaces: "заменя {item:object}"
    menu.orders: "Заповед към видимите съюзници"
    menu.order.wait: "чакайте тук"
    menu.order.follow: "следвайте ме"
    sheet.effects: Видими ефекти
    sheet.full_rules: Пълните правила са в енциклопедията.
    sheet.no_effects: Няма видими ефекти
    history.title: Съобщения

    # The end.
    end.won: "{name} победи {other:object}!"
    end.won_and_died: "{name} победи {other:object} с цената на живота си."
    end.died: "{name} загина. {level}."
    end.died_by: "{name} загина в бой срещу {other:a_object}. {level}."
    end.died_of: "{name} загина от {cause:noun}. {level}."
    end.died_of_by: "{name} загина от {cause:noun} заради {other:a_object}. {level}."
    end.unfinished: "{name} е още на път."
    end.title.lost: "Загуба"
    end.kills: "Победени врагове: {n}"
    end.gold: "Злато: {n}"
    end.blood: "Пролята кръв: {n}"
