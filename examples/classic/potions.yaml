# A potion goes by one of these looks, dealt anew for each run, until it is drunk or identified.
looks:
  potions: [amber, black, cloudy, crimson, fizzy, milky, smoky, violet]

anchors:
  - &common {1: 8, 2: 8, 3: 8, 4: 8, 5: 8, 6: 8}
  - &rare {1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: 3}
  # What all potions share. A thrown one acts on whoever it hits, so the bad ones have a use too.
  - &potion
    glyph: "!"
    looks: potions
    tags: [potion]
    found: *rare
    on_throw: [activate: on_use]

# `when` and the tag `healing` tell the bots what a potion is for.
items:
  healing_potion:
    <<: *potion
    colour: pink
    tags: [potion, healing]
    found: *common
    on_use:
      - heal: max(20, target.max_hp / 2)
      - remove: [poison, bleed, blind, confused]
  strength_potion:
    <<: *potion
    colour: red
    when: true
    on_use:
      - remove: sapped
      - set: {target.base(strength): target.base(strength) + 1}
      - say: feels_stronger
  haste_potion:
    <<: *potion
    colour: yellow
    when: other.exists and not has(hasted)
    on_use: [apply: hasted]
  invisibility_potion:
    <<: *potion
    colour: white
    when: wounded and not unseen
    on_use: [apply: invisible]
  detection_potion:
    <<: *potion
    colour: blue
    on_use: [apply: detecting]
  poison_potion:
    <<: *potion
    colour: green
    on_use: [apply: {effect: poison, turns: 6, power: 2}]
  confusion_potion:
    <<: *potion
    colour: purple
    on_use: [apply: confused]
  blindness_potion:
    <<: *potion
    colour: grey
    on_use: [apply: blind]

effects:
  hasted: {turns: 20, tags: [helpful], modifiers: {speed: {multiply: 2}}}
  invisible: {turns: 40, tags: [helpful], flags: [unseen], modifiers: {dodge: 30, stealth: 6}}
  detecting: {turns: 200, tags: [helpful], senses: level}
  blind: {turns: 30, tags: [harmful], modifiers: {sight: {cap: 1}, accuracy: -30}}

text:
  en:
    look.item.amber: amber potion
    look.item.black: black potion
    look.item.cloudy: cloudy potion
    look.item.crimson: crimson potion
    look.item.fizzy: fizzy potion
    look.item.milky: milky potion
    look.item.smoky: smoky potion
    look.item.violet: violet potion
    use.item.healing_potion: &drinks "{name} drinks {item:a_object}."
    use.item.strength_potion: *drinks
    use.item.haste_potion: *drinks
    use.item.invisibility_potion: *drinks
    use.item.detection_potion: *drinks
    use.item.poison_potion: *drinks
    use.item.confusion_potion: *drinks
    use.item.blindness_potion: *drinks
    feels_stronger: "{name} feels stronger."
    fx.on.hasted: "{name} speeds up."
    fx.off.hasted: "{name} slows down."
    fx.on.invisible: "{name} fades from sight."
    fx.off.invisible: "{name} can be seen again."
    fx.on.detecting: "{name} senses the monsters of this level."
    fx.off.detecting: "{name} no longer senses monsters."
    fx.on.blind: "{name} goes blind."
    fx.off.blind: "{name} can see again."

tests:
  - name: a potion is known once one has been drunk
    class: adventurer
    creature: {inventory: {strength_potion: 2}}
    steps:
      - use: strength_potion
      - expect: {strength: 4, inventory: {strength_potion: {called: strength potion}}}

  - name: a thrown potion acts on whoever it hits
    creatures: {orc: {monster: orc}}
    creature: {}
    steps:
      - {throw: poison_potion, to: orc}
      - {expect: {effects: [poison]}, of: orc}
      - expect: {effects: {}}
