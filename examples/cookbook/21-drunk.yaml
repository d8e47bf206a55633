# The grade follows the time left, and one modifier changes sign. After being drunk, in Cataclysm:
# Dark Days Ahead. Agility stands for dexterity.
stats: {perception: 8, intelligence: 8}

effects:
  drunk:
    turns: 600
    stacking: extend
    grades:
      by: turns
      up_to: {tipsy: 1000, drunk: 2000, reeling: 3000, wasted: 4000}
    modifiers:
      strength: trunc(1 - 0.67 * (grade - 1))
      perception: 1 - grade
      agility: 1 - grade
      intelligence: trunc(-1.42 * (grade - 1))

text:
  en:
    fx.grade.drunk.tipsy: tipsy
    fx.grade.drunk.drunk: drunk
    fx.grade.drunk.reeling: reeling
    fx.grade.drunk.wasted: wasted

tests:
  - name: a little helps, and more doesn't
    creature: {strength: 8, agility: 8}
    steps:
      - apply: {effect: drunk, turns: 900}
      - expect: {strength: 9, perception: 8, agility: 8, intelligence: 8, labels: ["tipsy:900"]}
      - apply: {effect: drunk, turns: 1500}
      - expect: {strength: 8, perception: 6, agility: 6, intelligence: 6}
      - tick: 400
      - expect: {strength: 8, perception: 7, agility: 7, intelligence: 7, labels: ["drunk:2000"]}
