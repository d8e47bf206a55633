# Model-written translation.
game: roguelike

text:
  bg:
    sheet.title: Лист на героя
    sheet.goals: "Цели"
    cause.dose: "Причинено от {name:dative}."
    cause.aura: "Идва от аурата на {name:genitive}."
    cause.nature: "Присъщо е на {name:genitive}."
    cause.nobody: Не е причинено от същество.
    cause.unseen: Причинено от някого, който не се вижда.
    stat_part.levels: нива
    stat_part.lasting: трайни промени
    stat_part.unknown: "неизвестно"
    book.title: Енциклопедия
    book.effects: Ефекти
    book.monsters: Чудовища
    book.items: Предмети
    book.combinations: Съчетания
    book.slot: "Носи се като {slot}."
    book.cost:
      one: "Струва {mana} мана и е готово отново след {n} ход."
      other: "Струва {mana} мана и е готово отново след {n} хода."
    book.cooldown: {one: "Готово е отново след {n} ход.", other: "Готово е отново след {n} хода."}
    book.found: {one: "Среща се на етаж {depths}.", other: "Среща се на етажи {depths}."}
    book.at_depth: "Расте с дълбочината. Това са стойностите на дълбочина {n}."
    book.nature: По природа
    book.traits: "Брои се за {what}."
    book.immune: "Имунитет срещу {what}."
    book.resists: "Понася {n}% по-малко щета от {what}."
    book.suffers: "Понася {n}% повече щета от {what}."
    book.count: "открити: {n} от {total}"
    book.unfound: {one: "Остава да се открие още {n}.", other: "Остава да се открият още {n}."}
    book.how_to_find: Ефектите, оръжията и теренът си взаимодействат. Каквото видиш да се случва, се записва тук и остава за всички игри.
    book.discovered: "Ново в енциклопедията: {what}."
    book.set_aside: "Файлът с откритията беше повреден. Запазен е като {path} и е започнат нов."
    book.unsaved: "Откритията не могат да се запишат в {path}: {reason}"
    book.unread: "Предишните открития не могат да се прочетат: {reason}"
