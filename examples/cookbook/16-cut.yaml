# Named grades decide the damage and the recovery. After Cut, in Angband.
stats:
  # The bonus for constitution, from 0 to 9.
  hardiness: 0

effects:
  cut:
    stacking: extend
    max_turns: 10000
    tags: [harmful]
    grades:
      by: turns
      up_to: {graze: 10, light: 25, bad: 50, nasty: 100, severe: 200, gash: 1000, mortal: 10000}
    hold_timer: grade == 7
    on_turn:
      - damage: 1 + (turns > 100) + (turns > 200)
      - set: {turns: turns - hardiness}
        if: grade < 7

text:
  en:
    fx.grade.cut.graze: graze
    fx.grade.cut.light: light cut
    fx.grade.cut.bad: bad cut
    fx.grade.cut.nasty: nasty cut
    fx.grade.cut.severe: severe cut
    fx.grade.cut.gash: deep gash
    fx.grade.cut.mortal: mortal wound

tests:
  - name: it hurts less once it drops a grade
    creature: {hp: 50}
    steps:
      - apply: {effect: cut, turns: 100}
      - apply: {effect: cut, turns: 2}
      - expect: {labels: ["severe cut:102"]}
      - tick: 2
      - expect: {hp: 46, labels: ["nasty cut:100"]}
      - tick: 1
      - expect: {hp: 45}

  - name: a mortal wound never closes
    creature: {hp: 50, hardiness: 9}
    steps:
      - apply: {effect: cut, turns: 1001}
      - tick: 2
      - expect: {hp: 44, effects: {cut: {turns: 1001, grade: 7}}}

  - name: the hardy recover sooner
    creature: {hardiness: 3}
    steps:
      - apply: {effect: cut, turns: 10}
      - tick: 1
      - expect: {labels: ["graze:6"]}
