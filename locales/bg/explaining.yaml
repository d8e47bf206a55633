# Model-written translation.
text:
  bg:
    explain.part.does: Какво прави
    explain.part.limits: "Кога не помага"
    explain.part.course: Как протича
    explain.part.repeats: Ако се повтори
    explain.part.cures: Какво го премахва
    explain.nothing: сам по себе си не прави нищо

    explain.then: "{head}: {rest}"
    explain.then_heading: "{head}, {rest}"
    explain.and: и
    explain.or: или
    explain.nor: или
    explain.quoted: "„{what}“"
    explain.decimal: "{units},{fraction}"
    explain.dice: "{count}d{sides}"
    explain.everything: всичко
    explain.none: нищо
    explain.of_kind: "всичко от вид {what}"
    explain.except: "{rest} освен {what}"
    explain.of_creature: "{what} на {name:genitive}"
    explain.of_that: "{what} на онзи ефект"
    explain.of_dose: "{what} на дозата"
    explain.copy_of_this: копие на този ефект
    explain.copy_of_that: копие на онзи ефект
    explain.every_ability: всяко умение
    explain.on_cell: там
    explain.under_creature: "под {name:dative}"
    explain.that_cell: това поле
    explain.cell_of: "полето на {name:genitive}"
    explain.side_name.monsters: чудовища
    explain.side_name.neutral: неутрални

    explain.role.bearer: {noun: носител, the: носителят, object: носителя}
    explain.role.source: {noun: причинител, the: причинителят, object: причинителя}
    explain.role.other: {noun: друго същество, the: другото същество, gender: n}
    explain.role.target: {noun: цел, gender: f}
    explain.role.reached: {noun: цел, gender: f}
    explain.role.spawned: {noun: ново чудовище, the: новото чудовище, gender: n}
    explain.role.subject: {noun: същество, the: това същество, gender: n}
    explain.role.each: {noun: същество, the: това същество, gender: n}
    explain.role.occupant: {noun: същество, the: съществото там, gender: n}
    explain.role.walker: {noun: същество, gender: n}
    explain.role.user: {noun: ползвател, the: ползвателят, object: ползвателя}
    explain.role.nobody: {noun: никой, the: никой, object: никого}
    explain.role.hero: {noun: герой, the: героят, object: героя}
    explain.role.level: {noun: ниво, gender: n}
    explain.role.run: {noun: игра, gender: f}
    explain.role.item: предмет
    explain.role.this_item: {noun: предмет, the: този предмет, object: този предмет}
    explain.role.an_item: {noun: предмет, the: предмет, object: предмет}
    explain.role.in_attack: &victim {noun: жертва, gender: f}
    explain.role.in_deal_damage: *victim
    explain.role.in_kill: *victim
    explain.role.in_attacked: &attacker {noun: нападател, the: нападателят, object: нападателя}
    explain.role.in_take_damage: *attacker
    explain.role.in_death: *attacker
    explain.role.in_give_effect: &receiver {noun: получател, the: получателят, object: получателя}
    explain.role.in_give_heal: *receiver
    explain.role.in_cast: {noun: цел, gender: f}
    explain.role.in_gain_effect: &giver {noun: подател, the: подателят, object: подателя}
    explain.role.in_lose_effect: *giver
    explain.role.in_repeat: *giver
    explain.role.in_end: *giver
    explain.role.in_heal: {noun: лечител, the: лечителят, object: лечителя}
    explain.role.in_see: {noun: същество, the: видяното същество, gender: n}

    explain.event.turn: {noun: действие, gender: n}
    explain.event.attack: удар
    explain.event.damage: {noun: щета, gender: f}
    explain.event.healing: {noun: лечение, gender: n}
    explain.event.death: {noun: смърт, gender: f}
    explain.event.move: {noun: движение, gender: n}
    explain.event.cast: {noun: умение, gender: n}
    explain.event.itemuse: {noun: употреба, the: употребата на предмета, gender: f}
    explain.event.handling: {noun: действие, gender: n}
    explain.event.sighting: {noun: забелязване, gender: n}
    explain.event.progress: {noun: събитие, gender: n}
    explain.event.dose: {noun: ефект, the: новият ефект, object: новия ефект}
    explain.event.ending: {noun: ефект, the: свършилият ефект, object: свършилия ефект}
    explain.event.that: {noun: ефект, the: онзи ефект}

    explain.when.on_apply: в началото
    explain.when.before_repeat: точно преди да се добави нова доза
    explain.when.on_repeat: след нова доза
    explain.when.on_turn: всеки ход
    explain.when.on_expire: когато времето му изтече
    explain.when.on_end: когато свърши по каквато и да е причина
    explain.when.before_act: "точно преди {name} да действа"
    explain.when.on_turn_end: "в края на хода на {name:genitive}"
    explain.when.before_attack: "точно преди {name} да удари"
    explain.when.on_attack: "след като {name} нападне"
    explain.when.before_attacked: "точно преди да нападнат {name:object}"
    explain.when.on_attacked: "след като нападнат {name:object}"
    explain.when.before_deal_damage: "точно преди {name} да нанесе щета"
    explain.when.on_deal_damage: "след като {name} нанесе щета"
    explain.when.before_take_damage: "точно преди {name} да понесе щета"
    explain.when.on_take_damage: "след като {name} понесе щета"
    explain.when.before_give_heal: "точно преди {name} да излекува някого"
    explain.when.on_give_heal: "след като {name} излекува някого"
    explain.when.before_heal: "точно преди {name} да получи лечение"
    explain.when.on_heal: "след като {name} получи лечение"
    explain.when.before_move: "точно преди {name} да се премести"
    explain.when.on_move: "след като {name} се премести"
    explain.when.before_cast: "точно преди {name} да използва умение"
    explain.when.on_cast: "след като {name} използва умение"
    explain.when.before_targeted: "точно преди да използват умение върху {name:object}"
    explain.when.on_targeted: "след като използват умение върху {name:object}"
    explain.when.before_use_item: "точно преди {name} да използва предмет"
    explain.when.on_use_item: "след като {name} използва предмет"
    explain.when.before_equip: "точно преди {name} да сложи {what:object}"
    explain.when.on_equip: "след като {name} сложи {what:object}"
    explain.when.before_unequip: "точно преди {name} да свали {what:object}"
    explain.when.on_unequip: "след като {name} свали {what:object}"
    explain.when.before_pick_up: "точно преди {name} да вземе {what:object}"
    explain.when.on_pick_up: "след като {name} вземе {what:object}"
    explain.when.before_drop: "точно преди {name} да остави, хвърли или продаде {what:object}"
    explain.when.on_drop: "след като {name} остави, хвърли или продаде {what:object}"
    explain.when.before_give_effect: "точно преди {name} да наложи ефект на някого"
    explain.when.on_give_effect: "след като {name} наложи ефект на някого"
    explain.when.before_gain_effect: "точно преди {name} да получи друг ефект"
    explain.when.on_gain_effect: "след като {name} получи друг ефект"
    explain.when.on_lose_effect: "след като {name} загуби друг ефект"
    explain.when.before_kill: "точно преди {name} да убие някого"
    explain.when.on_kill: "след като {name} убие някого"
    explain.when.before_death: "точно преди {name} да умре"
    explain.when.on_death: "когато {name} умре"
    explain.when.on_see: "когато {name} забележи същество"
    explain.when.on_run_start: в началото на играта
    explain.when.on_enter_level: когато героят стигне до ниво от подземието
    explain.when.on_leave_level: точно преди героят да напусне нивото
    explain.when.on_level_up: когато героят вдигне ниво на опит
    explain.watch: "следи се {who}"

    explain.option.if: "ако {what}"
    explain.option.else: иначе
    explain.option.chance: "с шанс {n}%"
    explain.option.times: {one: веднъж, other: "{n} пъти поред"}
    explain.option.each_effect: "за всеки подходящ ефект на {name:object} ({what})"
    explain.option.every_effect: "за всеки ефект на {name:dative}"
    explain.option.each_item: "за {what} у {name:object}"
    explain.option.each_item.worn: "за {what} от снаряжението на {name:genitive}"
    explain.option.each_item.carried: "за {what} в раницата на {name:genitive}"
    explain.option.each_item.ground: "за {what} на земята {place}"
    explain.items.every: всеки предмет
    explain.items.first: {one: първия предмет, other: "първите {n} предмета"}
    explain.items.random: {one: случаен предмет, other: "най-много {n} случайни предмета"}
    explain.items.of_kind: "{rest} от вид {what}"
    explain.items.unknown: "{rest} (само неразпознати)"
    explain.items.except: "{rest} (освен от вид {what})"
    explain.option.to: "за {what}"
    explain.area.others: всяко друго същество
    explain.area.everyone: всяко същество
    explain.area.enemies: всеки враг
    explain.area.allies: всеки съюзник
    explain.area.own_side: всяко същество от същата страна
    explain.area.cells: всяко поле
    explain.area.level: "{who} на нивото"
    explain.area.level_in_sight: "{who} с пряка видимост към {name:object}"
    explain.area.at_cell: "{who} на колона {x}, ред {y}"
    explain.area.one_cell: полето
    explain.area.around_cell:
      one: "{who} до {n} поле от колона {x}, ред {y}"
      other: "{who} до {n} полета от колона {x}, ред {y}"
    explain.area.within:
      one: "{who} до {n} поле от {name:object}"
      other: "{who} до {n} полета от {name:object}"
    explain.area.in_sight: "{rest} без стена помежду им"
    explain.area.at_most: "{rest}, най-много {n}"
    explain.area.order.nearest: "{rest}, първо най-близките"
    explain.area.order.weakest: "{rest}, първо най-слабите"
    explain.area.order.random: "{rest}, по случаен избор"

    explain.does.damage: "{name} губи {n} живот"
    explain.does.damage.tags: "{rest} от щета от вид {what}"
    explain.does.damage.from: &from "{rest}, от името на {what:dative}"
    explain.does.heal: "{name} възстановява {n} живот"
    explain.does.heal.from: *from
    explain.does.kill: "{name} умира"
    explain.does.attack: "{bearer} напада {name:object}"
    explain.does.attack.damage_bonus: "{rest}, с добавка {n} към щетата"
    explain.does.attack.hit_bonus: "{rest}, с добавка {n} към шанса за попадение"
    explain.does.attack.tags: "{rest}, а ударът се брои за {what}"
    explain.does.blood: "{name} пролива {n} кръв"
    explain.does.apply: "{name} получава {what}"
    explain.does.apply.turns: {one: "{rest} за {n} ход", other: "{rest} за {n} хода"}
    explain.does.apply.turns.forever: "{rest} завинаги"
    explain.does.apply.power: "{rest} с мощ {n}"
    explain.does.apply.stacks: {one: "{rest} ({n} слой)", other: "{rest} ({n} слоя)"}
    explain.does.apply.variables: "{rest}, при {what}"
    explain.does.apply.skip_immunity: "{rest}, дори при имунитет"
    explain.does.apply.from: *from
    explain.does.remove: "{name} губи {what}"
    explain.does.remove.at_most: "{rest}, първо най-старите и най-много {n}"
    explain.does.remove.this: този ефект свършва
    explain.does.remove.that: онзи ефект свършва
    explain.does.push:
      one: "тласък мести {name:object} с {n} поле"
      other: "тласък мести {name:object} с {n} полета"
    explain.does.push.away_from: "{rest} по-далеч от {what:dative}"
    explain.does.push.dx: "{rest}, с посока {n} на изток"
    explain.does.push.dy: "{rest}, с посока {n} на юг"
    explain.does.push.onward: "{rest} в същата посока"
    explain.does.push.pull:
      one: "дръпване мести {name:object} с {n} поле към {what:dative}"
      other: "дръпване мести {name:object} с {n} полета към {what:dative}"
    explain.does.teleport: "{name} се телепортира"
    explain.does.teleport.radius: "{rest} на случайно поле в радиус {n}"
    explain.does.teleport.around: "{rest} около {what:object}"
    explain.does.teleport.x: "{rest}, при колона {n}"
    explain.does.teleport.y: "{rest} и ред {n}"
    explain.does.fall: "{name} пада на долното ниво"
    explain.does.clean: "кръвта {place} изчезва"
    explain.does.spawn: "до {name:dative} се появява {what:a}"
    explain.does.spawn.side: "{rest}, на страната на {what:genitive}"
    explain.does.spawn.effects: "{rest}, с ефект {what}"
    explain.does.ground.add: "{place} се появява {what}"
    explain.does.ground.remove: "земята {place} се изчиства от {what}"
    explain.does.ground.amount: "{rest}, в количество {n}"
    explain.does.shoot: "снаряд ({what}) полита към {name:object}"
    explain.does.shoot.stopped_by.enemies: "{rest}, ако няма враг на пътя му"
    explain.does.shoot.stopped_by.others: "{rest}, ако няма никого на пътя му"
    explain.does.shoot.stopped_by.nobody: "{rest}, покрай всички по пътя си"
    explain.does.move: притегляне
    explain.does.move.items: "{rest} взема {what} от полето на {name:genitive}"
    explain.does.move.creature: "{rest} взема {what:object}"
    explain.does.move.destination: "{rest} при {what:dative}"
    explain.does.move.delay: {one: "{rest} след {n} ход", other: "{rest} след {n} хода"}
    explain.does.say: показва се съобщение
    explain.does.cancel: "{what} се предотвратява"
    explain.does.cancel.lose_turn: "{rest} и ходът се губи"
    explain.does.cancel.keep_turn: "{rest}, но ходът се запазва"
    explain.does.redirect: "{event} се пренасочва към {what:object}"
    explain.does.give: "{name} получава {what:a_object}"
    explain.does.give.count: "{name} получава {n} {what:counted}"
    explain.does.give.random: {one: "{name} получава случаен предмет от вида {what}", other: "{name} получава {n} броя от случаен предмет от вида {what}"}
    explain.does.give.upgrade: "{rest} с подобрение {n}"
    explain.does.give.on_cell: "{rest}; ако там няма никого, остава на земята"
    explain.does.give.ability: "{name} научава умението {what}"
    explain.does.take: "{name} губи {what} от раницата"
    explain.does.take.count: {one: един предмет, other: "{n} предмета"}
    explain.does.take.give_to: "{rest}, а {what} получава плячката"
    explain.does.take.give_to.ground: "{rest}, а изгубеното пада на земята"
    explain.does.take.item: "{item} се унищожава"
    explain.does.take.item.give_to: "{item} отива при {what:dative}"
    explain.does.take.item.give_to.ground: "{item} пада на земята"
    explain.does.take.item.count: "{rest} (от купчина – най-много {n})"
    explain.does.take.ability: "{name} губи умението {what}"
    explain.does.activate.on_use: "{item} действа върху {name:object} като при употреба, без да се изразходва"
    explain.does.activate.on_throw: "{item} действа върху {name:object} като при хвърляне, без да се изразходва"
    explain.does.identify: "{item} се разпознава"
    explain.does.affix: "{name} получава случайно свойство"
    explain.does.affix.pool: "{rest} ({what})"
    explain.does.mind.state.asleep: "{name} заспива"
    explain.does.mind.state.wandering: "{name} забравя врага си и тръгва да броди"
    explain.does.mind.state.hunting: "{name} тръгва на лов"
    explain.does.mind.state.waiting: "{name} чака на място, докато не се появи враг"
    explain.does.mind.foe: "{rest} за {what:object}"
    explain.does.quest.begins: "започва задачата {what}"
    explain.does.quest.moves: "задачата {what} напредва"
    explain.does.quest.done: "задачата {what} е изпълнена"
    explain.does.quest.failed: "задачата {what} се проваля"
    explain.does.vanish: "{name} изчезва завинаги, без да остави плячка или опит"
    explain.does.become: "{name} се превръща в {what}"
    explain.does.become.original: първоначалния си облик
    explain.does.become.back: "{name} си връща първоначалния облик"
    explain.does.reveal: "{cell} се появява на картата на героя"
    explain.does.end_run.outcome.victory: играта е спечелена
    explain.does.end_run.outcome.death: играта е загубена
    explain.does.tile.floor: "{cell} става проходимо"
    explain.does.tile.wall: "{cell} става стена"
    explain.does.tile.door: "{cell} става врата"
    explain.does.delay: "следващият ход на {name:genitive} закъснява с {n}% от ход"
    explain.does.delay.sooner: "следващият ход на {name:genitive} подранява с {n}% от ход"
    explain.does.delay.either: "{rest} или подранява, ако това е под 0"

    explain.change.raise: "{what} нараства с {n}"
    explain.change.lower: "{what} намалява с {n}"
    explain.change.raise.min: "{what} нараства с {n}, най-много до {limit}"
    explain.change.lower.max: "{what} намалява с {n}, но не под {limit}"
    explain.change.add: "{what} се променя с {n}"
    explain.change.strongest: "{rest}; от такива промени се броят само най-добрата и най-лошата"
    explain.change.multiply: "{what} се умножава по {n}"
    explain.change.divide: "{what} се дели на {n}"
    explain.change.set: "{what} става {n}"
    explain.change.floor: "{what} е поне {n}"
    explain.change.cap: "{what} е най-много {n}"
    explain.change.of_a_turn: "{n}% от ход"
    explain.change.faster: "{rest}, тоест става по-бързо"
    explain.change.slower: "{rest}, тоест става по-бавно"
    explain.changed.stat.strength: силата
    explain.changed.stat.defense: защитата
    explain.changed.stat.agility: ловкостта
    explain.changed.stat.accuracy: точността
    explain.changed.stat.dodge: отбягването
    explain.changed.stat.critical: шансът за критичен удар
    explain.changed.stat.weapon: щетата от оръжието
    explain.changed.stat.speed: бързината
    explain.changed.stat.sight: зрението
    explain.changed.stat.own_light: видимостта в тъмното
    explain.changed.stat.move_time: времето за стъпка
    explain.changed.stat.attack_time: времето за удар
    explain.changed.stat.cast_time: времето за използване на умение
    explain.changed.stat.item_time: времето за използване на предмет
    explain.changed.stat.stealth: прикритостта
    explain.changed.stat.max_hp: максималният живот
    explain.changed.stat.max_mana: максималната мана
    explain.changed.hp: животът
    explain.changed.mana: маната
    explain.changed.gold: златото
    explain.changed.experience: опитът
    explain.changed.xp_level: нивото на опит
    explain.changed.value_of: "стойността {what} в ефекта {effect}"
    explain.changed.item.count: броят
    explain.changed.item.upgrade: подобрението
    explain.changed.item.base_upgrade: собственото подобрение
    explain.changed.item.charges: броят заряди
    explain.changed.item.max_charges: максималният брой заряди
    explain.changed.upgrades: "подобрението на всеки предмет на {name:genitive}"
    explain.changed.base: "основната стойност ({what})"
    explain.changed.cooldown: "изчакването за {what}"
    explain.changed.turns: броят ходове
    explain.changed.power: мощта
    explain.changed.stacks: броят слоеве
    explain.changed.attack.hit_bonus: бонусът за попадение
    explain.changed.attack.critical_bonus: бонусът за критичен удар
    explain.changed.attack.damage_bonus: допълнителната щета на удара
    explain.changed.damage.amount: щетата
    explain.changed.healing.amount: лечението
    explain.changed.move.dx: стъпката на изток
    explain.changed.move.dy: стъпката на юг
    explain.changed.cast.mana: цената в мана
    explain.changed.cast.cooldown: изчакването на умението

    explain.while: "докато {what}"
    explain.not_now: "{rest} (в момента не)"
    explain.flag.cannot_act: "{name} губи всеки свой ход"
    explain.flag.cannot_move: "{name} не може да ходи"
    explain.flag.cannot_attack: "{name} не може да напада"
    explain.flag.cannot_cast: "{name} не може да използва умения"
    explain.flag.cannot_use_items: "{name} не може да използва предмети"
    explain.flag.fleeing: "{name} бяга от причинителя"
    explain.flag.flying: "{name} лети и не докосва земята"
    explain.flag.unseen: "{name} се вижда само от съседно поле"
    explain.flag.sees_unseen: "{name} вижда скритите същества"
    explain.flag.hallucinating: "{name} вижда чудовищата и предметите като случайни други"
    explain.flag.no_recovery: "{name} не възстановява живот с почивка"
    explain.flag.dripping: "{name} оставя кървава диря"
    explain.limit.of: "ограничения на {what}"
    explain.limit.unseen: "не скрива от враг на съседно поле"
    explain.limit.unseen_or_seer: "не скрива от враг на съседно поле, нито от враг, който вижда скритите същества"
    explain.limit.flying: "летенето не пази от {what}"
    explain.limit.defense: "защитата важи само срещу удари, а другите вреди минават"
    explain.limit.dodge: "могат да се отбягват само удари"
    explain.limit.immune: "имунитетът не премахва ефект, който вече действа"
    explain.side.source: "{name} се бие за причинителя"
    explain.side.nobody: "{name} няма съюзници"
    explain.side.hero: "{name} се бие за героя"
    explain.side.named: "{name} е на страната {what}"
    explain.immune: "{name} има имунитет срещу {what}"
    explain.cancels: "всяка доза премахва {what}"
    explain.pauses: "докато трае, спира {what}"
    explain.converts: "доза {what} се превръща в {to}"
    explain.resist.less: "{name} понася {n}% по-малко щета"
    explain.resist.more: "{name} понася {n}% повече щета"
    explain.resist.from: "{rest} от вид {what}"
    explain.aura: "{who} има {what}"
    explain.abilities: {one: "{name} има умението {what}", other: "{name} има уменията {what}"}
    explain.senses: "дори без да го вижда, {name} усеща {who}"
    explain.senses.if: "{rest}, ако {what}"
    explain.senses.within:
      one: "всяко същество на разстояние до {n} поле"
      other: "всяко същество на разстояние до {n} полета"
    explain.looks_like: "{name} изглежда като {what:a}"
    explain.class.runs: "изпълнява се код на Python ({what}), който не може да се опише с думи"
    explain.class.for_now: "при сегашното положение {rest}"
    explain.class.modifies: "код на Python ({what}) решава как се променят показателите"

    explain.course.lasts:
      one: "трае {n} ход, освен ако дозата е друга"
      other: "трае {n} хода, освен ако дозата е друга"
    explain.course.left: {one: "остава {n} ход", other: "остават {n} хода"}
    explain.course.forever: няма срок
    explain.course.in_aura: "трае, докато {name} е в аурата, която го дава"
    explain.course.starts: "начални стойности: {what}"
    explain.course.now: "в момента: {what}"
    explain.course.tags: "вид: {what}"
    explain.course.only_if: "хваща само ако {what}"
    explain.course.hold_timer: "времето му спира, докато {what}"
    explain.course.lose_stack_every:
      one: всеки ход отпада по един слой
      other: "на всеки {n} хода отпада по един слой"
    explain.course.early: действа преди обикновените ефекти
    explain.course.late: действа след обикновените ефекти
    explain.course.hidden: не се показва с надпис
    explain.course.label: "надписът му показва {n}"
    explain.course.grades: "степента му зависи от {what}: {all}"
    explain.course.grade: "{rank} {what} до {n}"
    explain.course.last_grade: "{rank} {what} над това"
    explain.course.own_item: върху предмет реагира само когато се борави със същия предмет
    explain.course.affix: "може да се появи като трайно свойство върху {what}"
    explain.course.affix.found:
      one: "среща се на дълбочина {what}"
      other: "среща се на дълбочини {what}"
    explain.course.affix.excludes: "като свойство изключва {what}"
    explain.course.affix.unknown: като свойство остава скрит, докато предметът не бъде използван или разпознат
    explain.stacking.refresh: остават по-дългото време и по-голямата мощ
    explain.stacking.stack: слоевете се събират, а остават по-дългото време и по-голямата мощ
    explain.stacking.extend: ходовете се събират, а остава по-голямата мощ
    explain.stacking.replace: новата доза заменя старата
    explain.stacking.custom: новата доза сама не променя нищо
    explain.stacking.ignore: докато трае, нова доза не прави нищо
    explain.stacking.separate: всяка доза действа поотделно
    explain.repeat.per_source: доза от някой друг действа поотделно
    explain.repeat.per_value: "доза с друга стойност на {what} действа поотделно"
    explain.repeat.max_stacks:
      one: "може да има най-много {n} слой"
      other: "може да има най-много {n} слоя"
    explain.repeat.max_turns:
      one: "може да има най-много {n} ход"
      other: "може да има най-много {n} хода"
    explain.repeat.max_copies:
      one: "може да има най-много {n} копие"
      other: "може да има най-много {n} копия"
    explain.repeat.stun_guard: не хваща онзи, който току-що е загубил ход от зашеметяване
    explain.repeat.long_stun_guard: "след ход, загубен от зашеметяване, не хваща {n} хода"
    explain.cure.item: "предмети: {what}"
    explain.cure.ability: "умения: {what}"
    explain.cure.monsters: "умения, които имат само чудовищата: {what}"
    explain.cure.terrain: "терен: {what}"
    explain.cure.fx: "ефекти: {what}"
    explain.cure.at_times: "{what} (невинаги)"
    explain.cure.none: никой предмет, умение, терен или друг ефект

    explain.item.worn: докато се носи
    explain.item.on_use: когато се използва
    explain.item.on_hit: след като удар улучи
    explain.item.on_throw: "когато се хвърли (обсег {n})"
    explain.item.on_use_at_cell: "когато се използва върху поле (обсег {n})"
    explain.item.carried: докато е в раницата
    explain.item.worn_or_carried: докато се носи или е в раницата
    explain.item.unworn: "има {what}, което действа само върху снаряжение"
    explain.item.effect: "дава {what}"
    explain.item.effect.turns: {one: "{rest} за още {n} ход", other: "{rest} за още {n} хода"}
    explain.item.each_upgrade: с всяко подобрение
    explain.item.upgrade: "подобрението му е {n}"
    explain.item.upgrade.counts_as: "{rest}, но заради ефекти се брои за {n}"
    explain.item.charges: {one: "побира {n} заряд", other: "побира {n} заряда"}
    explain.item.charges.left: "оставащи заряди: {n} от {most}"
    explain.item.charges.spent: "{rest}, а всяка употреба изразходва един"
    explain.item.recharge:
      one: възстановява по един заряд всеки ход
      other: "възстановява по един заряд на всеки {n} хода"
    explain.item.price: "струва {n} злато"
    explain.ability.aimed: "когато се използва (обсег {n})"
    explain.ability.only_if: "може да се използва само ако {what}"
    explain.ground.title: "{what} (терен)"
    explain.ground.on_enter: "когато същество стъпи на {what}"
    explain.ground.on_turn: "когато същество започне ход върху {what}"
    explain.ground.with: "щом на полето има {what}"
    explain.ground.beside: "щом на полето или до него има {what}"
    explain.ground.chance: "с шанс {n}% на рунд"
    explain.ground.becomes: "{what} се превръща в {to}"
    explain.ground.vanishes: "{what} изчезва"
    explain.ground.blocks_movement: спира същества и снаряди като стена
    explain.ground.key: "това е ключалка и отварянето ѝ изразходва ключа {what}"
    explain.ground.lever: "това е ключалка, която се отваря при стъпване върху {what}"
    explain.ground.blocks_sight: скрива това, което е зад него, и всеки в него
    explain.ground.washes: отмива кръвта и прекъсва дирите
    explain.ground.reaches_flyers: достига и летящите същества
    explain.ground.drifts: разнася се към съседните полета
    explain.ground.fades: "количеството му намалява с {n} на рунд"
    explain.ground.leaves: "{rest}, а накрая остава {what}"
    explain.ground.light:
      one: "осветява всичко на разстояние до {n} поле"
      other: "осветява всичко на разстояние до {n} полета"

    explain.compare.equal: "{a} е {b}"
    explain.compare.unequal: "{a} не е {b}"
    explain.compare.below: "{a} е под {b}"
    explain.compare.above: "{a} е над {b}"
    explain.compare.at_most: "{a} е най-много {b}"
    explain.compare.at_least: "{a} е поне {b}"
    explain.function.if: "{b}, ако {a}, иначе {c}"
    explain.function.min: "по-малкото от {all}"
    explain.function.max: "по-голямото от {all}"
    explain.function.clamp: "{a}, в граници от {b} до {c}"
    explain.function.abs: "{a} без знака"
    explain.function.sign: "знакът на {a}"
    explain.function.floor: "{a}, закръглено надолу"
    explain.function.ceil: "{a}, закръглено нагоре"
    explain.function.round: "{a}, закръглено"
    explain.function.trunc: "{a}, без дробната част"
    explain.function.sqrt: "корен квадратен от {a}"
    explain.function.pow: "{a} на степен {b}"
    explain.function.pi: пи
    explain.function.sin: "синус от {a}°"
    explain.function.cos: "косинус от {a}°"
    explain.function.tan: "тангенс от {a}°"
    explain.function.atan2: "ъгълът на точката ({b}; {a})"
    explain.function.rand: "случайно число от {a} до {b}"
    explain.function.roll: "от {a} до {b}"
    explain.function.remainder: "остатъкът от {a}, делено на {b}"
    explain.is.chance: "се падне шанс от {what}%"
    explain.not.chance: "не се падне шанс от {what}%"
    explain.term.turns: оставащи ходове
    explain.term.power: мощ
    explain.term.stacks: слоеве
    explain.term.age: изминали ходове
    explain.term.grade: степен
    explain.term.forever: завинаги
    explain.term.depth: дълбочина
    explain.term.explored: проучени клетки
    explain.term.amount: количество тук
    explain.term.result: последен резултат
    explain.is.result: това е успяло
    explain.not.result: това не е успяло
    explain.term.copies.count: брой копия
    explain.term.copies.index: пореден номер на това копие
    explain.term.copies.total: "{what} на всички копия"
    explain.term.copies.highest: "максимум на {what} сред копията"
    explain.term.copies.lowest: "минимум на {what} сред копията"
    explain.term.hp: живот
    explain.term.mana: мана
    explain.term.gold: злато
    explain.term.experience: опит
    explain.term.xp_level: ниво на опит
    explain.term.value_of: "{what} в ефекта {effect}"
    explain.term.carries: "брой предмети {what}"
    explain.term.carries.any: брой предмети
    explain.term.wears: "брой сложени предмети {what}"
    explain.term.wears.any: брой сложени предмети
    explain.term.base: "основна стойност ({what})"
    explain.term.cooldown: "изчакване за {what}"
    explain.term.count: "брой ефекти {what}"
    explain.term.stacks_of: "слоеве {what}"
    explain.term.turns_of: "ходове {what}"
    explain.term.power_of: "мощ на {what}"
    explain.term.resistance: "устойчивост на {what}"
    explain.term.distance: "разстоянието до {what:dative}"
    explain.term.distance.between: "разстоянието от {name:dative} до {what:dative}"
    explain.term.x: колона
    explain.term.y: ред
    explain.term.stands_on: "количество {what} под краката"
    explain.term.enemies_within: "брой врагове в радиус {what}"
    explain.term.allies_within: "брой съюзници в радиус {what}"
    explain.term.blood_within: "брой полета с прясна кръв в радиус {what}"
    explain.is.blood_within: "има прясна кръв в радиус {what} от {name:object}"
    explain.not.blood_within: "няма прясна кръв в радиус {what} от {name:object}"
    explain.is.stands_on: "{name} стои върху {what}"
    explain.not.stands_on: "{name} не стои върху {what}"
    explain.is.exists: "има {name:a}"
    explain.not.exists: "няма {name:noun}"
    explain.is.alive: "{name} живее"
    explain.not.alive: "{name} не живее"
    explain.is.wounded: "{name} има тежки рани"
    explain.not.wounded: "{name} няма тежки рани"
    explain.is.has: "{name} има {what}"
    explain.not.has: "{name} няма {what}"
    explain.is.has_kind: "{name} има нещо от вид {what}"
    explain.not.has_kind: "{name} няма нищо от вид {what}"
    explain.is.has_trait: "{name} има белега {what}"
    explain.not.has_trait: "{name} няма белега {what}"
    explain.is.tagged: "{name} е от вид {what}"
    explain.not.tagged: "{name} не е от вид {what}"
    explain.is.immune: "{name} има имунитет срещу {what}"
    explain.not.immune: "{name} няма имунитет срещу {what}"
    explain.is.is: "{name} е {what}"
    explain.not.is: "{name} не е {what}"
    explain.is.ally_of: "{name} е на страната на {what:dative}"
    explain.not.ally_of: "{name} не е на страната на {what:dative}"
    explain.is.carries: "{name} има предмет от вид {what}"
    explain.not.carries: "{name} няма предмет от вид {what}"
    explain.is.carries.any: "{name} има някакъв предмет"
    explain.not.carries.any: "{name} няма никакъв предмет"
    explain.is.wears: "{name} носи снаряжение от вид {what}"
    explain.not.wears: "{name} не носи снаряжение от вид {what}"
    explain.is.wears.any: "{name} носи снаряжение"
    explain.not.wears.any: "{name} не носи снаряжение"
    explain.is.side: "{name} е на страната {what}"
    explain.not.side: "{name} не е на страната {what}"
    explain.is.sees: "{name} вижда {what:object}"
    explain.not.sees: "{name} не вижда {what:object}"
    explain.is.mind.asleep: "{name} спи"
    explain.not.mind.asleep: "{name} не спи"
    explain.is.mind.wandering: "{name} броди"
    explain.not.mind.wandering: "{name} не броди"
    explain.is.mind.hunting: "{name} е на лов"
    explain.not.mind.hunting: "{name} не е на лов"
    explain.is.mind.waiting: "{name} чака"
    explain.not.mind.waiting: "{name} не чака"
    explain.is.mind.fleeing: "{name} бяга"
    explain.not.mind.fleeing: "{name} не бяга"
    explain.is.cannot_act: "{name} не може да действа"
    explain.not.cannot_act: "{name} може да действа"
    explain.is.cannot_move: "{name} не може да ходи"
    explain.not.cannot_move: "{name} може да ходи"
    explain.is.cannot_attack: "{name} не може да напада"
    explain.not.cannot_attack: "{name} може да напада"
    explain.is.cannot_cast: "{name} не може да използва умения"
    explain.not.cannot_cast: "{name} може да използва умения"
    explain.is.cannot_use_items: "{name} не може да използва предмети"
    explain.not.cannot_use_items: "{name} може да използва предмети"
    explain.is.fleeing: "{name} се страхува"
    explain.not.fleeing: "{name} не се страхува"
    explain.is.flying: "{name} лети"
    explain.not.flying: "{name} не лети"
    explain.is.unseen: "{name} се крие"
    explain.not.unseen: "{name} не се крие"
    explain.is.sees_unseen: "{name} вижда скритите същества"
    explain.not.sees_unseen: "{name} не вижда скритите същества"
    explain.is.hallucinating: "{name} халюцинира"
    explain.not.hallucinating: "{name} не халюцинира"
    explain.is.no_recovery: "{name} не може да се възстанови с почивка"
    explain.not.no_recovery: "{name} може да се възстанови с почивка"
    explain.is.dripping: "{name} кърви"
    explain.not.dripping: "{name} не кърви"
    explain.is.ground.has: "на земята има {what}"
    explain.not.ground.has: "на земята няма {what}"
    explain.term.ground.amount: "количество {what} на земята"
    explain.is.ground.blood: там има прясна кръв
    explain.not.ground.blood: там няма прясна кръв
    explain.is.ground.wall: там има стена
    explain.not.ground.wall: там няма стена
    explain.term.ground.items: брой предмети на земята
    explain.is.ground.items: там има предмет
    explain.not.ground.items: там няма предмет
    explain.term.ground.x: колона на полето
    explain.term.ground.y: ред на полето
    explain.term.item.count: брой
    explain.term.item.upgrade: подобрение
    explain.term.item.base_upgrade: собствено подобрение
    explain.term.item.charges: заряди
    explain.term.item.max_charges: максимален брой заряди
    explain.is.item.exists: има такъв предмет
    explain.not.item.exists: няма такъв предмет
    explain.is.item.worn: "{name} е сложен"
    explain.not.item.worn: "{name} не е сложен"
    explain.term.flight.travelled: прелетени полета
    explain.term.flight.creatures: улучени в полет същества
    explain.term.flight.objects: улучени в полет предмети
    explain.term.flight.x: колона на снаряда
    explain.term.flight.y: ред на снаряда
    explain.term.flight.altitude: височина на снаряда
    explain.is.flight.flying: снарядът лети
    explain.not.flight.flying: снарядът е паднал
    explain.term.attack.hit_bonus: бонус за попадение
    explain.term.attack.critical_bonus: бонус за критичен удар
    explain.term.attack.damage_bonus: допълнителна щета на удара
    explain.term.attack.damage: щета на удара
    explain.is.attack.hit: ударът е улучил
    explain.not.attack.hit: ударът не е улучил
    explain.is.attack.critical: ударът е бил критичен
    explain.not.attack.critical: ударът не е бил критичен
    explain.term.damage.amount: щетата
    explain.term.healing.amount: лечението
    explain.term.move.dx: стъпката на изток
    explain.term.move.dy: стъпката на юг
    explain.is.move.forced: движението е принудително
    explain.not.move.forced: движението е по своя воля
    explain.term.cast.mana: цената в мана
    explain.term.cast.cooldown: изчакването на умението
    explain.is.cast.ranged: умението е далекобойно
    explain.not.cast.ranged: умението не е далекобойно
    explain.is.ending.expired: времето му е изтекло
    explain.not.ending.expired: е свършил преждевременно
    explain.is.ending.died: носителят му е мъртъв
    explain.not.ending.died: носителят му е жив
    explain.term.ending.hp: живот преди края
    explain.term.ending.max_hp: максимален живот преди края

    tag.any: какъвто и да е
    tag.attack: атака
    tag.critical: критичен
    tag.walk: стъпка
    tag.push: тласък
    tag.teleport: телепортиране
    tag.swap: размяна
    tag.stairs: стълби
    tag.fall: падане
    tag.monster: чудовище
    tag.harmful: вреден
    tag.helpful: полезен
    tag.damaging: продължителна щета
    tag.fire: огън
    tag.cold: мраз
    tag.edged: режещ
    tag.blunt: тъп
    tag.mind: умствен
    tag.undead: немъртъв
    tag.asleep: заспал
    tag.unaware: неподозиращ

    stat_part.base: основа
    stat_part.wounds: тежки рани
    stat_part.floor: долна граница
    browser.keys: "↑↓: избор  Esc: затваряне"
    browser.tabs: "↑↓: избор  ←→: раздел  Esc: затваряне"
    browser.more: "↓ Интервал: още"
