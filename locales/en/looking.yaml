# What the look key says.
game: dungeon

text:
  en:
    look.keys: "Tab: next  Arrows: move  Esc: close"
    look.keys_more: "Tab: next  Arrows: move  Enter: in full  Esc: close"
    look.unknown: Unexplored.
    look.sensed: "Sensed, but not seen."
    look.waiting: "It waits here until it is told to follow."
    look.blocks: "It blocks the way."
    look.corpse: "The remains of {other:a_object}."
    look.fresh_blood: Fresh blood, which hunters can smell.
    look.blood: Blood.
    look.wall: A wall.
    look.floor: Floor.
    look.door: A closed door.
    look.open_door: An open door.
    look.stairs_up: Stairs up.
    look.stairs_down: Stairs down.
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
    terrain.about.grass: Hides whoever is in it, and burns.
    terrain.about.fire: Sets creatures alight, but closes their wounds.
    terrain.about.torch: Falls over and starts a fire if anyone walks into it.
    terrain.about.water: Soaks, puts fire out, and breaks a trail of blood.
    terrain.about.steam: Blocks sight.
    terrain.about.smoke: Blocks sight.
    terrain.about.ice: Steps and blows send creatures sliding. Fire melts it.
    terrain.about.rime: Chills whoever steps on it, and freezes water.
    terrain.about.marsh_gas: Poisons, drifts, and catches fire.
    terrain.about.oil: Burns long, and doubles fire's harm to whoever wades in it.
    terrain.about.web: Holds whoever walks into it. It burns.
    terrain.about.chasm: A painful fall to the level below.
    terrain.about.bones: They crack underfoot, and spoil stealth.
    terrain.about.bloodwort: "Step on it when hurt: it stops bleeding, and heals."
    terrain.about.glowcap: Step on it to regain mana.
    terrain.about.spike_trap: Opens wounds, once. Monsters don't see it.
    terrain.about.fire_trap: Bursts into flames, once. Monsters don't see it.
    terrain.about.gas_trap: Lets out poison gas, once. Monsters don't see it.
    terrain.about.tremor: A slam is about to land here.
    terrain.about.embers: It is about to erupt.
    terrain.about.eruption: Hurts, and sets alight.
