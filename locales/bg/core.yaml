# Model-written translation.
text:
  bg:
    # Effects: name, short name, what it does, and its messages.
    fx.bleed: кървене
    fxs.bleed: "кървене"
    fx.about.bleed: Всяка рана отнема живот всеки ход, а почивката не лекува. Ново порязване добавя рана и държи старите отворени.
    fx.on.bleed: "{name} започва да кърви."
    fx.more.bleed:
      one: "{name} има {n} отворена рана."
      other: "{name} има {n} отворени рани."
    fx.tick.bleed: "{name} кърви ({n})."
    fx.off.bleed: "{name} спира да кърви."
    fx.poison: отрова
    fxs.poison: отрова
    fx.about.poison: Отнема живот всеки ход, а почивката не лекува.
    fx.on.poison: "Отрова прониква в тялото на {name:object}."
    fx.tick.poison: "Отровата мъчи {name:object} ({n})."
    fx.off.poison: "{name} се отърсва от отровата."
    fx.burn: изгаряне
    fxs.burn: "изгаряне"
    fx.about.burn: Отнема живот всеки ход.
    fx.on.burn: "{name} пламва."
    fx.tick.burn: "{name} гори ({n})."
    fx.off.burn: "{name} спира да гори."
    fx.regen: възстановяване
    fxs.regen: възст
    fx.about.regen: Връща малко живот всеки ход.
    fx.on.regen: "{name} започва да се възстановява."
    fx.tick.regen: "{name} се възстановява ({n})."
    fx.off.regen: "{name} спира да се възстановява."
    fx.stun: зашеметяване
    fxs.stun: "зашемет"
    fx.about.stun: Следващият ход се губи. Веднага след това ново зашеметяване не действа.
    fx.on.stun: "Ударът зашеметява {name:object}."
    fx.off.stun: "{name} започва да се съвзема."
    fx.rage: ярост
    fxs.rage: ярост
    fx.about.rage: Повече сила, по-малко защита.
    fx.on.rage: "{name} изпада в ярост."
    fx.off.rage: "{name} се успокоява."
    fx.shield: щит
    fxs.shield: щит
    fx.about.shield: Повече защита от удари. Раните, отровата и огънят минават през него.
    fx.on.shield: "{name} получава защита."
    fx.off.shield: "{name} губи защитата си."
    fx.chill: студ
    fxs.chill: студ
    fx.about.chill: "Всеки слой отнема ловкост: по-трудно се улучва, отбягва и бяга."
    fx.on.chill: "Студ сковава {name:object}."
    fx.more.chill:
      one: "{name} има {n} слой студ."
      other: "{name} има {n} слоя студ."
    fx.off.chill: "{name} се стопля."
    fx.dodge: отбягване
    fxs.dodge: отбяг
    fx.about.dodge: Улучва се по-трудно.
    fx.on.dodge: "{name} отбягва ударите."
    fx.off.dodge: "{name} спира да отбягва."
    fx.weak: слабост
    fxs.weak: слабост
    fx.about.weak: По-малко сила и по-малко защита.
    fx.on.weak: "{name} губи сили."
    fx.off.weak: "{name} си връща силите."
    fx.fury: бяс
    fxs.fury: бяс
    fx.about.fury: Повече сила и повече ловкост до края на битката.
    fx.on.fury: "Бяс обзема {name:object}."
    fx.off.fury: "Бесът напуска {name:object}."

    # For an effect that has no message of its own.
    fx.on: "{name} получава ефект: {effect}."
    fx.more: "{name} има {effect} x{n}."
    fx.tick: "{name} страда от {effect} ({n})."
    fx.heal: "{name} се лекува от {effect} ({n})."
    fx.off: "{name} губи ефект: {effect}."

    # Blows. {name} is struck by {other}.
    combat.blow: удар
    combat.scratch: "{other} одрасква {name:object} ({n})."
    combat.hit: "{other} удря {name:object} ({n})."
    combat.cut: "{other} ранява {name:object} ({n})."
    combat.crush: "{other} смазва {name:object} ({n})."
    combat.miss: "{other} не улучва {name:object}."
    combat.harmless: "{other} не наранява {name:object}."
    combat.immune: "{name} има имунитет ({effect:noun})."
    combat.critical: Критичен удар!
    combat.wounded: "{name} има тежки рани!"
    combat.stunned: "{name} губи ход."
    combat.dies: "{name} загива."
    combat.harmed: "{name} губи {n} живот ({effect:noun})."
    combat.healed: "{name} се възстановява ({n})."
    use.item: "{name} използва {item:a_object}."
    pack.takes: "{name} вдига {items:a_object}."
    pack.equips.weapon: "{name} хваща {item:object}."
    pack.equips.armour: "{name} облича {item:object}."
    pack.overflows: "Раницата е пълна и {item} остава на пода."
    pack.equips: "{name} слага {item:object}."
    pack.unequips: "{name} сваля {item:object}."
    pack.receives: "{name} получава {items:a_object}."
    pack.loses: "{name} губи {items:a_object}."
    refused.no_charges: "{item} няма повече заряди."
    refused.out_of_range: "{item} не стига толкова далеч."
    end.victory_by_effect: "{name} печели играта ({effect})!"
    end.death_by_effect: "{name} губи играта ({effect})."
    use.ability: "{name} използва {ability}."
    someone: някой
    refused.cannot_act: "{name} не може да действа ({effect})."
    refused.cannot_move: "{name} не може да се движи ({effect})."
    refused.occupied: "Там стои {other}."
    refused.cannot_swap: "{other} не може да направи път ({effect})."
    refused.cannot_attack: "{name} не може да напада ({effect})."
    refused.cannot_cast: "{name} не може да използва умения ({effect})."
    refused.cannot_use_items: "{name} не може да използва предмети ({effect})."
    refused.cooldown: "Умението „{ability}“ още не е готово."
    refused.pointless: "Умението „{ability}“ сега няма да направи нищо."
    refused.mana: "Не достига мана за „{ability}“."
    refused.range: "Целта е твърде далеч за „{ability}“."
    stat.strength: сила
    stat.defense: защита
    stat.agility: ловкост
    stat.accuracy: точност
    stat.dodge: отбягване
    stat.critical: критичност
    stat.weapon: щети
    stat.speed: бързина
    stat.sight: зрение
    stat.own_light: светлина
    stat.move_time: време за стъпка
    stat.attack_time: време за атака
    stat.cast_time: време за умение
    stat.item_time: време за предмет
    stat.max_hp: максимален живот
    stat.max_mana: максимална мана
    slot.weapon: оръжие
    slot.armour: броня
    slot.ring: пръстен
    the_level: {noun: етаж, plural: етажи}
    the_run: {noun: игра, gender: f, the: играта}
    mod.fault: "Грешка в мод, в {place}: {problem}."
    mod.effect_removed: "{name} губи {effect}: вече го няма в нито един мод."

    # Screens that every game has.
    ui.close: "Esc: затваряне"
    ui.scroll: "Нагоре, Надолу: превъртане  Esc: затваряне"
    ui.too_small: "Твърде малък: трябва {width}x{height}. S запазва."
    end.title.victory: Победа
    end.title.death: Смърт
    end.keys: "Enter: нова игра  Esc: изход"
    end.turns: "Ходове: {n}"
    end.score: "Точки: {n}"
    end.seed: "Начално число: {n}"
    cli.saved: "Играта е запазена. Пусни я пак, за да продължиш. Състояние: {hash}"
    cli.no_terminal: Играта се нуждае от терминал, а входът или изходът ѝ е канал или файл. Добави --window, за да играеш в прозорец, или --plain, за да играеш roguelike с редове текст.
