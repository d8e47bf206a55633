# Menus with pages, and the two creatures of the lab.
text:
  bg:
    ui.pages: "Enter: избор  {key}: напред  Esc: затваряне"
    ui.select: "Клавиш/Enter: избор  Esc"
    ui.type_to_search: "Пиши, за да търсиш."
    ui.search: "Търсене: {words}"
    ui.not_found: "Нищо не съвпада с '{words}'. Backspace изтрива."
    ui.no_options: Няма нищо определено.
    lab.dummy: {noun: чучело, gender: n, plural: чучела}
    lab.partner: {noun: партньор, plural: партньори}
---
game: roguelike

text:
  bg:
    wizard.mark: режим магьосник
    wizard.title: Магьосник
    wizard.effect: Прилагане на ефект
    wizard.monster: Създаване на чудовище
    wizard.item: Създаване на предмет
    wizard.terrain: Поставяне на терен
    wizard.reveal: "Разкриване на картата"
    wizard.heal: "Пълно излекуване"
    wizard.gain_level: "Ново ниво на опит"
    wizard.level: "Отиване на етаж"
    wizard.depth: "{level}, дълбочина {n}"
    wizard.reveals: "Картата е разкрита."
    wizard.heals: "{name} се възстановява напълно."
    refused.top_level: "{name} вече е на най-високото ниво."
    wizard.on_whom: Върху кого?
    wizard.where: Къде?
    wizard.free_cell: най-близкото свободно поле
    wizard.conjures: "{name} призовава {other:a_object}."
    wizard.lays: "{name} поставя {terrain} ({n})."
    wizard.no_hold: "Ефектът не хваща {name:object} ({effect})."
    refused.no_wizard: За това трябва игра, започната с --wizard.
    refused.undefined: "Вече никой мод не определя '{id}'."
    refused.no_space: Няма място.
