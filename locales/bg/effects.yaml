# Model-written translation.
game: dungeon

text:
  bg:
    fx.wet: мокрота
    fxs.wet: "мокрота"
    fx.about.wet: Гаси огъня и превръща следващия пламък в пара. Студът замразява мокрите.
    fx.on.wet: "{name} се намокря."
    fx.off.wet: "{name} изсъхва."
    fx.frozen: замръзване
    fxs.frozen: "замръз"
    fx.about.frozen: Губят се ходове. Ударът вреди наполовина повече, тъпият двойно, и чупи леда.
    fx.on.frozen: "{name} замръзва!"
    fx.off.frozen: "{name} започва да се размразява."
    fx.oiled: масло
    fxs.oiled: масло
    fx.about.oiled: Огънят вреди двойно. Паяжините не задържат. Водата го отмива.
    fx.on.oiled: "Масло покрива {name:object}."
    fx.off.oiled: "{name} се отървава от маслото."
    fx.webbed: паяжина
    fxs.webbed: "паяжина"
    fx.about.webbed: Без ходене и с половин ловкост. Огън или масло освобождават.
    fx.on.webbed: "{name} се оплита в паяжина."
    fx.off.webbed: "{name} започва да се измъква от паяжината."
    fx.slipping: хлъзгане
    fxs.slipping: хлъзг
    fx.about.slipping: По-малко ловкост. Стъпката може да се удължи, а ударът отпраща надалеч.
    fx.on.slipping: "{name} се хлъзга по леда."
    fx.off.slipping: "{name} спира да се хлъзга."
    fx.covered: прикритие
    fxs.covered: "прикритие"
    fx.about.covered: Вижда се само от съседно поле. Нападение или умение стъпква тревата.
    fx.on.covered: "Тревата скрива {name:object}."
    fx.off.covered: "{name} излиза от прикритието."
    fx.vanished: невидимост
    fxs.vanished: невид
    fx.about.vanished: "Улучва се трудно и се скрива, но не и от враг на съседно поле. Свършва при нанесен удар."
    fx.on.vanished: "{name} изчезва."
    fx.off.vanished: "{name} се появява отново."
    fx.noisy: шум
    fxs.noisy: шум
    fx.about.noisy: Никаква потайност.
    fx.on.noisy: "Кости хрущят под {name:object}."
    fx.off.noisy: "{name} утихва."
    fx.quickened: бързина
    fxs.quickened: бързо
    fx.about.quickened: Три хода за времето на два.
    fx.on.quickened: "{name} се забързва."
    fx.off.quickened: "{name} губи бързината си."
    fx.mired: забавяне
    fxs.mired: "забавяне"
    fx.about.mired: Около два хода за времето на три.
    fx.on.mired: "{name} се забавя."
    fx.off.mired: "{name} си връща скоростта."
    fx.floating: летеж
    fxs.floating: летеж
    fx.about.floating: Минава над пропасти, капани, вода и огън. Газът пак достига.
    fx.on.floating: "{name} се издига."
    fx.off.floating: "{name} се спуска."
    fx.fireproof: огнеупорност
    fxs.fireproof: огнеуп
    fx.about.fireproof: Огънят не вреди.
    fx.on.fireproof: "Огънят не може да докосне {name:object}."
    fx.off.fireproof: "{name} пак може да гори."
    fx.scared: страх
    fxs.scared: страх
    fx.about.scared: Бяга от причинителя.
    fx.on.scared: "{name} се изплашва."
    fx.off.scared: "{name} започва да се окопитва."
    fx.beguiled: омая
    fxs.beguiled: омая
    fx.about.beguiled: Бие се за причинителя.
    fx.on.beguiled: "{name} сменя страната."
    fx.off.beguiled: "{name} се отърсва от омаята."
    fx.dizzy: замайване
    fxs.dizzy: замай
    fx.about.dizzy: По-малко точност, а стъпката може да кривне. Пази се от ръбове.
    fx.on.dizzy: "{name} залита."
    fx.off.dizzy: "{name} спира да залита."
    fx.blinded: слепота
    fxs.blinded: слепота
    fx.about.blinded: Вижда на едно поле и често пропуска. Намокрянето избистря очите.
    fx.on.blinded: "{name} не вижда нищо."
    fx.off.blinded: "{name} проглежда."
    fx.silenced: немота
    fxs.silenced: немота
    fx.about.silenced: Без умения.
    fx.on.silenced: "{name} онемява."
    fx.off.silenced: "{name} започва да си връща гласа."
    fx.marked: белег
    fxs.marked: белег
    fx.about.marked: Ударите вредят повече и няма скриване.
    fx.on.marked: "Белег пада върху {name:object}."
    fx.off.marked: "{name} губи белега."
    fx.corroded: киселина
    fxs.corroded: кисел
    fx.about.corroded: Всеки слой отнема 1 от защитата и оръжието. Намокрянето я отмива.
    fx.on.corroded: "Киселина полепва по {name:object}."
    fx.off.corroded: "{name} се отървава от киселината."
    fx.exposed: пролука
    fxs.exposed: пролука
    fx.about.exposed: "Без защита и ловкост: време е за удар."
    fx.on.exposed: "{name} остава без защита!"
    fx.off.exposed: "{name} се съвзема."
    fx.winding_up: тежък удар
    fxs.winding_up: "тежък удар"
    fx.about.winding_up: На следващия ход удря съседните полета (/). Отдръпни се, зашемети или замрази.
    fx.on.winding_up: "{name} ще удари. Отдръпни се!"
    fx.off.winding_up: "{name} губи замаха."
    fx.envenomed: отровно острие
    fxs.envenomed: острие
    fx.about.envenomed: Всяко попадение трови и изразходва доза.
    fx.on.envenomed: "{name} държи отровно острие."
    fx.off.envenomed: "{name} остава без отрова."
    fx.ice_armour: ледена броня
    fxs.ice_armour: "броня"
    fx.about.ice_armour: Смразява всеки, който удря от съседно поле.
    fx.on.ice_armour: "Скреж покрива {name:object}."
    fx.off.ice_armour: "Скрежът по {name:object} се стопява."
    fx.undying: последен дъх
    fxs.undying: дъх
    fx.about.undying: Преживява една смърт и губи вредните ефекти.
    fx.on.undying: "{name} пази един последен дъх."
    fx.off.undying: "{name} отказва да умре!"
    fx.gorged: ситост
    fxs.gorged: ситост
    fx.about.gorged: Всяко изпито поле кръв дава сила, живот и скорост.
    fx.on.gorged: "{name} изпива кръвта и расте."
    fx.off.gorged: "{name} се смалява."
    fx.lurking: засада
    fxs.lurking: засада
    fx.about.lurking: Вижда се само от съседно поле, докато не нападне или пострада.
    fx.on.lurking: "{name} дебне."
    fx.off.lurking: "{name} се надига."
    fx.restless: неспокойство
    fxs.restless: "неспок"
    fx.about.restless: Става още веднъж, освен ако падне в огън или студ.
    fx.on.restless: "{name} не намира покой."
    fx.off.restless: "{name} пада и отново става!"
    fx.frenzied: настървение
    fxs.frenzied: "настърв"
    fx.about.frenzied: По-голяма скорост и по-малко защита до прясна кръв.
    fx.on.frenzied: "Кръвта настървява {name:object}."
    fx.off.frenzied: "{name} се укротява."
    fx.rallied: боен дух
    fxs.rallied: "боен дух"
    fx.about.rallied: Повече сила и точност и никакъв страх близо до глашатай.
    fx.on.rallied: "{name} се окуражава."
    fx.off.rallied: "{name} губи кураж."
    fx.parrying: париране
    fxs.parrying: парира
    fx.about.parrying: Много повече защита и отвръща на ударите. Изчакай или зашемети.
    fx.on.parrying: "{name} чака да отвърне."
    fx.off.parrying: "{name} сваля щита."
    fx.regrowth: зарастване
    fxs.regrowth: зараст
    fx.about.regrowth: Лекува се всеки ход, освен при огън, отрова или студ.
    fx.on.regrowth: "{name} зараства бързо."
    fx.off.regrowth: "{name} спира да зараства."
    fx.granite: гранит
    fxs.granite: "гранит"
    fx.about.granite: Много повече защита и половин вреда от студ, освен след тежък удар. Пада при половин живот.
    fx.on.granite: "Камък покрива {name:object}."
    fx.off.granite: "{name} отхвърля камъка."
    fx.more.gorged: "{name} изпива още кръв (x{n})."
    fx.more.corroded: "Още киселина полепва по {name:object} (x{n})."
