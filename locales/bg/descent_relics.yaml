game: descent

text:
  bg:
    item.cinder_heart: {noun: сърце от жар, gender: n, plural: сърца от жар, the: сърцето от жар}
    fx.cinder_heart: сърце от жар
    item.about.cinder_heart: "Огънят не ти вреди, а всяко убийство те запалва. Докато гориш, имаш +{bonus}% сила и ударите ти палят. Студът вреди с {weakness}% повече."
    item.rain_bell:
      noun: камбана на дъжда
      gender: f
      plural: камбани на дъжда
      the: камбаната на дъжда
    fx.rain_bell: камбана на дъжда
    item.about.rain_bell: "На всеки {every} хода, ако има враг наблизо, мокри всички до {reach} полета, включително теб."
    item.storm_coil:
      noun: намотка на бурята
      gender: f
      plural: намотки на бурята
      the: намотката на бурята
    fx.storm_coil: намотка на бурята
    item.about.storm_coil: "Раниш ли мокър враг, всички мокри до {reach} полета от него понасят {share}% от щетите като ток. Това важи и за теб."
    item.winter_crown:
      noun: корона на зимата
      gender: f
      plural: корони на зимата
      the: короната на зимата
    fx.winter_crown: корона на зимата
    item.about.winter_crown: "Враг, когото смразиш {layers} пъти, замръзва дори сух. Нападателите до теб се смразяват с шанс {odds}%. Огънят вреди с {weakness}% повече."
    item.tar_pot: {noun: гърне с катран, gender: n, plural: гърнета с катран, the: гърнето с катран}
    fx.tar_pot: гърне с катран
    item.about.tar_pot: "Ударите ти омасляват врага и с шанс {odds}% запалват вече омаслен. Огънят ти вреди с {weakness}% повече."
    item.serpent_idol:
      noun: идол на змията
      plural: идоли на змията
      the: идолът на змията
      object: идола на змията
      counted: идола на змията
    fx.serpent_idol: идол на змията
    item.about.serpent_idol: "Дозите ти отрова се трупат до мощ {most}, а {odds}% от ударите ти тровят. Ударите ти вредят с {loss}% по-малко."
    item.red_thread: {noun: нишка от кръв, gender: f, plural: нишки от кръв, the: нишката от кръв}
    fx.red_thread: нишка от кръв
    item.about.red_thread: "Раните, които отваряш, кървят още {theirs} хода, а твоите – още {yours}."
    item.blood_chalice: {noun: чаша за кръв, gender: f, plural: чаши за кръв, the: чашата за кръв}
    fx.blood_chalice: чаша за кръв
    item.about.blood_chalice: "Не се сваля. Ако не кървиш, всяко поле с прясна кръв до теб лекува {share}% от живота ти, а убийство оставя едно. Почивката не лекува."
    item.plague_mask:
      noun: маска на чумата
      gender: f
      plural: маски на чумата
      the: маската на чумата
    fx.plague_mask: маска на чумата
    item.about.plague_mask: "Убиеш ли враг, вредните му ефекти минават върху враговете до {reach} полета от него. Лекуваш се с {loss}% по-малко."
    item.witch_mirror:
      noun: огледало на вещица
      gender: n
      plural: огледала на вещица
      the: огледалото на вещица
    fx.witch_mirror: огледало на вещица
    item.about.witch_mirror: "Вредните ти ефекти минават върху врага, когото удариш или към когото насочиш умение. Дотогава ти вредят с {weakness}% повече."
    item.penitent_chain:
      noun: верига на покаянието
      gender: f
      plural: вериги на покаянието
      the: веригата на покаянието
    fx.penitent_chain: верига на покаянието
    item.about.penitent_chain: "Нанасяш +{bonus}% щети за всеки вреден ефект върху теб, до {most}. Тези, които не раняват и не зашеметяват, траят още {rounds} хода."
    item.hex_doll: {noun: кукла за уроки, gender: f, plural: кукли за уроки, the: куклата за уроки}
    fx.hex_doll: кукла за уроки
    item.about.hex_doll: "Вреден ефект, който дадеш на враг, стига и до враговете до {reach} полета от него. Ударите ти вредят с {loss}% по-малко."
    item.glass_heart:
      noun: сърце от стъкло
      gender: n
      plural: сърца от стъкло
      the: сърцето от стъкло
    fx.glass_heart: сърце от стъкло
    item.about.glass_heart: "Нанасяш +{bonus}% щети и имаш с {loss}% по-малко максимален живот."
    item.loaded_die:
      noun: зар на измамника
      plural: зарове на измамника
      the: зарът на измамника
      object: зара на измамника
      counted: зара на измамника
    fx.loaded_die: зар на измамника
    item.about.loaded_die: "Критичност +{odds}, а критичните ти удари вредят {factor} пъти повече. Другите ти удари вредят с {loss}% по-малко."
    item.stone_idol:
      noun: идол от камък
      plural: идоли от камък
      the: идолът от камък
      object: идола от камък
      counted: идола от камък
    fx.stone_idol: идол от камък
    item.about.stone_idol: "Всеки ход на едно място дава +1 сила и защита, до {most}. Стъпките ти траят с {slower}% повече."
    item.dancers_sash: {noun: лента за танц, gender: f, plural: ленти за танц, the: лентата за танц}
    fx.dancers_sash: лента за танц
    item.about.dancers_sash: "След всяка стъпка удряш до {foes} врагове до себе си. Обикновените ти удари траят с {slower}% повече."
    item.far_lens: {noun: леща за далеч, gender: f, plural: лещи за далеч, the: лещата за далеч}
    fx.far_lens: леща за далеч
    item.about.far_lens: "Нанасяш +{bonus}% щети за всяко поле до далечен враг, най-много {most}%, и с {loss}% по-малко на враг до теб."
    item.shuttered_lantern:
      noun: фенер с капак
      plural: фенери с капак
      the: фенерът с капак
      object: фенера с капак
      counted: фенера с капак
    fx.shuttered_lantern: фенер с капак
    item.about.shuttered_lantern: "Виждаш само на {near} полета, но усещаш същества до {reach}. Прикритост +{quiet} и {factor} пъти повече щети по неподозиращи врагове."
    item.hourglass:
      noun: часовник с пясък
      plural: часовници с пясък
      the: часовникът с пясък
      object: часовника с пясък
      counted: часовника с пясък
    fx.hourglass: часовник с пясък
    item.about.hourglass: "Убийство, което носи опит, ти дава и {rounds} хода веднага. Бързина -{slower}."
    item.crimson_seal:
      noun: печат от кръв
      plural: печати от кръв
      the: печатът от кръв
      object: печата от кръв
      counted: печата от кръв
    fx.crimson_seal: печат от кръв
    item.about.crimson_seal: "Уменията струват {cost} живот вместо всяка точка мана, освен ако това би те убило, и са готови с {sooner}% по-рано."
    item.debt_book:
      noun: книга на дълговете
      gender: f
      plural: книги на дълговете
      the: книгата на дълговете
    fx.debt_book: книга на дълговете
    item.about.debt_book: "Понасяш {share}% от щетите по-късно, за {rounds} хода, с {interest}% лихва. Убийство заличава дълга."
    fx.indebted: дълг
    item.golden_scales:
      noun: везна за злато
      gender: f
      plural: везни за злато
      the: везната за злато
    fx.golden_scales: везна за злато
    item.about.golden_scales: "Златото ти плаща {share}% от щетите, по {cost} за точка живот. Убийство дава {bounty} злато."
    item.pilgrim_shell:
      noun: мида на поклонника
      gender: f
      plural: миди на поклонника
      the: мидата на поклонника
    fx.pilgrim_shell: мида на поклонника
    item.about.pilgrim_shell: "Не се сваля. Всяка нова дълбочина те лекува напълно и дава {gain} максимален живот. Убийство лекува {healing}, а почивката – нищо."
    item.chimera_tooth:
      noun: зъб на химера
      plural: зъби на химера
      the: зъбът на химера
      object: зъба на химера
      counted: зъба на химера
    fx.chimera_tooth: зъб на химера
    item.about.chimera_tooth: "Не се сваля. Имаш място за още {room} мутации и нанасяш +{bonus}% щети за всяка мутация или носена руна. Елитните врагове ти вредят с {weakness}% повече."
    item.bone_whistle:
      noun: свирка от кост
      gender: f
      plural: свирки от кост
      the: свирката от кост
    fx.bone_whistle: свирка от кост
    item.about.bone_whistle: "Убийство с шанс {odds}% вдига слуга за {rounds} хода. Имаш с {loss}% по-малко максимален живот."
    fx.borrowed_time: време назаем
    fx.off.borrowed_time: "{name} се разпада на прах."
    monster.bone_servant:
      noun: слуга от кости
      plural: слуги от кости
      the: слугата от кости
      object: слугата от кости
      counted: слуги от кости
    monster.about.bone_servant: "Бие се за този, който е надул свирката, докато му изтече времето."
    item.lodestone: {noun: магнит, plural: магнити}
    fx.lodestone: магнит
    item.about.lodestone: "Убийство дава половин заряд на всяка твоя пръчка. Ударите ти вредят с {loss}% по-малко."
    item.smiths_mark:
      noun: клеймо на ковача
      gender: n
      plural: клейма на ковача
      the: клеймото на ковача
    fx.smiths_mark: клеймо на ковача
    item.about.smiths_mark: "Оръжията, пръстените и пръчките ти се броят с {gain} подобрения повече. Лекуваш се с {loss}% по-малко."
    item.alembic: {noun: аламбик, plural: аламбици}
    fx.alembic: аламбик
    item.about.alembic: "Предметите отнемат с {faster}% по-малко време. Използваш ли отвара, свитък или друг запас, с шанс {odds}% получаваш случаен нов."
    slot.relic: реликва
    tag.relic: реликва
    relic.clings: "Една реликва не се сваля: {effect}."
    variable.rooted: устойчивостта
    variable.owed: дългът
    variable.deepest: най-голямата дълбочина
