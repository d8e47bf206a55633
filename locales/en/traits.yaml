game: dungeon
text:
  en:
    trigger.strike: "{payload} strike"
    trigger.affix.strike: "{payload}-strike"
    trigger.skin: "{payload} skin"
    trigger.affix.skin: "{payload}-skin"
    trigger.gaze: "{payload} gaze"
    trigger.affix.gaze: "{payload}-gaze"
    trigger.burst: "{payload} burst"
    trigger.affix.burst: "{payload}-burst"
    trigger.knell: "{payload} knell"
    trigger.affix.knell: "{payload}-knell"
    trigger.trail: "{payload} trail"
    trigger.affix.trail: "{payload}-trail"
    trigger.feast: "{payload} feast"
    trigger.affix.feast: "{payload}-feast"
    trigger.dance: "{payload} dance"
    trigger.affix.dance: "{payload}-dance"
    trigger.heart: "{payload} heart"
    trigger.affix.heart: "{payload}-heart"

    payload.frost: frost
    payload.rain: rain
    payload.oil: oil
    payload.flame: flame
    payload.venom: venom
    payload.barb: barb
    payload.acid: acid
    payload.storm: storm
    payload.gale: gale
    payload.web: web
    payload.dread: dread
    payload.cinder: cinder
    payload.sleet: sleet
    payload.smoke: smoke
    payload.tar: tar
    payload.tide: tide
    payload.wind: wind
    payload.stone: stone
    payload.wrath: wrath
    payload.life: life
    payload.shadow: shadow

    trigger.about.strike: "To whoever it hits, by a blow or a ranged ability: {payload}."
    trigger.about.skin: "To whoever hits it: {payload}."
    trigger.about.gaze: "To the nearest foe within 4 cells, at every 4th step, blow or ability: {payload}."
    trigger.about.burst: "To foes within 2 cells, as it falls to half HP: {payload}."
    trigger.about.knell: "To foes beside it when it dies, and within 2 cells of its kills: {payload}."
    trigger.about.trail: "Behind each step, with a foe within 6 cells: {payload}."
    trigger.about.feast: "When it hurts a foe that is left at half HP or less, it gains {payload}."
    trigger.about.dance: "When a blow misses it, it gains {payload}."
    trigger.about.heart: "As it falls to half HP, it gains {payload}."
    payload.about.frost: "chill, which freezes the wet"
    payload.about.rain: "wetness, which frost and shock feed on"
    payload.about.oil: "slowness, and oil, which doubles fire"
    payload.about.flame: burning
    payload.about.venom: poison
    payload.about.barb: bleeding
    payload.about.acid: "acid, which eats weapon and armour"
    payload.about.storm: "a shock, about triple on the wet"
    payload.about.gale: a gust that may push
    payload.about.web: a web
    payload.about.dread: fear
    payload.about.cinder: fire
    payload.about.sleet: "rime, which chills"
    payload.about.smoke: "smoke, which hides"
    payload.about.tar: "oil, which burns"
    payload.about.tide: water
    payload.about.wind: haste
    payload.about.stone: a shield
    payload.about.wrath: rage
    payload.about.life: regeneration
    payload.about.shadow: invisibility

    fx.marsh_blood: marsh blood
    affix.marsh_blood: marsh-blood
    fx.blood_thirst: blood thirst
    affix.blood_thirst: bloodthirsty
    fx.ice_breaker: ice breaker
    affix.ice_breaker: ice-breaker
    fx.fire_hunger: fire hunger
    affix.fire_hunger: fire-hunger
    fx.mirror_skin: mirror skin
    affix.mirror_skin: mirror-skin
    fx.about.marsh_blood: "While wet, it is faster, and heals up to half its HP."
    fx.about.blood_thirst: Its blows do half as much again to the bleeding.
    fx.about.ice_breaker: Striking at the frozen sends shards into them and the foes beside them.
    fx.about.fire_hunger: "Fire does half to it, and it heals by a third of the damage that it does to the burning."
    fx.about.mirror_skin: A foe that gives it a harmful effect gets that too.
    family.on.trait: "{name} gains {effect}."
    family.off.trait: "{name} loses {effect}."

    tag.trait: trait
    tag.shock: shock
    tag.never_elite: never an elite
    stat.mutations: extra mutations
    variable.countdown: countdown
    fx.elite: elite
    fx.about.elite: "Tough, and a deep sleeper. It leaves a vial with its trait."
    fxs.elite: elite
    fx.on.elite: "{name} becomes an elite."
    fx.off.elite: "{name} is no longer an elite."
    item.trait_vial: {noun: vial}
    item.about.trait_vial: "An elite's blood. Bind its trait to a weapon or armour as a rune: a piece holds one, or two from +2. Or drink it as one of two mutations, for a tenth of your maximum HP."
    verb.use_on.trait_vial: bind it to gear as a rune
    verb.use.trait_vial: "drink it, for 10% of maximum HP"
    use.item.trait_vial: "{name} drinks {item:a_object}."
    use_on.item.trait_vial: "{name} binds {item:a_object} to {other:object}."
    trait.price: "{name} pays {n} maximum HP, for good."
    fx.thin_blood: "thin blood"
    fxs.thin_blood: "thin"
    fx.about.thin_blood: "One stack for each trait that was drunk. Each drink took a tenth of maximum HP."
    fx.on.thin_blood: "{name} has thinner blood now."
    fx.more.thin_blood: "{name} has thinner blood now."
    fx.off.thin_blood: "{name} no longer has thin blood."
