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
    fx.gas_filled: gas-filled body
    fx.bony: bones
    fx.bound: binding
    fx.blood_scent: scent of blood
    fx.splitting: splitting
    fx.war_drum: war drum
    fx.rime_trail: trail of rime
    fx.water_born: water healing
    fx.fire_trail: trail of fire
    fx.flickering: flickering

    monster.about.goblin: Its club can stun. It calls its band, and runs when it is beaten.
    monster.about.goblin_archer: Shoots from afar and backs away. Wait for it behind a corner.
    monster.about.goblin_shaman: Heals and quickens its allies, until its mana runs out.
    monster.about.cave_bat: Fast and flying. While it flits about, it is hard to hit.
    monster.about.grey_rat: Bites harder for each ally near it. Meet them in a corridor.
    monster.about.blood_wolf: Its bite opens wounds. It follows blood, and turns on whoever bleeds.
    monster.about.alpha_wolf: Its rend opens two wounds, and it draws off while they bleed. It howls to quicken its pack.
    monster.about.giant_leech: Slow, but it feeds on fresh blood and grows. Kill it early.
    monster.about.boar: Charges and throws its foe back, and is then exposed. Mind what is behind you.
    monster.about.adder: Lies unseen until something comes near. Frail, but venomous.
    monster.about.bog_toad: Its tongue pulls its foe across whatever lies between them.
    monster.about.puffball: Bursts into poison gas when it dies. Kill it from afar.
    monster.about.skeleton: It can't bleed or be poisoned, but blunt blows break it.
    monster.about.bone_caller: Raises bone hounds, which fall when it does.
    monster.about.bone_hound: Fast and frail. It falls when its caller dies.
    monster.about.revenant: Gets up once, unless it falls burning or chilled.
    monster.about.ghoul: Smells blood from far off, and is faster beside it.
    monster.about.cave_spider: Throws webs, and its bite poisons.
    monster.about.ember_imp: Spits fire. Cold hurts it more, and water protects from it.
    monster.about.tar_ooze: An edge splits it in two. It burns well, and its touch oils.
    monster.about.acid_beetle: Armoured, and its bite corrodes. Wounds and poison get through; water washes acid off.
    monster.about.grave_moth: Its dust makes steps go astray. Fire is deadly to it.
    monster.about.ogre: Winds up a great slam. Step away, and strike while it is exposed.
    monster.about.orc_warcaller: Its shout weakens, and allies near it are stronger.
    monster.about.shield_orc: While it parries, it strikes back. Wait that out, or stun it.
    monster.about.blood_witch: Opens wounds from afar, and turns fresh blood into bolts.
    monster.about.watcher: Its stare marks and silences, and it calls the garrison.
    monster.about.frost_wight: Its touch chills, and it leaves rime. Don't fight it wet. Fire hurts it more.
    monster.about.undine: Heals in water, and its jet soaks and pushes. Draw it on to dry floor.
    monster.about.salamander: Leaves fire where it walks. Water hurts it, and puts it out.
    monster.about.troll: Heals every turn, and backs away to do it, unless it is burning, poisoned or chilled.
    monster.about.shade: Blinds, and slips away from each blow unless it is chilled.
    monster.about.guardian: In stone, it slams after three blows, and is then open. In fury, it burns whoever stands still, and drinks blood.
    monster.about.pedlar: Walk into him to see his wares.
    monster.about.tinker: Walk into him to see his wares.
    monster.about.relic_seller: Walk into him to see his wares.
