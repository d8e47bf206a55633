# yaml-language-server: $schema=cruor.schema.json
# With the line above, an editor that has YAML support completes and explains the keys.
#
# This is a whole mod: an effect, a potion that gives it, their words, and tests.
# Change anything. Every .yaml file in this folder is part of the mod.

effects:
  thorn_skin:                 # Its id: one word, which the rest of the mod calls it by.
    turns: 12                 # How long a dose lasts.
    stacking: stack           # A second dose adds a stack. Or: refresh, extend, ignore...
    max_stacks: 3
    tags: [helpful]           # Immunities and cures go by tag.
    modifiers:                # These hold while it lasts. Most numbers can be formulas.
      defense: stacks
      agility: -2 * stacks
    on_turn:                  # A trigger, with a list of actions.
      - heal: power           # The power is 1, unless a dose says otherwise.
    on_attacked:
      - damage: 2 * stacks
        to: other             # The attacker. With no `to`, an action is aimed at the bearer.
        if: event.hit

items:
  thorn_potion:
    glyph: "!"
    colour: green
    found: {1: 10, 2: 10, 3: 5}   # For each depth, how often it lies about. 10 is common.
    on_use:
      - apply: thorn_skin

# A patch changes a part of something that is there. This puts three potions in a new hero's pack.
patch:
  classes:
    barbarian:
      pack: {thorn_potion: 3}

# Add es, de or bg beside en. Put quotes round a text that starts with { or holds a colon.
text:
  en:
    fx.thorn_skin: thorn skin     # Its name,
    fxs.thorn_skin: thorns        # and the short one for its label: thornsx2:12.
    fx.about.thorn_skin: Slows and shields its bearer, heals a little, and pricks attackers.
    fx.on.thorn_skin: "{name} sprouts thorns."
    fx.tick.thorn_skin: "Thorns prick {name:object} ({n})."
    fx.off.thorn_skin: "{name} sheds the thorns."
    item.thorn_potion: thorn potion
    item.about.thorn_potion: Gives thorn skin. Drink more for longer thorns.
    use.item.thorn_potion: "{name} drinks {item:a_object}."

tests:
  - name: it stacks three times, heals, and wears off
    creature: {hp: 10, max_hp: 30, agility: 10}
    steps:
      - use: thorn_potion
      - expect: {defense: 1, agility: 8, said: [fx.on.thorn_skin]}
      - apply: {effect: thorn_skin, stacks: 5}
      - expect: {effects: {thorn_skin: {stacks: 3, turns: 12}}}
      - tick: 12
      - expect: {hp: 22, agility: 10, effects: {}}

  - name: whoever lands a blow is pricked
    creature: {hp: 30}
    creatures:
      wolf: {hp: 15}
    steps:
      - apply: {effect: thorn_skin, stacks: 2}
      - attack: 5
        by: wolf
      - expect: {hp: 11}
        of: wolf
