# Model-written translation.
game: dungeon

text:
  bg:
    # Names.
    monster.goblin: {noun: гоблин, plural: гоблини}
    monster.cave_bat: {noun: прилеп, plural: прилепи}
    monster.blood_wolf:
      noun: кървав вълк
      the: кървавият вълк
      object: кървавия вълк
      plural: кървави вълци
      counted: кървави вълка
    monster.alpha_wolf:
      noun: вълк водач
      the: вълкът водач
      object: вълка водач
      plural: вълци водачи
      counted: вълка водачи
    monster.skeleton: {noun: скелет, plural: скелети}
    monster.cave_spider: {noun: паяк, plural: паяци}
    monster.ember_imp: {noun: дяволче, gender: n, plural: дяволчета}
    monster.frost_wight:
      noun: леден дух
      the: леденият дух
      object: ледения дух
      plural: ледени духове
      counted: ледени духа
    monster.orc_warcaller:
      noun: орк глашатай
      the: оркът глашатай
      object: орка глашатай
      plural: орки глашатаи
      counted: орка глашатаи
    monster.guardian:
      noun: Пазител
      the: Пазителят
      object: Пазителя
      a: Пазителят
      a_object: Пазителя
      plural: Пазители
      counted: Пазители
    item.gold: {noun: жълтица, gender: f, plural: жълтици}
    item.healing_potion:
      noun: лечебна отвара
      gender: f
      the: лечебната отвара
      plural: лечебни отвари
    item.antidote: {noun: противоотрова, gender: f, plural: противоотрови}
    item.bandage: {noun: превръзка, gender: f, plural: превръзки}
    item.hand_axe: {noun: брадвичка, gender: f, plural: брадвички}
    item.club: {noun: сопа, gender: f, plural: сопи}
    item.sword: {noun: меч, plural: мечове}
    item.war_hammer:
      noun: боен чук
      the: бойният чук
      object: бойния чук
      plural: бойни чукове
      counted: бойни чука
    item.battle_axe: {noun: секира, gender: f, plural: секири}
    item.leather_armour: {noun: кожена броня, gender: f, the: кожената броня, plural: кожени брони}
    item.wolfskin_cloak:
      noun: вълче наметало
      gender: n
      the: вълчето наметало
      plural: вълчи наметала
    item.chain_mail: {noun: ризница, gender: f, plural: ризници}
    item.plate_armour: {noun: нагръдник, plural: нагръдници}
    item.fangs: {noun: зъб, plural: зъби}
    item.venom_fangs:
      noun: отровен зъб
      the: отровният зъб
      object: отровния зъб
      plural: отровни зъби
      counted: отровни зъба
    item.frozen_hand: {noun: ледена ръка, gender: f, the: ледената ръка, plural: ледени ръце}
    class.barbarian: варварка
    level.high_gallery: Високата галерия
    level.bone_vaults: Костниците
    level.guardians_hall: Залата на Пазителя
    fx.last_stand: последен отпор

    # Items and abilities.
    item.about.healing_potion: "Връща {healing} живот."
    item.about.antidote: Спира отровата, кървенето и горенето.
    item.about.bandage: "Спира кървенето и връща по {healing} живот в {rounds} поредни хода."
    item.about.hand_axe: Острието отваря рани.
    item.about.sword: Острието отваря рани.
    item.about.battle_axe: Острието отваря рани.
    item.about.club: "{odds}% от ударите зашеметяват."
    item.about.war_hammer: "{odds}% от ударите зашеметяват."
    use.item.healing_potion: "{name} изпива {item:a_object}."
    use.item.antidote: "{name} изпива {item:a_object}."
    use.item.bandage: "{name} си слага {item:a_object}."
    ability.rage: ярост
    ability.about.rage: "Сила +{bonus} за следващите {blows} хода, за сметка на защитата."
    use.ability.rage: "{name} надава рев."
    ability.gash: разсичане
    ability.about.gash: "Удар, който при попадение отваря още {wounds} рани."
    use.ability.gash: "{name} замахва силно."
    ability.brace: отбрана
    ability.about.brace: "Защита +{bonus} за {rounds} хода."
    use.ability.brace: "{name} застава в отбрана."
    ability.rend: разкъсване
    use.ability.rend: "{name} скача да хапе."
    ability.flit: пърхане
    use.ability.flit: "{name} пърха наоколо."
    ability.spit_fire: огнена храчка
    use.ability.spit_fire: "{name} бълва огън по {other:object}."
    ability.shout: вик
    use.ability.shout: "{name} крещи срещу {other:object}."
    ability.stone_skin: каменна кожа
    use.ability.stone_skin: "{name} се втвърдява като камък."

    # The log.
    dungeon.welcome: "{level}. {name} намира капки кръв (,) по пода. Натисни ? за помощ."
    combat.spotted: "{name} вижда {others:a_object}!"
    monster.wakes: "{name} се събужда."
    monster.flees: "{name} побягва."
    monster.second_phase: "Залата трепери, а {name} се изправя в цял ръст!"
    hero.levels_up: "{name} достига ниво {n}!"
    flee.succeeds: "{name} хуква да бяга."
    flee.escapes: "{name} се измъква от преследването."
    flee.fails: "{name} опитва да избяга, но {other} препречва пътя."
    stairs.down: "{name} слиза. {level}."
    stairs.up: "{name} се качва. {level}."
    here.items: "Тук има {items:a_object}. Вдигни с g."
    here.stairs_down: "Стълби водят надолу. Натисни >."
    here.stairs_up: "Стълби водят нагоре. Натисни <."
    pack.takes: "{name} вдига {items:a_object}."
    pack.drops: "{name} оставя {items:a_object}."
    pack.equips.weapon: "{name} хваща {item:object}."
    pack.equips.armour: "{name} облича {item:object}."
    pack.overflows: "Раницата е пълна и {item} остава на пода."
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
    refused.pack_full: Раницата е пълна. Остави нещо с d.
    refused.no_stairs_down: Тук няма стълби надолу.
    refused.no_stairs_up: Тук няма стълби нагоре.

    # Quests.
    quest.blood_trail: Кървавата диря
    quest.line: "{quest}: {step}"
    quest.follow: следвай капките (,) до бърлогата
    quest.kill: "убий {other:object}"
    quest.left: "{other} още дебне на друг етаж"
    quest.found: "Дирята свършва в бърлогата на {other:object}."
    quest.completed: "Задачата е изпълнена: {quest} (+{n} опит)."
    quest.reward: "{name} получава {items:a_object}."
    quest.onward: "Намери стълбите (>). {other} чака на последния етаж."
    quest.final: "Намери и убий {other:object}."

    # The playing screen.
    side.depth: "{n} от {total}"
    side.help: "? помощ"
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
    bar.strike: удар
    bar.ability: умение
    bar.item: предмет
    bar.flee: бягство
    bar.chance: "({n}%)"
    bar.winded:
      one: "(след {n} ход)"
      other: "(след {n} хода)"
    bar.helpless: "{name} не може да действа този ход"

    # Menus and pages.
    menu.target: "Кой враг? Натисни номера му ({keys}) или Esc."
    menu.abilities: Умения
    menu.ability:
      one: "{ability}: {mana} мана, всеки ход"
      other: "{ability}: {mana} мана, веднъж на {n} хода"
    menu.ability_waits:
      one: "{ability}: след {n} ход"
      other: "{ability}: след {n} хода"
    menu.pack: Раница
    menu.use: Какво да се използва?
    menu.drop: Какво да се остави?
    menu.empty: Раницата е празна.
    menu.worn: "Носи: {items:noun}"
    menu.compare: "{stat} {new} (сега {old})"
    menu.do.use: използвай
    menu.do.equip: сложи
    menu.do.drop: остави
    sheet.effects: Видими ефекти
    sheet.no_effects: Няма видими ефекти
    history.title: Съобщения
    help.title: Клавиши
    help.keys.straight: стрелки h j k l
    help.straight: движение; стъпка към враг е удар
    help.diagonal: по диагонал; също Home, PgUp, End, PgDn
    help.wait: изчакване на ход
    help.strike: удар по враг или стъпка към него
    help.ability: използване на умение
    help.use: използване или слагане на предмет
    help.flee: "бягство: спринт или загубен ход при неуспех"
    help.pick_up: вдигане
    help.pack: преглед на раницата
    help.drop: оставяне на предмет
    help.descend: слизане по стълбите
    help.ascend: качване по стълбите
    help.sheet: показатели и какво правят видимите ефекти
    help.history: предишни съобщения
    help.help: тази страница
    help.save: запазване и изход
    help.escape: затваряне на екран
    help.legend: "На картата: , кръв; % труп; + врата; ! отвара; = превръзка; ) оръжие; [ броня; $ злато. Надписът кръвx3:2 значи 3 рани за още 2 хода."

    # The end.
    end.won: "{name} победи {other:object}!"
    end.won_and_died: "{name} победи {other:object} с цената на живота си."
    end.died: "{name} загина. {level}."
    end.died_by: "{name} загина в бой срещу {other:a_object}. {level}."
    end.died_of: "{name} загина от {cause:noun}. {level}."
    end.died_of_by: "{name} загина от {cause:noun} заради {other:a_object}. {level}."
    end.unfinished: "{name} е още в подземието."
    end.kills: "Победени врагове: {n}"
    end.gold: "Злато: {n}"
    end.blood: "Пролята кръв: {n}"
