game: descent

text:
  bg:
    tag.ring: пръстен
    tag.wand: пръчка
    tag.supply: запас
    tag.flask: стъкленица
    tag.gear: снаряжение
    tag.arms: оръжие
    tag.garb: броня
    item.ring_of_briars:
      noun: пръстен на тръните
      plural: пръстени на тръните
      the: пръстенът на тръните
      object: пръстена на тръните
      counted: пръстена на тръните
    fx.ring_of_briars: пръстен на тръните
    item.about.ring_of_briars: "Който те удари отблизо, губи {harm} живот, +{step} за всяко подобрение."
    item.ring_of_feasting:
      noun: пръстен на пира
      plural: пръстени на пира
      the: пръстенът на пира
      object: пръстена на пира
      counted: пръстена на пира
    fx.ring_of_feasting: пръстен на пира
    item.about.ring_of_feasting: "Убийство лекува {healing} живот, +{step} за всяко подобрение."
    item.ring_of_focus:
      noun: пръстен на вглъбяването
      plural: пръстени на вглъбяването
      the: пръстенът на вглъбяването
      object: пръстена на вглъбяването
      counted: пръстена на вглъбяването
    fx.ring_of_focus: пръстен на вглъбяването
    item.about.ring_of_focus: "Успешен удар дава 1 мана с шанс {odds}%, +{step} за всяко подобрение."
    item.ring_of_ambush:
      noun: пръстен на засадата
      plural: пръстени на засадата
      the: пръстенът на засадата
      object: пръстена на засадата
      counted: пръстена на засадата
    fx.ring_of_ambush: пръстен на засадата
    item.about.ring_of_ambush: "Ударите ти нанасят +{harm} щети на невредим враг, +{step} за всяко подобрение."
    item.ring_of_warding:
      noun: пръстен на закрилата
      plural: пръстени на закрилата
      the: пръстенът на закрилата
      object: пръстена на закрилата
      counted: пръстена на закрилата
    fx.ring_of_warding: пръстен на закрилата
    item.about.ring_of_warding: "Вредните ефекти върху теб траят с {rounds} ход по-малко, +{step} за всяко подобрение."
    item.ring_of_malice:
      noun: пръстен на злобата
      plural: пръстени на злобата
      the: пръстенът на злобата
      object: пръстена на злобата
      counted: пръстена на злобата
    fx.ring_of_malice: пръстен на злобата
    item.about.ring_of_malice: "Кървенето, отровата и изгарянето от теб нанасят +{harm} щети на ход, +{step} за всяко подобрение."
    item.ring_of_tides:
      noun: пръстен на приливите
      plural: пръстени на приливите
      the: пръстенът на приливите
      object: пръстена на приливите
      counted: пръстена на приливите
    fx.ring_of_tides: пръстен на приливите
    item.about.ring_of_tides: "При мокрота: бързина +{faster} и защита +{bonus}, +{step} за всяко подобрение."
    item.ring_of_resolve:
      noun: пръстен на твърдостта
      plural: пръстени на твърдостта
      the: пръстенът на твърдостта
      object: пръстена на твърдостта
      counted: пръстена на твърдостта
    fx.ring_of_resolve: пръстен на твърдостта
    item.about.ring_of_resolve: "Паднеш ли под половината си живот, получаваш щит за {rounds} хода: защита +{bonus}, +{step} за всяко подобрение."
    item.ring_of_echoes:
      noun: пръстен на ехото
      plural: пръстени на ехото
      the: пръстенът на ехото
      object: пръстена на ехото
      counted: пръстена на ехото
    fx.ring_of_echoes: пръстен на ехото
    item.about.ring_of_echoes: "Умение е готово веднага отново с шанс {odds}%, +{step} за всяко подобрение."
    item.wand_of_flame:
      noun: пръчка на пламъка
      gender: f
      plural: пръчки на пламъка
      the: пръчката на пламъка
    item.about.wand_of_flame: "Запалва враг и полето му. Нанася {harm} плюс нивото ти, +{step} за всяко подобрение."
    item.wand_of_lightning:
      noun: пръчка на мълнията
      gender: f
      plural: пръчки на мълнията
      the: пръчката на мълнията
    item.about.wand_of_lightning: "Нанася {harm} плюс нивото ти, +{step} за всяко подобрение. От мокър враг удря отново всички мокри врагове до {reach} полета."
    item.wand_of_rain:
      noun: пръчка на дъжда
      gender: f
      plural: пръчки на дъжда
      the: пръчката на дъжда
    item.about.wand_of_rain: "Залива полетата около враг. Всички там се мокрят и забавят за {rounds} хода, +{step} за всяко подобрение."
    item.wand_of_force:
      noun: пръчка на тласъка
      gender: f
      plural: пръчки на тласъка
      the: пръчката на тласъка
    item.about.wand_of_force: "Изтласква враг на {cells} полета. Блъсне ли се, той е зашеметен и губи {harm} плюс нивото ти, +{step} за всяко подобрение."
    item.wand_of_banishing:
      noun: пръчка на прогонването
      gender: f
      plural: пръчки на прогонването
      the: пръчката на прогонването
    item.about.wand_of_banishing: "Праща враг на до {reach} полета и го ослепява за {rounds} хода, +{step} за всяко подобрение."
    item.wand_of_charming:
      noun: пръчка на омаята
      gender: f
      plural: пръчки на омаята
      the: пръчката на омаята
    item.about.wand_of_charming: "Враг се бие за теб {rounds} хода, +{step} за всяко подобрение."
    item.wand_of_webs:
      noun: пръчка на паяжините
      gender: f
      plural: пръчки на паяжините
      the: пръчката на паяжините
    item.about.wand_of_webs: "Задържа враг и враговете до него за {rounds} хода, +{step} за всяко подобрение."
    item.wand_of_draining:
      noun: пръчка на изцеждането
      gender: f
      plural: пръчки на изцеждането
      the: пръчката на изцеждането
    item.about.wand_of_draining: "Прехвърля живот от враг към теб: {harm} плюс нивото ти, +{step} за всяко подобрение."
    item.wand_of_ruin:
      noun: пръчка на разрухата
      gender: f
      plural: пръчки на разрухата
      the: пръчката на разрухата
    item.about.wand_of_ruin: "Дава на враг {layers} слоя киселина и го белязва за {rounds} хода. Всяко подобрение добавя слой и {step} хода."
    item.frost_blade:
      noun: острие от скреж
      gender: n
      plural: остриета от скреж
      the: острието от скреж
    item.about.frost_blade: Острие. Ударите смразяват и така замразяват мокрите.
    item.venom_kris: {noun: кама с отрова, gender: f, plural: ками с отрова, the: камата с отрова}
    item.about.venom_kris: "Ударите тровят за {rounds} хода с мощ {harm}, +1 за всяко второ подобрение."
    item.rapier: {noun: рапира, gender: f, plural: рапири}
    item.about.rapier: "Слаба, но бърза: подхожда на всичко, което става при удар."
    item.siege_hammer:
      noun: чук за обсада
      plural: чукове за обсада
      the: чукът за обсада
      object: чука за обсада
      counted: чука за обсада
    item.about.siege_hammer: "Тъп, тежък и бавен. Ударите изблъскват врага."
    item.reapers_scythe: {noun: коса, gender: f, plural: коси}
    item.about.reapers_scythe: "Острие. Ударът нанася {share}% от щетите си и на другите врагове до теб."
    item.pike: {noun: пика, gender: f, plural: пики}
    item.about.pike: "Използвай я, докато я държиш, за да удариш враг на две полета."
    item.hooked_chain: {noun: верига с кука, gender: f, plural: вериги с кука, the: веригата с кука}
    item.about.hooked_chain: "Тъпо оръжие. Използвай я, докато я държиш, за да довлечеш враг през всичко по пътя и да го удариш."
    item.storm_staff:
      noun: жезъл на бурята
      plural: жезли на бурята
      the: жезълът на бурята
      object: жезъла на бурята
      counted: жезъла на бурята
    item.about.storm_staff: "Тъпо оръжие. Използвай го, докато го държиш, за токов удар колкото силата ти, или {factor} пъти повече по мокър враг."
    item.spiked_mail:
      noun: ризница с шипове
      gender: f
      plural: ризници с шипове
      the: ризницата с шипове
    fx.spiked_mail: ризница с шипове
    item.about.spiked_mail: "Който те удари отблизо, получава рана."
    item.eelskin_coat:
      noun: палто от змиорка
      gender: n
      plural: палта от змиорка
      the: палтото от змиорка
    fx.eelskin_coat: палто от змиорка
    item.about.eelskin_coat: "Токът и замразяването не те ловят, така че мокротата е безопасна."
    item.mirror_mail:
      noun: ризница от огледала
      gender: f
      plural: ризници от огледала
      the: ризницата от огледала
    fx.mirror_mail: ризница от огледала
    item.about.mirror_mail: "Щетите, които не са от удар, намаляват с {share}%."
    item.bearskin: {noun: кожа от мечка, gender: f, plural: кожи от мечка, the: кожата от мечка}
    fx.bearskin: кожа от мечка
    item.about.bearskin: "Щом те ударят, имаш +{bonus} сила до следващия си удар."
    item.bastion_plate:
      noun: броня на бастиона
      gender: f
      plural: брони на бастиона
      the: бронята на бастиона
    fx.bastion_plate: броня на бастиона
    item.about.bastion_plate: "Никой не може да те избута, но стъпките ти са бавни."
    item.silk_tunic:
      noun: туника от коприна
      gender: f
      plural: туники от коприна
      the: туниката от коприна
    fx.silk_tunic: туника от коприна
    item.about.silk_tunic: "Стъпките ти са бързи. След всяка имаш +{bonus} отбягване до следващия си ход."
    variable.provoked: гневът
    variable.moving: засилката
    item.storm_flask:
      noun: стъкленица с буря
      gender: f
      plural: стъкленици с буря
      the: стъкленицата с буря
    item.about.storm_flask: "Хвърлена, удря близките с ток за {harm} плюс нивото ти, а мокрите – {factor} пъти повече."
    item.acid_flask:
      noun: стъкленица с киселина
      gender: f
      plural: стъкленици с киселина
      the: стъкленицата с киселина
    item.about.acid_flask: "Хвърлена, дава на близките {layers} слоя киселина, която разяжда брони и оръжия."
    item.stone_potion:
      noun: отвара от камък
      gender: f
      plural: отвари от камък
      the: отварата от камък
    item.about.stone_potion: "Защита +{bonus} за {rounds} хода."
    item.purity_potion:
      noun: отвара за пречистване
      gender: f
      plural: отвари за пречистване
      the: отварата за пречистване
    item.about.purity_potion: Премахва вредните ти ефекти.
    item.renewal_scroll:
      noun: свитък за обновяване
      plural: свитъци за обновяване
      the: свитъкът за обновяване
      object: свитъка за обновяване
      counted: свитъка за обновяване
    item.about.renewal_scroll: Пълни маната и пръчките ти и прави уменията ти готови.
    item.about.healing_potion: "Лекува {share}% от максималния ти живот, най-малко {healing}."
    tag.reforging: прековаване
    item.reforging_kit: {noun: комплект за коване, the: комплектът за коване, object: комплекта за коване, plural: комплекти за коване, counted: комплекта за коване}
    item.about.reforging_kit: "Използвай го върху оръжие или броня от инвентара. Слагаш предмета и той разменя подобренията и руните си с досегашния."
    item.whetstone: {noun: точило, gender: n, plural: точила}
    item.about.whetstone: "Подобрява оръжие, броня, пръстен или пръчка с една степен, до {most}."
    monster.apothecary:
      noun: аптекар
      plural: аптекари
      the: аптекарят
      object: аптекаря
      counted: аптекари
    monster.about.apothecary: "Продава отвари, стъкленици и свитъци."
    monster.armourer: {noun: оръжейник, plural: оръжейници, counted: оръжейници}
    monster.about.armourer: Продава оръжия и брони.
    monster.wandwright:
      noun: майстор на пръчки
      plural: майстори на пръчки
      the: майсторът на пръчки
      object: майстора на пръчки
      counted: майстори на пръчки
    monster.about.wandwright: Продава пръчки и пръстени.
    monster.curio_dealer:
      noun: търговец на редкости
      plural: търговци на редкости
      the: търговецът на редкости
      object: търговеца на редкости
      counted: търговци на редкости
    monster.about.curio_dealer: "Продава реликви, и то скъпо."
