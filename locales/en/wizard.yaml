# Menus with pages, and the two creatures of the lab.
text:
  en:
    ui.pages: "Enter: choose  {key}: next page  Esc: close"
    ui.select: "Key or Enter: choose  Esc"
    ui.type_to_search: "Type to search."
    ui.search: "Search: {words}"
    ui.not_found: "Nothing matches '{words}'. Backspace erases."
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
    wizard.reveal: "Reveal the map"
    wizard.heal: "Heal and cure"
    wizard.gain_level: "Gain an experience level"
    wizard.level: "Go to a level"
    wizard.depth: "{level}, depth {n}"
    wizard.reveals: "The map is revealed."
    wizard.heals: "{name} is fully restored."
    refused.top_level: "{name} has reached the highest level."
    wizard.on_whom: On whom?
    wizard.where: Where?
    wizard.free_cell: the nearest free cell
    wizard.conjures: "{name} conjures {other:a_object}."
    wizard.lays: "{name} lays {terrain} ({n})."
    wizard.no_hold: "The effect doesn't take hold on {name:object} ({effect})."
    refused.no_wizard: That needs a run that was started with --wizard.
    refused.undefined: "No mod defines '{id}' any more."
    refused.no_space: There is no room for it.
