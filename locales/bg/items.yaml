# Model-written translation.
game: dungeon

text:
  bg:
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
    item.about.healing_potion: "Връща {healing} живот."
    item.about.antidote: Спира отровата, кървенето и горенето.
    item.about.bandage: "Спира кървенето и връща по {healing} живот в {rounds} поредни хода."
    item.about.hand_axe: Острието отваря рани.
    item.about.sword: Острието отваря рани.
    item.about.battle_axe: Острието отваря рани.
    item.about.club: "Тъпо оръжие. {odds}% от ударите зашеметяват."
    item.about.war_hammer: "Тъпо оръжие. {odds}% от ударите зашеметяват."
    use.item.healing_potion: "{name} изпива {item:a_object}."
    use.item.antidote: "{name} изпива {item:a_object}."
    use.item.bandage: "{name} си слага {item:a_object}."
    item.dagger: {noun: кама, gender: f, plural: ками}
    item.about.dagger: Острието отваря рани.
    item.staff: {noun: тояга, gender: f, plural: тояги}
    item.about.staff: "Тъпо оръжие: добро срещу лед и кости."
    item.maul: {noun: боздуган, plural: боздугани}
    item.about.maul: "Тъпо оръжие. {odds}% от ударите отблъскват на {cells} полета."
    item.firebrand: {noun: главня, gender: f, plural: главни}
    item.about.firebrand: "{odds}% от ударите палят: по {harm} щети за {rounds} хода."
    item.thirsty_blade:
      noun: жадно острие
      gender: n
      plural: жадни остриета
      the: жадното острие
    item.about.thirsty_blade: "Отваря рани. Удар по кървящ ти връща {healing} живот."
    item.winter_staff:
      noun: зимен жезъл
      plural: зимни жезли
      the: зимният жезъл
      object: зимния жезъл
      counted: зимни жезъла
    item.about.winter_staff: Тъпо оръжие. Ударите смразяват.
    item.robe: {noun: роба, gender: f, plural: роби}
    item.about.robe: Лека и тиха.
    item.rune_robe:
      noun: роба с руни
      gender: f
      plural: роби с руни
      the: робата с руни
    item.about.rune_robe: Побира повече мана.
    item.shadow_cloak:
      noun: тъмно наметало
      gender: n
      plural: тъмни наметала
      the: тъмното наметало
    item.about.shadow_cloak: Трудно те забелязват и улучват.
    item.about.leather_armour: Лека защита.
    item.about.wolfskin_cloak: Пази, без да пречи.
    item.about.chain_mail: Здрава, но дрънчи.
    item.about.plate_armour: Най-здравият и най-шумният.
    item.about.gold: Търговците го приемат.
    item.mana_potion:
      noun: отвара за мана
      gender: f
      plural: отвари за мана
      the: отварата за мана
    item.about.mana_potion: "Дава {gain} мана."
    use.item.mana_potion: &drinks "{name} изпива {item:a_object}."
    item.life_potion: {noun: жива вода, gender: f, plural: живи води, the: живата вода}
    item.about.life_potion: "Максимален живот +{gain} завинаги."
    use.item.life_potion: *drinks
    item.troll_potion:
      noun: тролска отвара
      gender: f
      plural: тролски отвари
      the: тролската отвара
    item.about.troll_potion: "Връща по {healing} живот за {rounds} хода."
    use.item.troll_potion: *drinks
    item.haste_potion:
      noun: отвара за бързина
      gender: f
      plural: отвари за бързина
      the: отварата за бързина
    item.about.haste_potion: "Следващите ти {rounds} хода са с половина по-бързи."
    use.item.haste_potion: *drinks
    item.feather_potion:
      noun: отвара за летеж
      gender: f
      plural: отвари за летеж
      the: отварата за летеж
    item.about.feather_potion: "Летиш над пропасти, капани и огън {rounds} хода."
    use.item.feather_potion: *drinks
    item.fireproof_potion:
      noun: отвара против огън
      gender: f
      plural: отвари против огън
      the: отварата против огън
    item.about.fireproof_potion: "Огънят не те докосва {rounds} хода."
    use.item.fireproof_potion: *drinks
    item.vanishing_potion:
      noun: отвара от сенки
      gender: f
      plural: отвари от сенки
      the: отварата от сенки
    item.about.vanishing_potion: "Изчезваш за {rounds} хода или докато не удариш. Враг до теб пак те вижда."
    use.item.vanishing_potion: *drinks
    item.blink_scroll:
      noun: свитък за бягство
      plural: свитъци за бягство
      the: свитъкът за бягство
      object: свитъка за бягство
      counted: свитъка за бягство
    item.about.blink_scroll: "Пренася те някъде до {reach} полета."
    use.item.blink_scroll: &reads "{name} прочита {item:a_object}."
    item.fear_scroll:
      noun: свитък за страх
      plural: свитъци за страх
      the: свитъкът за страх
      object: свитъка за страх
      counted: свитъка за страх
    item.about.fear_scroll: "Враговете до {reach} полета бягат {rounds} хода."
    use.item.fear_scroll: *reads
    item.charm_scroll:
      noun: свитък за омая
      plural: свитъци за омая
      the: свитъкът за омая
      object: свитъка за омая
      counted: свитъка за омая
    item.about.charm_scroll: "Най-близкият враг до {reach} полета ти помага {rounds} хода."
    use.item.charm_scroll: *reads
    item.gale_scroll:
      noun: свитък за вихър
      plural: свитъци за вихър
      the: свитъкът за вихър
      object: свитъка за вихър
      counted: свитъка за вихър
    item.about.gale_scroll: "Зашеметява до {reach} полета, блъска на {cells} и разнася газа."
    use.item.gale_scroll: *reads
    item.blood_scroll:
      noun: свитък за кръв
      plural: свитъци за кръв
      the: свитъкът за кръв
      object: свитъка за кръв
      counted: свитъка за кръв
    item.about.blood_scroll: "Враговете до {reach} полета: по {harm} щети за поле прясна кръв."
    use.item.blood_scroll: *reads
    item.seed_pouch:
      noun: кесия семена
      gender: f
      plural: кесии семена
      the: кесията семена
    item.about.seed_pouch: "Висока трева пониква до {reach} полета."
    item.dart: {noun: стреличка, gender: f, plural: стрелички}
    item.about.dart: "Хвърля се: {harm} щети и {wounds} рани."
    item.fire_flask:
      noun: стъкленица огън
      gender: f
      plural: стъкленици огън
      the: стъкленицата огън
    item.about.fire_flask: "Хвърля се: 3x3 полета огън за {rounds} хода."
    item.water_flask:
      noun: стъкленица вода
      gender: f
      plural: стъкленици вода
      the: стъкленицата вода
    item.about.water_flask: "Хвърля се: локва, която мокри, гаси и прекъсва диря."
    item.oil_flask:
      noun: стъкленица масло
      gender: f
      plural: стъкленици масло
      the: стъкленицата масло
    item.about.oil_flask: "Хвърля се: масло, което бави, гори дълго и удвоява огъня."
    item.gas_flask:
      noun: стъкленица газ
      gender: f
      plural: стъкленици газ
      the: стъкленицата газ
    item.about.gas_flask: "Хвърля се: отровен газ, който се носи и може да пламне."
    item.frost_flask:
      noun: стъкленица мраз
      gender: f
      plural: стъкленици мраз
      the: стъкленицата мраз
    item.about.frost_flask: "Хвърля се: замразява всички в 3x3 полета, и водата."
    item.blood_vial:
      noun: шишенце кръв
      gender: n
      plural: шишенца кръв
      the: шишенцето кръв
    item.about.blood_vial: "Хвърля се: прясна кръв за примамка или за магия."
    combat.pricked: "Стреличка убожда {name:object} ({n})."

    item.boomerang: {noun: бумеранг, gender: m, plural: бумеранги}
    item.about.boomerang: "Хвърлен, удря отдалеч. Връща се след {rounds} хода."
    projectile.boomerang: "бумеранг"
