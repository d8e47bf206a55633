# Model-written translation.
game: descent

text:
  bg:
    # The warrens
    monster.porcupine: {noun: бодливец, plural: бодливци}
    monster.about.porcupine: Два реда бодли нараняват всеки, който го удари. Всяка щета чупи един, затова първо хвърли нещо.
    monster.bramble_creeper: {noun: трънак, plural: трънаци}
    monster.about.bramble_creeper: Сее тръни около врага и пълзи свободно през тях. Остави го да дойде или го изгори.
    monster.goblin_trapper:
      noun: гоблин ловец
      plural: гоблини ловци
      the: гоблинът ловец
      object: гоблина ловец
      counted: гоблина ловци
    monster.about.goblin_trapper: "Бяга, щом го ранят, и оставя шипове след себе си. Не върви по стъпките му: ще се върне."
    monster.wasp_nest:
      noun: гнездо на оси
      gender: n
      plural: гнезда на оси
      the: гнездото на оси
    monster.about.wasp_nest: Безобидно е, ако не го закачаш, и може да крие отвара. Всяка рана пуска оса, освен ако гнездото гори, мръзне или е отровено.
    monster.wasp: {noun: оса, gender: f, plural: оси}
    monster.about.wasp: Бърза и крехка, а жилото ѝ трови.
    monster.den_bear: {noun: мечка, gender: f, plural: мечки}
    monster.about.den_bear: Побеснява, щом види съюзник да умира. Убий я първа или отведи другите.
    monster.goblin_king:
      noun: Крал на гоблините
      plural: Крале на гоблините
      the: Кралят на гоблините
      object: Краля на гоблините
      counted: Крале на гоблините
      a: Кралят на гоблините
      a_object: Краля на гоблините
    monster.about.goblin_king: Понася половин щета до съюзник и вика трима стражи, докато отслабва. Убий ги или го отдели от тях.
    monster.royal_guard: {noun: страж, plural: стражи, counted: стражи}
    monster.about.royal_guard: Пази краля си, докато стои до него.
    monster.briar_mother:
      noun: Майка на тръните
      gender: f
      plural: Майки на тръните
      the: Майката на тръните
      a: Майката на тръните
    monster.about.briar_mother: Удря далечния кръг, после близкия. Приближи се, отдръпни се и удряй, докато е открита. Гори добре.
    ability.sow_brambles: посев от тръни
    use.ability.sow_brambles: "{name} сее тръни около {other:object}."
    ability.call_guard: зов за стража
    use.ability.call_guard: "{name} вика страж."
    fx.unyielding: непреклонност
    fx.steeled: закалка
    fx.on.steeled: "{name} вече устоява на зашеметяване и замразяване."
    fx.off.steeled: "{name} губи закалката си."
    fx.thawed: размразяване
    fx.on.thawed: "{name} не може да замръзне за един ход."
    fx.off.thawed: "{name} отново може да замръзне."
    fx.about.thawed: "Току-що се размрази и не може да замръзне отново, преди да получи ход."
    fx.quilled: бодли
    fx.on.quilled: "{name} настръхва с бодли."
    fx.off.quilled: "{name} остава без бодли."
    fx.trap_laying: капани
    fx.buzzing: оси
    fx.protective: закрила
    fx.escorted: охрана
    monster.buzzes: "От {name:object} излита оса."
    monster.covered: "Съюзник прикрива {name:object}."

    # The grotto
    monster.spark_eel: {noun: змиорка, gender: f, plural: змиорки}
    monster.about.spark_eel: Удря с ток всички мокри до четири полета, дори съюзниците си. Стой на сухо.
    monster.bullfrog: {noun: жабок, plural: жабоци}
    monster.about.bullfrog: Прикляка и скача върху белязаното поле. Дръпни се встрани.
    monster.cave_crab: {noun: рак, plural: раци}
    monster.about.cave_crab: Щипката му те държи, докато не го нараниш. Справи се с него, преди да ти се наложи да мърдаш.
    monster.balm_jelly: {noun: медуза, gender: f, plural: медузи}
    monster.about.balm_jelly: Смъртта ѝ лекува всички до две полета, и свои, и чужди. Убий я последна и отблизо.
    monster.snapping_turtle: {noun: костенурка, gender: f, plural: костенурки}
    monster.about.snapping_turtle: Хапе много силно, но действа през ход. Удари, отстъпи и я остави да дойде пак.
    monster.midge_swarm:
      noun: рояк мушици
      plural: рояци мушици
      the: роякът мушици
      object: рояка мушици
      counted: рояка мушици
    monster.about.midge_swarm: Никой удар не му отнема повече от четвърт. Всяка друга щета е двойна.
    monster.storm_eel:
      noun: Гръмовна змиорка
      gender: f
      plural: Гръмовни змиорки
      the: Гръмовната змиорка
      a: Гръмовната змиорка
    monster.about.storm_eel: Наводнява пода и зарежда цялата вода. Имаш два хода да стигнеш до сухо, после тя е открита.
    monster.slime_mother:
      noun: Майка на слузта
      gender: f
      plural: Майки на слузта
      the: Майката на слузта
      a: Майката на слузта
    monster.about.slime_mother: Отделя слузче за всяка четвърт от живота си. Убий го до пет хода, иначе я лекува.
    monster.slimelet: {noun: слузче, gender: n, plural: слузчета}
    monster.about.slimelet: Скоро се влива в майка си и я лекува с двойно повече от живота, който му остава.
    item.pincer: {noun: щипка, gender: f, plural: щипки}
    ability.eel_shock: разряд
    use.ability.eel_shock: "{name} пращи."
    ability.flood_floor: наводнение
    use.ability.flood_floor: "{name} наводнява пода под {other:object}."
    ability.charge_water: заредена вода
    use.ability.charge_water: "{name} зарежда водата."
    fx.pinched: захват
    fx.on.pinched: "Щипка държи {name:object} на място."
    fx.off.pinched: "Щипката пуска {name:object}."
    fx.balm_filled: балсам
    fx.diffuse: много тела
    fx.shedding: отделяне
    fx.rejoining: завръщане
    fx.on.rejoining: "{name} скоро ще се влее обратно."
    fx.off.rejoining: "{name} се влива обратно."
    monster.shocked: "Ток удря {name:object} ({n})."
    monster.sheds: "{name} отделя слузче."

    # The catacombs
    monster.mummy: {noun: мумия, gender: f, plural: мумии}
    monster.about.mummy: Допирът ѝ за кратко намалява лечението наполовина. Пий, преди да стигне до теб, или първо отстъпи. Гори добре.
    monster.banshee: {noun: оплаквачка, gender: f, plural: оплаквачки}
    monster.about.banshee: Поема дъх три хода и после вие. Удари я преди това или се скрий от погледа ѝ.
    monster.poltergeist: {noun: полтъргайст, plural: полтъргайсти}
    monster.about.poltergeist: Мята врага си на близко поле, така че никоя врата не е сигурна. Срещни го далеч от другите.
    monster.brood_spider: {noun: паячка, gender: f, plural: паячки}
    monster.about.brood_spider: При смъртта си пуска три паячета, освен ако я убие огън, студ или отрова. Срещни я в коридор.
    monster.spiderling: {noun: паяче, gender: n, plural: паячета}
    monster.about.spiderling: Дребно, но никога само.
    monster.grave_hexer: {noun: урочник, plural: урочници, counted: урочници}
    monster.about.grave_hexer: От проклятието му всяка стъпка боли няколко хода. Стой на място и го остави да дойде.
    monster.crypt_knight:
      noun: рицар от криптата
      plural: рицари от криптата
      the: рицарят от криптата
      object: рицаря от криптата
      counted: рицари от криптата
    monster.about.crypt_knight: Поема ударите срещу съюзниците до него. Раздели ги, зашемети го или го убий първи.
    monster.spider_queen:
      noun: Кралица на паяците
      gender: f
      plural: Кралици на паяците
      the: Кралицата на паяците
      a: Кралицата на паяците
    monster.about.spider_queen: "Оплита пода, отскача и се хвърля: стъпи на чисто поле. При половин живот се излюпва челядта ѝ."
    monster.lich: {noun: Лич, plural: Личове, a: Личът, a_object: Лича}
    monster.about.lich: Понася половин щета, докато урната му стои, и вдига втора при половин живот. Права стъпка избягва шахматния му удар.
    monster.soul_urn: {noun: урна, gender: f, plural: урни}
    monster.about.soul_urn: Пази господаря си. Счупи я първа.
    item.withering_hand: {noun: суха ръка, gender: f, plural: сухи ръце, the: сухата ръка}
    ability.keen_wail: вой
    use.ability.keen_wail: "{name} поема дълбоко дъх."
    ability.displace: мятане
    use.ability.displace: "{name} мята {other:object} встрани."
    ability.hex_steps: проклятие
    use.ability.hex_steps: "{name} проклина {other:object}."
    ability.weave_webs: тъкане
    use.ability.weave_webs: "{name} оплита пода около {other:object} и отскача."
    ability.hatch_brood: челяд
    use.ability.hatch_brood: "{name} вика челядта си."
    ability.raise_urn: урна
    use.ability.raise_urn: "{name} скрива живота си в урна."
    fx.withered: повяхване
    fx.on.withered: "{name} вехне: лечението е наполовина."
    fx.wailing: надигащ се вой
    fx.on.wailing: "{name} ще завие, ако нищо не я удари."
    fx.off.wailing: "{name} остава без дъх."
    fx.step_hex: прокълнати стъпки
    fx.on.step_hex: "Всяка стъпка ще наранява {name:object}."
    fx.brooding: челяд
    fx.bodyguard: телохранител
    fx.soul_keeping: пазен живот
    monster.wail_hits: "Воят пронизва {name:object} ({n})."
    monster.brood_scatters: "От {name:object} се разбягват паячета."
    monster.steps_in: "{name} застава на пътя."
    monster.urn_glows: "{name} засиява и смекчава щетата."

    # The forge
    monster.clockwork_bomb:
      noun: ходеща бомба
      gender: f
      plural: ходещи бомби
      the: ходещата бомба
    monster.about.clockwork_bomb: Приближава и пали фитила си. Имаш два хода да избягаш, да я счупиш или да я угасиш с вода или студ.
    monster.iron_golem:
      noun: железен голем
      plural: железни големи
      the: железният голем
      object: железния голем
      counted: железни голема
    monster.about.iron_golem: Брониран е и всеки удар е по-силен, но третият го прегрява. Пази се дотогава и после удряй.
    monster.flame_turret: {noun: огнемет, plural: огнемети}
    monster.about.flame_turret: Не се движи и гори своя ред и своята колона. Приближи го по диагонал.
    monster.orc_smith:
      noun: орк ковач
      plural: орки ковачи
      the: оркът ковач
      object: орка ковач
      counted: орка ковачи
    monster.about.orc_smith: Нагрява оръжието ти и всеки удар те пари. Прави друго три хода или се намокри.
    monster.orc_reaver:
      noun: орк секач
      plural: орки секачи
      the: оркът секач
      object: орка секач
      counted: орка секачи
    monster.about.orc_reaver: Замахът му удря всички до него. Застани така, че приятелите му да се скупчат край него.
    monster.orc_jailer:
      noun: орк тъмничар
      plural: орки тъмничари
      the: оркът тъмничар
      object: орка тъмничар
      counted: орка тъмничари
    monster.about.orc_jailer: Оковата му наранява всеки, който се отдалечи на над две полета. Убий го отдалеч или остани и се бий.
    monster.firebird: {noun: жар-птица, gender: f, plural: жар-птици}
    monster.about.firebird: Става на яйце и се излюпва пак след пет хода, освен ако падне мокра или измръзнала. Счупи яйцето.
    monster.firebird_egg:
      noun: огнено яйце
      gender: n
      plural: огнени яйца
      the: огненото яйце
    monster.about.firebird_egg: Счупи го, преди да се излюпи.
    monster.forge_master:
      noun: Майстор на ковачницата
      plural: Майстори на ковачницата
      the: Майсторът на ковачницата
      object: Майстора на ковачницата
      counted: Майстори на ковачницата
      a: Майсторът на ковачницата
      a_object: Майстора на ковачницата
    monster.about.forge_master: Стъпка по диагонал избягва кръста му. Три удара го прегряват. Щом е ранен, нагрява оръжието ти.
    monster.twin_drake:
      noun: Двуглав змей
      plural: Двуглави змейове
      the: Двуглавият змей
      object: Двуглавия змей
      counted: Двуглави змея
      a: Двуглавият змей
      a_object: Двуглавия змей
    monster.about.twin_drake: Бълва огън по твоя ред, после мраз по твоята колона. След огъня студът му вреди повече, а след мраза огънят и ударите.
    ability.light_fuse: фитил
    use.ability.light_fuse: "{name} пали фитила си!"
    ability.flame_lines: огнени линии
    use.ability.flame_lines: "{name} отваря дюзите си."
    ability.heat_metal: нажежен метал
    use.ability.heat_metal: "{name} духа горещ вятър към {other:object}."
    ability.throw_shackle: окова
    use.ability.throw_shackle: "{name} хвърля окова по {other:object}."
    ability.fire_breath: огнен дъх
    use.ability.fire_breath: "{name} вдига червената си глава."
    ability.frost_breath: леден дъх
    use.ability.frost_breath: "{name} вдига бялата си глава."
    fx.lit_fuse: запален фитил
    fx.off.lit_fuse: "Фитилът на {name:object} спира да съска."
    fx.boiler: котел
    fx.heating_up: жар
    fx.on.heating_up: "{name} се нагрява."
    fx.overheated: прегряване
    fx.on.overheated: "{name} прегрява и се открива!"
    fx.off.overheated: "{name} изстива."
    fx.hot_grip: гореща дръжка
    fx.on.hot_grip: "Всеки собствен удар ще пари {name:object}."
    fx.shackled: окова
    fx.on.shackled: "{name} не бива да се отдалечава на над две полета."
    fx.wild_swings: див замах
    fx.rekindling: прераждане
    fx.hatching: излюпване
    fx.on.hatching: "{name} скоро ще се излюпи."
    fx.off.hatching: "{name} отърсва черупката."
    fx.fire_head: червена глава
    fx.frost_head: бяла глава
    fx.on.fire_head: "{name} сега се бои от студ."
    fx.on.frost_head: "{name} сега се бои от огън и удари."
    monster.swept: "Замахът закача и {name:object} ({n})."
    monster.leaves_egg: "{name} изгаря и оставя яйце."
    monster.hatches: "{name} се пропуква."

    # The glacier
    monster.yeti: {noun: йети, gender: n, plural: йетита}
    monster.about.yeti: "Хвърля камъни по всеки, който стои далеч. Имаш два хода да напуснеш белезите: използвай ги да се приближиш."
    monster.snow_lynx: {noun: рис, plural: рисове}
    monster.about.snow_lynx: Хапе, отскача и изчезва, освен ако кърви или мръзне. Не го гони.
    monster.snow_owl: {noun: бяла сова, gender: f, plural: бели сови, the: бялата сова}
    monster.about.snow_owl: Удря много по-силно враг с под половин живот. Лекувай се рано или я убий първа.
    monster.musk_ox: {noun: овцебик, plural: овцебикове}
    monster.about.musk_ox: Всеки удар те избутва и боли повече, ако няма накъде. Пази свободно място зад гърба си.
    monster.frost_sprite: {noun: ледена фея, gender: f, plural: ледени феи, the: ледената фея}
    monster.about.frost_sprite: Издига зад теб ледени блокове за шест хода. Отстъпи, преди да се приближи, или изобщо недей.
    monster.prism_beetle:
      noun: призмен бръмбар
      plural: призмени бръмбари
      the: призменият бръмбар
      object: призмения бръмбар
      counted: призмени бръмбара
    monster.about.prism_beetle: Връща половината от всяка щета отдалеч. Бий се с него отблизо.
    monster.living_snowball:
      noun: снежна топка
      gender: f
      plural: снежни топки
      the: снежната топка
    monster.about.living_snowball: Удря по-силно за всяко изтъркаляно поле. Всяка щета събаря снега, затова удари преди нея.
    monster.blizzard_spirit: {noun: виелица, gender: f, plural: виелици}
    monster.about.blizzard_spirit: Близо до нея виждаш само на две полета. Запомни къде са другите, преди да дойде.
    monster.kobold_pikeman:
      noun: коболд с пика
      plural: коболди с пики
      the: коболдът с пика
      object: коболда с пика
      counted: коболда с пики
    monster.about.kobold_pikeman: Мушка от две полета, покрай приятелите си, така че коридорът не пази. Отблизо е по-слаб.
    monster.frost_giant:
      noun: Леден великан
      plural: Ледени великани
      the: Леденият великан
      object: Ледения великан
      counted: Ледени великани
      a: Леденият великан
      a_object: Ледения великан
    monster.about.frost_giant: "Хвърля камъни надалеч и тъпче отблизо. Всяка щета чупи една от четирите му плочи, а тъпа или огнена две: пази най-силното за после."
    item.ox_horn: {noun: рог, plural: рога}
    ability.hurl_boulder: камък
    use.ability.hurl_boulder: "{name} вдига камък и се цели в {other:object}."
    ability.bite_and_bolt: ухапване и бяг
    use.ability.bite_and_bolt: "{name} се стрелва към {other:object} и побягва."
    ability.wall_in: ледена стена
    use.ability.wall_in: "{name} издига лед зад {other:object}."
    ability.pike_thrust: мушкане
    use.ability.pike_thrust: "{name} мушка с пика към {other:object}."
    ability.ice_over: заледяване
    use.ability.ice_over: "{name} духа върху кожата си."
    fx.preying: ловно око
    fx.prismatic: призма
    fx.rolling: търкаляне
    fx.gathered_snow: събран сняг
    fx.on.gathered_snow: "{name} събира сняг."
    fx.blizzard: виелица
    fx.snow_blind: бяла пелена
    fx.ice_plates: ледени плочи
    fx.on.ice_plates: "Ледени плочи покриват {name:object}."
    fx.off.ice_plates: "Последната плоча пада от {name:object}!"
    monster.pinned: "{name} няма накъде да отстъпи ({n})."

    # The library
    monster.biting_book:
      noun: хапеща книга
      gender: f
      plural: хапещи книги
      the: хапещата книга
    monster.about.biting_book: Лежи затворена и прилича на свитък, докато някой не се приближи. Често крие истински. Гори добре.
    monster.potion_thief: {noun: крадец, plural: крадци, counted: крадци}
    monster.about.potion_thief: Краде една отвара за лечение или мана и бяга. Изпуска я, когато умре.
    monster.illusionist: {noun: илюзионист, plural: илюзионисти, counted: илюзионисти}
    monster.about.illusionist: Крие се сред двойници, които падат от допир или заедно с него. Първо го рани и следвай кръвта.
    monster.false_double: {noun: двойник, plural: двойници, counted: двойници}
    monster.about.false_double: Прилича на създателя си, но пада от допир.
    monster.mana_wisp:
      noun: блуждаещо огънче
      gender: n
      plural: блуждаещи огънчета
      the: блуждаещото огънче
    monster.about.mana_wisp: Допирът му изпива мана. Изхарчи своята преди това или бъди наблизо, когато умре, за да си я върнеш.
    monster.bookworm:
      noun: книжен червей
      plural: книжни червеи
      the: книжният червей
      object: книжния червей
      counted: книжни червея
    monster.about.bookworm: Става по-силен с всяко умение, което те види да ползваш. От простите удари не научава нищо.
    monster.usher:
      noun: разпоредител
      plural: разпоредители
      the: разпоредителят
      object: разпоредителя
      counted: разпоредители
    monster.about.usher: Праща съюзниците си право до теб, най-много три пъти. Убий го първи или се скрий от погледа му.
    monster.doom_scribe:
      noun: писар
      plural: писари
      the: писарят
      object: писаря
      counted: писари
    monster.about.doom_scribe: Пише присъда, която пада след седем хода. Убий го дотогава или бъди извън погледа му.
    monster.paper_knight:
      noun: хартиен рицар
      plural: хартиени рицари
      the: хартиеният рицар
      object: хартиения рицар
      counted: хартиени рицари
    monster.about.paper_knight: След удар се сгъва дебело и устоява на удари. Друга щета го сгъва тънко и го открива. Редувай атаките.
    monster.warding_lamp:
      noun: защитен фенер
      plural: защитни фенери
      the: защитният фенер
      object: защитния фенер
      counted: защитни фенера
    monster.about.warding_lamp: Безобиден е, но съюзниците до три полета понасят половин щета. Счупи го първи.
    monster.archivist: {noun: Архиварка, gender: f, plural: Архиварки, a: Архиварката}
    monster.about.archivist: "Пали хартия под теб и удря на кръст: не спирай. Изплъзва се за всяка четвърт от живота си."
    ability.cast_doubles: двойници
    use.ability.cast_doubles: "{name} се размива и стават трима."
    ability.show_in: въвеждане
    use.ability.show_in: "{name} показва пътя на {other:object}."
    ability.write_doom: присъда
    use.ability.write_doom: "{name} записва името на {other:object}."
    ability.turn_page: нова страница
    use.ability.turn_page: "{name} обръща страницата."
    ability.scatter_pages: горящи страници
    use.ability.scatter_pages: "{name} пръска страници и подът под {other:object} се нажежава (/)!"
    fx.shut_book: маскировка
    fx.light_fingers: ловки пръсти
    fx.seeming: подобие
    fx.mana_hoard: жажда за мана
    fx.studious: учене
    fx.well_read: знание
    fx.on.well_read: "{name} гледа и се учи."
    fx.written_doom: присъда
    fx.on.written_doom: "Над {name:object} тегне присъда."
    fx.refolding: сгъване
    fx.folded_thick: дебела гънка
    fx.folded_thin: тънка гънка
    fx.on.folded_thick: "{name} се сгъва дебело срещу ударите."
    fx.on.folded_thin: "{name} се сгъва тънко и се открива за удари."
    fx.lamplight: светлина на фенер
    fx.lamp_ward: защита от фенер
    monster.snaps_open: "{name} се разтваря рязко!"
    monster.steals: "{name} грабва отвара!"
    monster.drains: "{name} губи мана."
    monster.mana_returns: "{name} си връща маната."

    # The finale
    monster.red_regent:
      noun: Червен регент
      plural: Червени регенти
      the: Червеният регент
      object: Червения регент
      counted: Червени регенти
      a: Червеният регент
      a_object: Червения регент
    monster.about.red_regent: Първо парира и скача. После обръща пролятата кръв срещу теб, затова се бий на чист под. Накрая удря на кръст, тъпче и се открива.
    monster.regents_shadow:
      noun: сянка на регента
      gender: f
      plural: сенки на регента
      the: сянката на регента
    monster.about.regents_shadow: Червеният регент отделя по една, щом смени начина си на бой.
    monster.deep_heart:
      noun: Сърце на дълбините
      gender: n
      plural: Сърца на дълбините
      the: Сърцето на дълбините
      a: Сърцето на дълбините
    monster.about.deep_heart: "Бие три пъти: далечен кръг, шахматно, близък кръг. После е открито. Докато отслабва, бие по-бързо и два пъти вика помощ."
    ability.call_shadow: отделена сянка
    use.ability.call_shadow: "{name} отделя сянка и сменя стойката си."
    ability.call_cold_and_fire: зов на дълбините
    use.ability.call_cold_and_fire: "{name} забива по-бързо и нещо откликва."

    # Shared by all regions
    ability.pounce: скок
    use.ability.pounce: "{name} прикляка за скок към {other:object}."
    ability.strike_cross: кръст
    use.ability.strike_cross: "{name} чертае кръст под {other:object}."
    ability.strike_chequer: шахматен удар
    use.ability.strike_chequer: "{name} разчертава пода около {other:object}."
    ability.strike_ring: далечен кръг
    use.ability.strike_ring: "{name} посяга надалеч."
    ability.strike_near: близък кръг
    use.ability.strike_near: "{name} се надига."
    fx.striking: предстоящ удар
    fx.striking_fire: предстоящ пламък
    fx.striking_frost: предстоящ мраз
    fx.striking_hard: предстоящ тежък удар
    fx.pouncing: предстоящ скок
    fx.about.striking: Всеки миг ще удари белязаните полета. Зашеметяване го спира.
    fx.on.striking: "{name} ще удари белязаните полета!"
    fx.off.striking: "{name} нанесе удара."
    fx.rooted: неподвижност
    fx.harmless: без удари
    monster.struck: "Ударът застига {name:object} ({n})."
    tag.boss: бос
    tag.final_boss: последен бос
    tag.plant: растение
    tag.amphibious: земноводен
    tag.snow_born: роден в снега
    tag.warrens_dweller: обитател на леговищата
    tag.warrens_boss: бос на леговищата
    tag.grotto_dweller: обитател на пещерата
    tag.grotto_boss: бос на пещерата
    tag.catacombs_dweller: обитател на катакомбите
    tag.catacombs_boss: бос на катакомбите
    tag.forge_dweller: обитател на ковачницата
    tag.forge_boss: бос на ковачницата
    tag.glacier_dweller: обитател на ледника
    tag.glacier_boss: бос на ледника
    tag.library_dweller: обитател на библиотеката
    tag.library_boss: бос на библиотеката
