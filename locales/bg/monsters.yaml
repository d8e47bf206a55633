# Model-written translation.
game: dungeon

text:
  bg:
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
    item.fangs: {noun: зъб, plural: зъби}
    item.venom_fangs:
      noun: отровен зъб
      the: отровният зъб
      object: отровния зъб
      plural: отровни зъби
      counted: отровни зъба
    item.frozen_hand: {noun: ледена ръка, gender: f, the: ледената ръка, plural: ледени ръце}
    ability.rend: разкъсване
    use.ability.rend: "{name} скача да хапе."
    ability.flit: пърхане
    use.ability.flit: "{name} пърха наоколо."
    ability.spit_fire: огнена храчка
    use.ability.spit_fire: "{name} бълва огън по {other:object}."
    ability.shout: вик
    use.ability.shout: "{name} крещи срещу {other:object}."
    monster.goblin_archer:
      noun: гоблин стрелец
      plural: гоблини стрелци
      the: гоблинът стрелец
      object: гоблина стрелец
      counted: гоблина стрелци
    monster.goblin_shaman:
      noun: гоблин шаман
      plural: гоблини шамани
      the: гоблинът шаман
      object: гоблина шаман
      counted: гоблина шамани
    monster.grey_rat: {noun: плъх, plural: плъхове}
    monster.giant_leech: {noun: пиявица, gender: f, plural: пиявици}
    monster.boar: {noun: глиган, plural: глигани}
    monster.adder: {noun: усойница, gender: f, plural: усойници}
    monster.bog_toad: {noun: жаба, gender: f, plural: жаби}
    monster.puffball: {noun: пърхутка, gender: f, plural: пърхутки}
    monster.bone_caller: {noun: некромант, plural: некроманти}
    monster.bone_hound:
      noun: костена хрътка
      gender: f
      plural: костени хрътки
      the: костената хрътка
    monster.revenant: {noun: таласъм, plural: таласъми}
    monster.ghoul: {noun: върколак, plural: върколаци}
    monster.tar_ooze:
      noun: катранена пихтия
      gender: f
      plural: катранени пихтии
      the: катранената пихтия
    monster.acid_beetle:
      noun: киселинен бръмбар
      plural: киселинни бръмбари
      the: киселинният бръмбар
      object: киселинния бръмбар
      counted: киселинни бръмбара
    monster.grave_moth:
      noun: нощна пеперуда
      gender: f
      plural: нощни пеперуди
      the: нощната пеперуда
    monster.ogre: {noun: великан, plural: великани}
    monster.shield_orc:
      noun: орк щитоносец
      plural: орки щитоносци
      the: оркът щитоносец
      object: орка щитоносец
      counted: орка щитоносци
    monster.blood_witch:
      noun: кървава вещица
      gender: f
      plural: кървави вещици
      the: кървавата вещица
    monster.watcher: {noun: бдящо око, gender: n, plural: бдящи очи, the: бдящото око}
    monster.undine: {noun: русалка, gender: f, plural: русалки}
    monster.salamander:
      noun: саламандър
      plural: саламандри
      the: саламандърът
      object: саламандъра
      counted: саламандъра
    monster.troll: {noun: трол, plural: тролове}
    monster.shade: {noun: сянка, gender: f, plural: сенки}
    monster.pedlar:
      noun: търговец
      plural: търговци
      the: търговецът
      object: търговеца
      counted: търговци
    monster.tinker:
      noun: калайджия
      plural: калайджии
      the: калайджията
      object: калайджията
      counted: калайджии
    monster.relic_seller:
      noun: антиквар
      plural: антиквари
      the: антикварят
      object: антикваря
      counted: антиквари
    item.tar_touch:
      noun: катранено пипало
      gender: n
      plural: катранени пипала
      the: катраненото пипало
    item.acid_jaws:
      noun: киселинна челюст
      gender: f
      plural: киселинни челюсти
      the: киселинната челюст
    monster.first_phase: "{name} се размърдва в камъка. Отдръпни се от удара му и нападни!"
    monster.second_phase: "Камъкът пада от {name:object} и подът се нажежава. Не спирай!"
    monster.slams: "{name} стоварва удара си!"
    monster.slammed: "Ударът застига {name:object} ({n})."
    monster.bursts: "{name} се пръсва в облак газ."
    monster.circles: "{name} се отдръпва и оставя раните да кървят."
    monster.withdraws: "{name} отстъпва, за да се възстанови."
    monster.turns_at_bay: "{name} не може да се възстанови и приема боя."
    monster.splits: "{name} се разделя на две."
    monster.hisses: "{name} съска от водата ({n})."
    ability.shoot_arrow: стрела
    ability.about.shoot_arrow: Удар от разстояние.
    use.ability.shoot_arrow: "{name} стреля по {other:object}."
    ability.mend: церене
    ability.about.mend: Лекува съюзник и спира кървенето му.
    use.ability.mend: "{name} цери {other:object}."
    ability.spur: пришпорване
    ability.about.spur: Ускорява съюзник.
    use.ability.spur: "{name} пришпорва {other:object}."
    ability.about.flit: Улучва се по-трудно.
    ability.about.rend: Захапване, което отваря две рани наведнъж.
    ability.about.spit_fire: Подпалва целта от разстояние.
    ability.about.shout: Отслабва целта.
    ability.howl: вой
    ability.about.howl: Ускорява вълците наоколо.
    use.ability.howl: "{name} вие."
    ability.charge: връхлитане
    ability.about.charge: Връхлита, отблъсква и остава без защита.
    use.ability.charge: "{name} връхлита върху {other:object}."
    ability.tongue: език
    ability.about.tongue: Придърпва, мокри и забавя целта.
    use.ability.tongue: "{name} придърпва {other:object} с език."
    ability.raise_bones: призоваване
    ability.about.raise_bones: Вика костена хрътка, която пада с господаря си.
    use.ability.raise_bones: "{name} вдига стари кости."
    ability.spin_web: паяжина
    ability.about.spin_web: Задържа целта на място.
    use.ability.spin_web: "{name} мята паяжина по {other:object}."
    ability.wing_dust: прашец
    ability.about.wing_dust: Замайва целта.
    use.ability.wing_dust: "{name} ръси прашец върху {other:object}."
    ability.slam: &slam тежък удар
    ability.stone_slam: *slam
    ability.about.slam: &about_slam На следващия си ход удря всички съседни полета.
    ability.about.stone_slam: *about_slam
    use.ability.slam: &use_slam "{name} вдига двата си юмрука."
    use.ability.stone_slam: *use_slam
    ability.raise_guard: париране
    ability.about.raise_guard: Спира ударите и отвръща.
    use.ability.raise_guard: "{name} вдига щит."
    ability.open_wounds: уроки
    ability.about.open_wounds: Отваря рани от разстояние.
    use.ability.open_wounds: "{name} посочва {other:object}."
    ability.blood_bolt: кървава стрела
    ability.about.blood_bolt: "Изразходва прясната кръв до {reach} полета: до {most} щети."
    use.ability.blood_bolt: "{name} насочва пролятата кръв към {other:object}."
    ability.stare: втренчване
    ability.about.stare: Белязва целта и я кара да онемее.
    use.ability.stare: "{name} се втренчва в {other:object}."
    ability.water_jet: водна струя
    ability.about.water_jet: Наранява, мокри и отблъсква.
    use.ability.water_jet: "{name} плисва вода по {other:object}."
    ability.darken: мрак
    ability.about.darken: Заслепява целта.
    use.ability.darken: "{name} обгръща {other:object} в мрак."
    ability.kindle_floor: жарава
    ability.about.kindle_floor: Подът около целта ще пламне.
    use.ability.kindle_floor: "{name} нажежава пода (/) под {other:object}!"
    ability.drink_blood: глътка
    ability.about.drink_blood: "Връща {healing} живот за всяко близко поле с прясна кръв."
    use.ability.drink_blood: "{name} попива пролятата кръв."
    ability.drag: верига
    ability.about.drag: Придърпва целта.
    use.ability.drag: "{name} придърпва {other:object} с верига."
    fx.winged: криле
    fx.swarming: гъмжило
    fx.blood_feeder: хранене
    fx.gas_filled: газово тяло
    fx.bony: кости
    fx.bound: обвързване
    fx.blood_scent: мирис на кръв
    fx.splitting: делене
    fx.war_drum: боен барабан
    fx.rime_trail: диря от скреж
    fx.water_born: водно лечение
    fx.fire_trail: огнена диря
    fx.flickering: трептене

    monster.about.goblin: Сопата му може да зашемети. Вика бандата си и бяга, когато губи.
    monster.about.goblin_archer: Стреля отдалеч и отстъпва. Причакай го зад ъгъл.
    monster.about.goblin_shaman: Лекува и ускорява съюзниците си, докато има мана.
    monster.about.cave_bat: Бърз е и лети. Докато пърха, трудно се улучва.
    monster.about.grey_rat: Хапе по-силно за всеки съюзник наблизо. Посрещни ги в коридор.
    monster.about.blood_wolf: Захапката му отваря рани. Следва кръвта и напада всеки, който кърви.
    monster.about.alpha_wolf: Отваря по две рани и се отдръпва, докато кървят. Воят му ускорява глутницата.
    monster.about.giant_leech: Бавна е, но се храни с прясна кръв и расте. Убий я рано.
    monster.about.boar: Връхлита, отблъсква и после е открит. Внимавай какво има зад теб.
    monster.about.adder: Дебне невидима, докато някой се доближи. Крехка, но отровна.
    monster.about.bog_toad: Езикът ѝ придърпва врага през всичко помежду им.
    monster.about.puffball: При смъртта си пръска отровен газ. Убий я отдалеч.
    monster.about.skeleton: Не кърви и не се трови, но тъпите удари го чупят.
    monster.about.bone_caller: Вдига костени псета, които падат заедно с него.
    monster.about.bone_hound: Бързина и малко живот. Рухва, щом загине некромантът.
    monster.about.revenant: Става още веднъж, освен ако падне горящ или премръзнал.
    monster.about.ghoul: Надушва кръв отдалеч и е по-бърз край нея.
    monster.about.cave_spider: Мята паяжини, а ухапването му трови.
    monster.about.ember_imp: Бълва огън. Студът го наранява повече, а водата пази от него.
    monster.about.tar_ooze: Острие разделя това същество на две. Гори добре и омазва с масло.
    monster.about.acid_beetle: Има броня и разяжда. Раните и отровата минават през нея; водата отмива киселината.
    monster.about.grave_moth: Прашецът обърква стъпките. Огънят е смъртоносен за това насекомо.
    monster.about.ogre: Замахва за страшен удар. Отстъпи и удари, докато е открит.
    monster.about.orc_warcaller: Викът му отслабва, а съюзниците край него са по-силни.
    monster.about.shield_orc: Докато парира, отвръща на удара. Изчакай или го зашемети.
    monster.about.blood_witch: Отваря рани отдалеч и превръща прясната кръв в стрели.
    monster.about.watcher: Погледът му белязва и заглушава, а то вика стражата.
    monster.about.frost_wight: Допирът му смразява и оставя скреж. Пази се от вода. Огънят го наранява повече.
    monster.about.undine: Лекува се във вода, а струята ѝ мокри и блъска. Примами я на сухо.
    monster.about.salamander: Оставя огън след себе си. Водата наранява и гаси това същество.
    monster.about.troll: Лекува се всеки ход и отстъпва за това, освен при огън, отрова или студ.
    monster.about.shade: Заслепява и се изплъзва след всеки удар, освен ако е премръзнала.
    monster.about.guardian: Докато е каменен, след три удара замахва и остава открит. В бяс изгаря всеки, който стои на място, и пие кръв.
    monster.about.pedlar: Стъпи към него, за да видиш стоката.
    monster.about.tinker: Стъпи към него, за да видиш стоката.
    monster.about.relic_seller: Стъпи към него, за да видиш стоката.
