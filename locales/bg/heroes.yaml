# Model-written translation.
game: dungeon

text:
  bg:
    class.barbarian: варварка
    ability.rage: ярост
    ability.about.rage: "Сила +{bonus} за следващите {blows} хода, за сметка на защитата."
    use.ability.rage: "{name} надава рев."
    ability.gash: разсичане
    ability.about.gash: "Удар, който при попадение отваря още {wounds} рани."
    use.ability.gash: "{name} замахва силно."
    ability.brace: отбрана
    ability.about.brace: "Защита +{bonus} за {rounds} хода."
    use.ability.brace: "{name} застава в отбрана."
    class.rogue: разбойничка
    class.ice_mage: ледена магьосница
    hero.backstabs: "{name} напада изневиделица!"
    fx.backstab: удар в гръб
    fx.slipping_away: измъкване
    ability.second_wind: нови сили
    ability.about.second_wind: "Изразходва прясната кръв до {reach} полета: по {healing} живот на поле."
    use.ability.second_wind: "{name} черпи сила от пролятата кръв."
    ability.whirlwind: &whirlwind вихрушка
    talent.whirlwind: *whirlwind
    ability.about.whirlwind: &about_whirlwind "Удар по всеки съседен враг, с щети +{bonus}."
    talent.about.whirlwind: *about_whirlwind
    use.ability.whirlwind: "{name} се завърта."
    ability.shove: &shove блъскане
    talent.shove: *shove
    ability.about.shove: &about_shove "Блъска на {cells} полета. При сблъсък: {harm} щети и зашеметяване."
    talent.about.shove: *about_shove
    use.ability.shove: "{name} блъска {other:object}."
    ability.war_cry: &war_cry боен вик
    talent.war_cry: *war_cry
    ability.about.war_cry: &about_war_cry "Враговете до {reach} полета отслабват и бягат {rounds} хода."
    talent.about.war_cry: *about_war_cry
    use.ability.war_cry: "{name} надава боен вик."
    talent.deep_cuts: &deep_cuts дълбоки рани
    fx.deep_cuts: *deep_cuts
    talent.about.deep_cuts: "Ударите ти нанасят +{bonus} щети за всяка рана на врага."
    talent.bloodlust: &bloodlust кръвожадност
    fx.bloodlust: *bloodlust
    talent.about.bloodlust: "Победа в ярост връща {healing} живот и я удължава с {rounds} хода."
    talent.defiance: &defiance непокорство
    fx.defiance: *defiance
    talent.about.defiance: "Сила +{bonus}, докато кървиш или си под половин живот."
    ability.envenom: отравяне
    ability.about.envenom: "Следващите {blows} попадения тровят: по {harm} щети за {rounds} хода."
    use.ability.envenom: "{name} отпушва шишенце."
    ability.sidestep: финт
    ability.about.sidestep: "Улучват те много по-трудно {rounds} хода."
    use.ability.sidestep: "{name} прави финт."
    ability.smoke_bomb: димка
    ability.about.smoke_bomb: "Изчезваш за {rounds} хода. Удар изневиделица вреди x{factor}."
    use.ability.smoke_bomb: "{name} хвърля димка."
    ability.throw_knife: метателен нож
    ability.about.throw_knife: "Удар отдалеч, с рани +{wounds}. Кръвта привлича хищниците."
    use.ability.throw_knife: "{name} мята нож по {other:object}."
    ability.shadow_step: &shadow_step скок в сенките
    talent.shadow_step: *shadow_step
    ability.about.shadow_step: &about_shadow_step "Появяваш се до враг и улучваш сигурно, с щети +{bonus}."
    talent.about.shadow_step: *about_shadow_step
    use.ability.shadow_step: "{name} минава през сенките."
    ability.set_spikes: &set_spikes шипове
    talent.set_spikes: *set_spikes
    ability.about.set_spikes: &about_set_spikes "Залага край теб до {traps} капана (^), невидими за чудовищата."
    talent.about.set_spikes: *about_set_spikes
    use.ability.set_spikes: "{name} пръска шипове."
    ability.blinding_dust: &blinding_dust заслепяващ прах
    talent.blinding_dust: *blinding_dust
    ability.about.blinding_dust: &about_blinding_dust "Заслепява съседите за {rounds} хода: всеки удар е изневиделица."
    talent.about.blinding_dust: *about_blinding_dust
    use.ability.blinding_dust: "{name} хвърля прах."
    talent.riposte: &riposte контраудар
    fx.riposte: *riposte
    talent.about.riposte: По време на финт отвръщаш на всеки пропуск.
    talent.virulence: &virulence силна отрова
    fx.virulence: *virulence
    talent.about.virulence: "Отровата ти нанася +{bonus} щети на ход на кървящите."
    talent.assassin: &assassin стопяване
    fx.assassin: *assassin
    talent.about.assassin: "След всяка победа изчезваш за {rounds} хода."
    ability.ice_bolt: ледена стрела
    ability.about.ice_bolt: "Щети колкото силата ти +{harm} и студ. Никога не пропуска."
    use.ability.ice_bolt: "{name} праща ледена стрела по {other:object}."
    ability.wave: вълна
    ability.about.wave: "Отблъсква на {cells} полета и мокри всички там. После ги смрази."
    use.ability.wave: "{name} праща вълна към {other:object}."
    ability.ice_armour: ледена броня
    ability.about.ice_armour: "Защита +{bonus} за {rounds} хода, а нападателите се смразяват."
    use.ability.ice_armour: "{name} призовава ледена броня."
    ability.cold_snap: мраз
    ability.about.cold_snap: "{harm} щети и студ до {reach} полета. Смразените и водата замръзват."
    use.ability.cold_snap: "Въздухът около {name:object} се вледенява."
    ability.ice_lance: &ice_lance ледено копие
    talent.ice_lance: *ice_lance
    ability.about.ice_lance: &about_ice_lance "{harm} щети, или x{factor} по замръзнали. Не се брои за студ."
    talent.about.ice_lance: *about_ice_lance
    use.ability.ice_lance: "{name} мята ледено копие по {other:object}."
    ability.red_ice: &red_ice червен лед
    talent.red_ice: *red_ice
    ability.about.red_ice: &about_red_ice "{wounds} рани и {harm} щети, +{harm} за всяко близко поле кръв, до {most}."
    talent.about.red_ice: *about_red_ice
    use.ability.red_ice: "{name} праща червени късове по {other:object}."
    ability.mist_step: &mist_step стъпка в мъгла
    talent.mist_step: *mist_step
    ability.about.mist_step: &about_mist_step "Мокри съседите и те пренася някъде до {reach} полета."
    talent.about.mist_step: *about_mist_step
    use.ability.mist_step: "{name} се стопява в мъгла."
    ability.hailstorm: &hailstorm градушка
    talent.hailstorm: *hailstorm
    ability.about.hailstorm: &about_hailstorm "{harm} щети и студ за враговете до {reach} полета от целта."
    talent.about.hailstorm: *about_hailstorm
    use.ability.hailstorm: "{name} призовава градушка."
    talent.deep_cold: &deep_cold лют студ
    fx.deep_cold: *deep_cold
    talent.about.deep_cold: "Ударите и магиите ти нанасят +{bonus} за всеки слой студ на врага."
    talent.cold_harvest: &cold_harvest студена жътва
    fx.cold_harvest: *cold_harvest
    talent.about.cold_harvest: "Победа над смразен или замръзнал враг дава {gain} мана."
    talent.splinters: &splinters ледени късове
    fx.splinters: *splinters
    talent.about.splinters: "Щом замразиш враг, той и съседите му понасят {harm} щети."
    talent.tough: издръжливост
    talent.about.tough: "Максимален живот +{max_hp}."
    talent.deep_well: дълбок извор
    talent.about.deep_well: "Максимална мана +{max_mana}."
    talent.keen_eye: остро око
    talent.about.keen_eye: "Критичен шанс +{critical} и точност +{accuracy}."
    talent.thick_skin: дебела кожа
    talent.about.thick_skin: "Защита +{defense}."
    talent.fleet: леки нозе
    talent.about.fleet: "Скорост +{speed}%."
    talent.undying: последен дъх
    talent.about.undying: "Веднъж преживяваш смъртта с {left} живот."
