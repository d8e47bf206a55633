# Model-written translation.
text:
  bg:
    notice.title: Съобщение
    notice.more: "Още: {n}. 'cruor check' показва всички."

    save.damaged: "Записът е бил повреден. Играта продължава от ход {n}. Повредените файлове се пазят в {path}"
    save.other_rules: "Правилата са се променили след запазването, затова последните ходове може да са протекли другояче или да липсват. Играта продължава от ход {n}. Старият запис се пази в {path}"
    save.failing: "Играта не може да се запази в {path} ({reason}). Можеш да продължиш, а опитите ще се повтарят."
    save.works_again: Запазването отново работи.
    save.failed: "Играта не е запазена: в {path} не може да се пише ({reason})."
    save.in_use: Тази игра вече е отворена в друг прозорец. Първо затвори него.
    save.too_new: Обнови Cruor, за да продължиш. --new оставя записа настрана и започва нова игра.
    save.unusable: --new оставя записа настрана и започва нова игра.
    save.needs_classes: "Запазената игра използва класове на Python ({names}). Добави --classes с файла им или --new за нова игра."
    save.differs: "Запазената игра е с {option}. Добави --new, за да я оставиш настрана и да започнеш нова."
    save.lacks: "Запазената игра е започната без {option}. Добави --new, за да я оставиш настрана и да започнеш нова."
    save.keeps_name: В запазена игра името на героя не се сменя. --new започва нова.
    save.survives: Играта е запазена. Пусни я пак, за да продължиш.

    mods.reloaded: "Заредено: {mods}"
    mods.faulty: "В мода {mod} има грешка. Остава последната му изправна версия."
    mods.left_out: "В мода {mod} има грешка и той не се зарежда."
    mods.missing: "Модът {mod} не е намерен. Използва се копието от записа."
    mods.copy: "Модът {mod} е копие на {other}, затова се зарежда само единият."
    mods.warnings: "Модовете са заредени с предупреждения:"
    mod.things_removed: "От играта отпада това, което вече не е дефинирано: {things}."
    mod.kinds_removed: "Без умения и награди остава това, което вече не е дефинирано: {things}."

    summary.date: "Дата: {date}"
    summary.class: "{choice}: {hero}"
    summary.mod: "Мод: {mod}"
    summary.wizard: "Режим на магьосник: не влиза в класирането."
    summary.replay: "Повторение: {path}"

    scores.none: Още няма завършена игра.
    scores.no_mods: Без модове
    scores.mods: "Модове: {mods}"
    scores.mods_unknown: Модовете не са записани
    scores.damaged: "Файлът с резултатите е бил повреден и се започва нов. Старият се пази като {path}"
    scores.will_be_set_aside: Той ще бъде оставен настрана, когато завърши следващата игра.
    scores.column.score: Точки
    scores.column.time: Време
    scores.column.turns: Ходове
    scores.column.seed: Начално число
    scores.column.date: Дата
