game: descent

text:
  en:
    payload.about.frost: "cold damage, and chill, which freezes the wet"
    payload.about.rain: "weakness, and wetness, which frost and shock feed on"
    payload.about.acid: "acid, which hurts, and eats weapon and armour"
    payload.about.storm: "a shock, double on the wet"
    payload.about.gale: "a gust that hurts, and may push"
    stat.potency: "potency"
    item.about.trait_vial: "An elite's blood. Bind its trait to a weapon or armour as a rune: a piece holds one, two from +2, and three from +4. Or drink it as a mutation, for a tenth of your maximum HP. You normally have room for two. Each trait adds potency, which makes your traits stronger."
    trigger.about.gaze: "To the nearest foe within 4 cells, if it is alert, at every 4th step, blow or ability: {payload}."
