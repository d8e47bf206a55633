# Model-written translation.
game: dungeon

text:
  bg:
    terrain.grass: висока трева
    terrain.fire: огън
    terrain.ash: пепел
    terrain.torch: факла
    terrain.water: вода
    terrain.steam: пара
    terrain.smoke: дим
    terrain.ice: лед
    terrain.rime: скреж
    terrain.marsh_gas: блатен газ
    terrain.oil: масло
    terrain.web: паяжина
    terrain.chasm: пропаст
    terrain.bones: сухи кости
    terrain.bloodwort: кръвавиче
    terrain.glowcap: светеща гъба
    terrain.spike_trap: капан с шипове
    terrain.fire_trap: огнен капан
    terrain.gas_trap: газов капан
    terrain.tremor: предстоящ удар
    terrain.embers: нажежен под
    terrain.eruption: огнен стълб
    terrain.topples: "{name} събаря факла."
    terrain.falls: "{name} пада от ръба ({n})!"
    terrain.restores: "{name} черпи мана от светеща гъба."
    terrain.soothes: "{name} стъпва върху кръвавиче."
    terrain.spikes: "Шипове пробождат {name:object} ({n})."
    terrain.springs: "{name} задейства капан!"
    combo.seared: "Огънят затваря раните на {name:object}."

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
