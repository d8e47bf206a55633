# Model-written translation.
game: descent

text:
  bg:
    terrain.brambles: тръни
    terrain.about.brambles: Порязват и бавят първия, който ги пробие. Горят.
    terrain.spores: спорова гъба
    terrain.about.spores: Стъпка върху нея замайва всички наоколо.
    terrain.mud: кал
    terrain.about.mud: Стъпката в нея отнема половин ход повече и гаси горенето.
    terrain.dust: прах
    terrain.about.dust: Стъпката на жив вдига облак, който скрива гледката.
    terrain.lava: лава
    terrain.about.lava: Гори силно и пали всичко до себе си. Излята върху нея вода я охлажда.
    terrain.bridge: мост
    terrain.about.bridge: Сигурна земя.
    terrain.vent: парен отвор
    terrain.about.vent: Намокря всеки, който стъпи там, и го обгръща в пара.
    terrain.black_powder: барут
    terrain.about.black_powder: "Огънят пълзи по него: нажежава се и после избухва. Водата го разваля."
    terrain.snow: дълбок сняг
    terrain.about.snow: Първата стъпка през него отнема половин ход повече. Покрива кръвта, а огънят го топи.
    terrain.icicles: ледени висулки
    terrain.about.icicles: Падат веднъж върху минаващия и го смразяват. Чудовищата не ги виждат.
    terrain.ice_block: леден блок
    terrain.about.ice_block: Спира стъпки и изстрели, докато се стопи.
    terrain.paper: пръсната хартия
    terrain.about.paper: Огънят препуска по нея.
    terrain.bookshelf: лавица с книги
    terrain.about.bookshelf: Препречва пътя и гледката. Гори дълго.
    terrain.blink_glyph: знак за пренасяне
    terrain.about.blink_glyph: Веднъж пренася стъпилия на до седем полета.
    terrain.silence_glyph: знак за мълчание
    terrain.about.silence_glyph: Стъпка върху него веднъж заглушава всички до две полета.
    terrain.haste_glyph: знак за бързина
    terrain.about.haste_glyph: Ускорява първия стъпил, герой или чудовище.
    terrain.locked_gate: заключена порта
    terrain.about.locked_gate: Отваря се с железен ключ.
    terrain.portcullis: решетка
    terrain.about.portcullis: Вдига я лост на това ниво.
    terrain.lever: лост
    terrain.about.lever: Стъпи на него, за да вдигнеш решетките на нивото.
    terrain.warning: белязано поле
    terrain.about.warning: Тук ще падне удар след следващия ти ход.
    terrain.early_warning: бледо белязано поле
    terrain.about.early_warning: Тук ще падне удар след още два хода.
    item.iron_key:
      noun: железен ключ
      plural: железни ключове
      the: железният ключ
      object: железния ключ
      counted: железни ключа
    item.about.iron_key: Отваря една заключена порта.
    terrain.puffs: "{name} настъпва спорова гъба."
    terrain.scorches: "Лавата изгаря {name:object} ({n})."
    terrain.icicles_fall: "Висулки падат върху {name:object} ({n})."
    terrain.flares: "Под {name:object} пламва знак."
