game: dungeon

text:
  en:
    monster.goblin: goblin
    monster.cave_bat: cave bat
    monster.blood_wolf: {noun: blood wolf, plural: blood wolves}
    monster.alpha_wolf: {noun: alpha wolf, a: an alpha wolf, plural: alpha wolves}
    monster.skeleton: skeleton
    monster.cave_spider: cave spider
    monster.ember_imp: {noun: ember imp, a: an ember imp}
    monster.frost_wight: frost wight
    monster.orc_warcaller: {noun: orc warcaller, a: an orc warcaller}
    monster.guardian: {noun: Guardian, a: the Guardian}
    item.fangs: fang
    item.venom_fangs: venom fang
    item.frozen_hand: frozen hand
    ability.rend: rend
    use.ability.rend: "{name} leaps to rend."
    ability.flit: flit
    use.ability.flit: "{name} flits about."
    ability.spit_fire: fire spit
    use.ability.spit_fire: "{name} spits fire at {other:object}."
    ability.shout: shout
    use.ability.shout: "{name} shouts at {other:object}."
    monster.goblin_archer: goblin archer
    monster.goblin_shaman: goblin shaman
    monster.grey_rat: grey rat
    monster.giant_leech: {noun: giant leech, plural: giant leeches}
    monster.boar: boar
    monster.adder: {noun: adder, a: an adder}
    monster.bog_toad: bog toad
    monster.puffball: puffball
    monster.bone_caller: bone caller
    monster.bone_hound: bone hound
    monster.revenant: revenant
    monster.ghoul: ghoul
    monster.tar_ooze: tar ooze
    monster.acid_beetle: {noun: acid beetle, a: an acid beetle}
    monster.grave_moth: grave moth
    monster.ogre: {noun: ogre, a: an ogre}
    monster.shield_orc: shield orc
    monster.blood_witch: {noun: blood witch, plural: blood witches}
    monster.watcher: watcher
    monster.undine: {noun: undine, a: an undine}
    monster.salamander: salamander
    monster.troll: troll
    monster.shade: shade
    monster.pedlar: pedlar
    monster.tinker: tinker
    monster.relic_seller: relic seller
    item.tar_touch: {noun: tar touch, plural: tar touches}
    item.acid_jaws: {noun: acid jaw, a: an acid jaw}
    monster.first_phase: "{name} stirs in its stone. Step clear of its slam, then strike!"
    monster.second_phase: "The stone falls from {name:object}, and the floor grows hot. Keep moving!"
    monster.slams: "{name} slams the ground!"
    monster.slammed: "The slam catches {name:object} ({n})."
    monster.bursts: "{name} bursts into gas."
    monster.circles: "{name} draws off to let the wounds bleed."
    monster.withdraws: "{name} backs away to mend."
    monster.turns_at_bay: "{name} can't mend, and turns to fight."
    monster.splits: "{name} splits in two."
    monster.hisses: "{name} hisses in the wet ({n})."
    ability.shoot_arrow: arrow
    ability.about.shoot_arrow: A blow from afar.
    use.ability.shoot_arrow: "{name} shoots at {other:object}."
    ability.mend: mending
    ability.about.mend: Heals an ally, and stops its bleeding.
    use.ability.mend: "{name} tends {other:object}."
    ability.spur: spur
    ability.about.spur: Makes an ally faster.
    use.ability.spur: "{name} spurs {other:object} on."
    ability.about.flit: Makes it harder to hit.
    ability.about.rend: A bite that opens two wounds at once.
    ability.about.spit_fire: Sets its target on fire from afar.
    ability.about.shout: Weakens its target.
    ability.howl: howl
    ability.about.howl: Makes the wolves nearby faster.
    use.ability.howl: "{name} howls."
    ability.charge: charge
    ability.about.charge: Rushes in and knocks its target back, and is then exposed.
    use.ability.charge: "{name} charges at {other:object}."
    ability.tongue: tongue
    ability.about.tongue: Pulls its target in, wet and slowed.
    use.ability.tongue: "{name} reels {other:object} in."
    ability.raise_bones: raising
    ability.about.raise_bones: Calls a bone hound, which falls when its caller does.
    use.ability.raise_bones: "{name} calls up old bones."
    ability.spin_web: web
    ability.about.spin_web: Holds its target in place.
    use.ability.spin_web: "{name} casts a web at {other:object}."
    ability.wing_dust: wing dust
    ability.about.wing_dust: Makes its target dizzy.
    use.ability.wing_dust: "{name} shakes dust over {other:object}."
    ability.slam: &slam slam
    ability.stone_slam: *slam
    ability.about.slam: &about_slam Strikes every cell beside it on its next turn.
    ability.about.stone_slam: *about_slam
    use.ability.slam: &use_slam "{name} heaves up both fists."
    use.ability.stone_slam: *use_slam
    ability.raise_guard: guard
    ability.about.raise_guard: Blocks blows and answers them.
    use.ability.raise_guard: "{name} raises a shield."
    ability.open_wounds: wounding
    ability.about.open_wounds: Opens wounds from afar.
    use.ability.open_wounds: "{name} points at {other:object}."
    ability.blood_bolt: blood bolt
    ability.about.blood_bolt: "Spends the fresh blood within {reach} cells, for up to {most} damage."
    use.ability.blood_bolt: "{name} turns the spilt blood on {other:object}."
    ability.stare: stare
    ability.about.stare: Marks and silences its target.
    use.ability.stare: "{name} stares at {other:object}."
    ability.water_jet: water jet
    ability.about.water_jet: Hurts, soaks and pushes back.
    use.ability.water_jet: "{name} hurls water at {other:object}."
    ability.darken: darkness
    ability.about.darken: Blinds its target.
    use.ability.darken: "{name} wraps {other:object} in darkness."
    ability.kindle_floor: kindling
    ability.about.kindle_floor: The floor round its target is about to burn.
    use.ability.kindle_floor: "{name} makes the floor glow (/) under {other:dative}!"
    ability.drink_blood: draught
    ability.about.drink_blood: "Heals {healing} HP for each cell of fresh blood near it."
    use.ability.drink_blood: "{name} draws in the spilt blood."
    ability.drag: chain
    ability.about.drag: Pulls its target in.
    use.ability.drag: "{name} hauls {other:object} in on a chain."
    fx.winged: wings
    fx.swarming: swarm
    fx.blood_feeder: feeding
    fx.gas_filled: gas
    fx.bony: bones
    fx.bound: binding
    fx.blood_scent: scent of blood
    fx.splitting: splitting
    fx.war_drum: war drum
    fx.rime_trail: trail of rime
    fx.water_born: water
    fx.fire_trail: trail of fire
    fx.flickering: flickering
