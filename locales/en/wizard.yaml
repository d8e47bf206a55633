# Menus with pages, and the two creatures of the lab.
text:
  en:
    ui.pages: "1-9: choose  {key}: next page  Esc: close"
    ui.no_options: None is defined.
    lab.dummy: dummy
    lab.partner: partner
---
game: roguelike

text:
  en:
    wizard.mark: wizard's run
    wizard.title: Wizard
    wizard.effect: Apply an effect
    wizard.monster: Make a monster
    wizard.item: Make an item
    wizard.terrain: Lay terrain
    wizard.on_whom: On whom?
    wizard.where: Where?
    wizard.free_cell: the nearest free cell
    wizard.conjures: "{name} conjures {other:a_object}."
    wizard.lays: "{name} lays {terrain} ({n})."
    wizard.no_hold: "The effect doesn't take hold on {name:object} ({effect})."
    refused.no_wizard: That needs a run that was started with --wizard.
    refused.undefined: "No mod defines '{id}' any more."
    refused.no_room: There is no room for it.
