# The game's own effects. Burn and stun come with Cruor.
effects:
  rooted:
    turns: 3
    flags: [cannot_move]

  stench:
    turns: forever
    aura: {effect: weak, radius: 1}

text:
  en:
    fx.stench: stench
    fx.on.stench: "{name} stinks. Whoever stands next to it is weakened."
    fx.rooted: roots
    fx.on.rooted: "Roots wind round {name}."
    fx.off.rooted: "{name} tears free of the roots."
