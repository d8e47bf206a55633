# Menus with pages, and the two creatures of the lab.
text:
  bg:
    ui.pages: "1-9: избор  {key}: напред  Esc: затваряне"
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
    wizard.on_whom: Върху кого?
    wizard.where: Къде?
    wizard.free_cell: най-близкото свободно поле
    wizard.conjures: "{name} призовава {other:a_object}."
    wizard.lays: "{name} поставя {terrain} ({n})."
    wizard.no_hold: "Ефектът не хваща {name:object} ({effect})."
    refused.no_wizard: За това трябва игра, започната с --wizard.
    refused.undefined: "Вече никой мод не определя '{id}'."
    refused.no_room: Няма място.
