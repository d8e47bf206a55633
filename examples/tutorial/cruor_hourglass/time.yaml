effects:
  # Its power is the number of turns that it remembers.
  hindsight:
    class: Hindsight
    turns: forever
    power: 5
    hidden: true
    on_rewind: [apply: out_of_sand]

  out_of_sand: {turns: 40, hidden: true}

  second_thoughts:
    turns: forever
    hidden: true
    on_turn:
      - rewind: true
        if: hp_lost(bearer) >= max_hp / 2

  recoil:
    turns: forever
    on_rewind:
      - damage: event.amount
        to: {radius: 6, side: enemies, in_sight: true}

items:
  ring_of_recoil: {glyph: "=", colour: yellow, slot: ring, effects: [recoil], found: {3: 2, 4: 3}}

text:
  en:
    goes_back: "{name} slips back in time."
    refused.no_sand: The sand is still running.
    refused.no_way_back: Something stands where you stood.
    sand.full: "Go back: +{n} HP"
    sand.empty: "Ready in {n}"
    plain.word.turn_glass: rewind, turn glass
    explain.does.own.rewind: "{name} goes back in time"
    explain.when.own.on_rewind: "after {name} goes back in time"
    explain.function.own.hp_lost: "the HP that {creature} has lately lost"
