# Model-written translation.
# What the look key says.
game: dungeon

text:
  bg:
    look.keys: "Tab: следващо  Стрелки: местене  Esc: затваряне"
    look.keys_more: "Tab: следващо  Стрелки: местене  Enter: подробно  Esc: затваряне"
    look.unknown: Неизследвано.
    look.sensed: "Усеща се, но не се вижда."
    look.waiting: "Чака тук до заповед да последва."
    look.blocks: "Препречва пътя."
    look.corpse: "Останки от {other:a_object}."
    look.fresh_blood: Прясна кръв, която ловците надушват.
    look.blood: Кръв.
    look.wall: Стена.
    look.floor: Под.
    look.door: Затворена врата.
    look.open_door: Отворена врата.
    look.stairs_up: Стълби нагоре.
    look.stairs_down: Стълби надолу.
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
    terrain.about.grass: Крие стоящия в нея и гори.
    terrain.about.fire: Подпалва, но затваря раните.
    terrain.about.torch: Пада и пали огън, ако някой я бутне.
    terrain.about.water: Мокри, гаси огън и прекъсва кървава диря.
    terrain.about.steam: Закрива гледката.
    terrain.about.smoke: Закрива гледката.
    terrain.about.ice: Стъпките и ударите водят до пързаляне. Огънят го топи.
    terrain.about.rime: Смразява стъпилия в него и замразява водата.
    terrain.about.marsh_gas: Трови, разнася се и се възпламенява.
    terrain.about.oil: Гори дълго и удвоява щетите от огън за нагазилия в него.
    terrain.about.web: Хваща влезлия в нея. Гори.
    terrain.about.chasm: Болезнено падане на долния етаж.
    terrain.about.bones: Пукат под краката и провалят промъкването.
    terrain.about.bloodwort: "Стъпи върху него при рани: спира кървенето и лекува."
    terrain.about.glowcap: Стъпи върху нея, за да си върнеш мана.
    terrain.about.spike_trap: Отваря рани, веднъж. Чудовищата не го виждат.
    terrain.about.fire_trap: Избухва в пламъци, веднъж. Чудовищата не го виждат.
    terrain.about.gas_trap: Пуска отровен газ, веднъж. Чудовищата не го виждат.
    terrain.about.tremor: Тук ще се стовари удар.
    terrain.about.embers: Всеки миг ще избухне.
    terrain.about.eruption: Наранява и подпалва.
