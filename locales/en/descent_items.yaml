game: descent

text:
  en:
    tag.ring: ring
    tag.wand: wand
    tag.supply: supply
    tag.flask: flask
    tag.gear: gear
    tag.arms: weapon
    tag.garb: armour
    item.ring_of_briars: {noun: ring of briars, plural: rings of briars}
    fx.ring_of_briars: ring of briars
    item.about.ring_of_briars: "Whoever hits you from the next cell loses {harm} HP, +{step} for each upgrade."
    item.ring_of_feasting: {noun: ring of feasting, plural: rings of feasting}
    fx.ring_of_feasting: ring of feasting
    item.about.ring_of_feasting: "A kill heals {healing} HP, +{step} for each upgrade."
    item.ring_of_focus: {noun: ring of focus, plural: rings of focus}
    fx.ring_of_focus: ring of focus
    item.about.ring_of_focus: "A hit gives 1 mana with a chance of {odds}%, +{step} for each upgrade."
    item.ring_of_ambush: {noun: ring of ambush, plural: rings of ambush}
    fx.ring_of_ambush: ring of ambush
    item.about.ring_of_ambush: "Your blows do +{harm} damage to an unhurt foe, +{step} for each upgrade."
    item.ring_of_warding: {noun: ring of warding, plural: rings of warding}
    fx.ring_of_warding: ring of warding
    item.about.ring_of_warding: "Harmful effects on you are {rounds} turn shorter, +{step} for each upgrade."
    item.ring_of_malice: {noun: ring of malice, plural: rings of malice}
    fx.ring_of_malice: ring of malice
    item.about.ring_of_malice: "The bleeding, poison and burning that you cause do +{harm} damage each turn, +{step} for each upgrade."
    item.ring_of_tides: {noun: ring of tides, plural: rings of tides}
    fx.ring_of_tides: ring of tides
    item.about.ring_of_tides: "While you are wet: speed +{faster}, and defense +{bonus}, +{step} for each upgrade."
    item.ring_of_resolve: {noun: ring of resolve, plural: rings of resolve}
    fx.ring_of_resolve: ring of resolve
    item.about.ring_of_resolve: "As you fall below half your HP, you get a shield for {rounds} turns: defense +{bonus}, +{step} for each upgrade."
    item.ring_of_echoes: {noun: ring of echoes, plural: rings of echoes}
    fx.ring_of_echoes: ring of echoes
    item.about.ring_of_echoes: "An ability is ready again at once with a chance of {odds}%, +{step} for each upgrade."
    item.wand_of_flame: {noun: wand of flame, plural: wands of flame}
    item.about.wand_of_flame: "Ignites a foe and its cell. It deals {harm} plus your level, +{step} for each upgrade."
    item.wand_of_lightning: {noun: wand of lightning, plural: wands of lightning}
    item.about.wand_of_lightning: "Deals {harm} plus your level, +{step} for each upgrade. From a wet foe it strikes again, at all wet foes within {reach} cells."
    item.wand_of_rain: {noun: wand of rain, plural: wands of rain}
    item.about.wand_of_rain: "Floods the cells round a foe. Those there are soaked, and slowed for {rounds} turns, +{step} for each upgrade."
    item.wand_of_force: {noun: wand of force, plural: wands of force}
    item.about.wand_of_force: "Pushes a foe {cells} cells. If it hits something, it is stunned and loses {harm} plus your level, +{step} for each upgrade."
    item.wand_of_banishing: {noun: wand of banishing, plural: wands of banishing}
    item.about.wand_of_banishing: "Sends a foe up to {reach} cells away, blind for {rounds} turns, +{step} for each upgrade."
    item.wand_of_charming: {noun: wand of charming, plural: wands of charming}
    item.about.wand_of_charming: "A foe fights for you for {rounds} turns, +{step} for each upgrade."
    item.wand_of_webs: {noun: wand of webs, plural: wands of webs}
    item.about.wand_of_webs: "Holds a foe and the foes beside it for {rounds} turns, +{step} for each upgrade."
    item.wand_of_draining: {noun: wand of draining, plural: wands of draining}
    item.about.wand_of_draining: "Moves HP from a foe to you: {harm} plus your level, +{step} for each upgrade."
    item.wand_of_ruin: {noun: wand of ruin, plural: wands of ruin}
    item.about.wand_of_ruin: "Gives a foe {layers} layers of acid, and marks it for {rounds} turns. Each upgrade adds a layer and {step} turns."
    item.frost_blade: frost blade
    item.about.frost_blade: "Edged. Its hits chill, and so freeze whoever is wet."
    item.venom_kris: {noun: venom kris, plural: venom krises}
    item.about.venom_kris: "Its hits poison for {rounds} turns, with a power of {harm}, +1 for every second upgrade."
    item.rapier: rapier
    item.about.rapier: "Weak but quick, so it suits whatever happens on a hit."
    item.siege_hammer: siege hammer
    item.about.siege_hammer: "Blunt, heavy and slow. Its hits push a foe back."
    item.reapers_scythe: scythe
    item.about.reapers_scythe: "Edged. A hit also deals {share}% of its damage to the other foes beside you."
    item.pike: pike
    item.about.pike: "Use it while you wield it, to strike a foe two cells away."
    item.hooked_chain: hooked chain
    item.about.hooked_chain: "Blunt. Use it while you wield it, to drag a foe to you over whatever lies between, and strike."
    item.storm_staff: {noun: storm staff, plural: storm staves}
    item.about.storm_staff: "Blunt. Use it while you wield it, to shock a distant foe for your strength, or {factor} times that if it is wet."
    item.spiked_mail: spiked hauberk
    fx.spiked_mail: spiked hauberk
    item.about.spiked_mail: Whoever hits you from the next cell gets a wound.
    item.eelskin_coat: eelskin coat
    fx.eelskin_coat: eelskin coat
    item.about.eelskin_coat: "You can't be shocked or frozen, so it is safe to be wet."
    item.mirror_mail: mirror cuirass
    fx.mirror_mail: mirror cuirass
    item.about.mirror_mail: "Damage that isn't a blow is cut by {share}%."
    item.bearskin: bearskin
    fx.bearskin: bearskin
    item.about.bearskin: "After you are hit, you have +{bonus} strength until you strike."
    item.bastion_plate: bastion cuirass
    fx.bastion_plate: bastion cuirass
    item.about.bastion_plate: "Nobody can push you, but your steps are slow."
    item.silk_tunic: silk tunic
    fx.silk_tunic: silk tunic
    item.about.silk_tunic: "Your steps are quick. After one, you have +{bonus} dodge until your next turn."
    variable.provoked: the anger
    variable.moving: the momentum
    item.storm_flask: storm flask
    item.about.storm_flask: "Thrown, it shocks those near for {harm} plus your level, and the wet for {factor} times that."
    item.acid_flask: acid flask
    item.about.acid_flask: "Thrown, it gives those near {layers} layers of acid, which eats armour and weapons."
    item.stone_potion: stone potion
    item.about.stone_potion: "Defense +{bonus} for {rounds} turns."
    item.purity_potion: purity potion
    item.about.purity_potion: Ends your harmful effects.
    item.renewal_scroll: {noun: scroll of renewal, plural: scrolls of renewal}
    item.about.renewal_scroll: "Fills your mana and your wands, and makes your abilities ready."
    item.about.healing_potion: "Heals {share}% of your maximum HP, and at least {healing}."
    tag.reforging: reforging
    item.reforging_kit: reforging kit
    item.about.reforging_kit: "Use it on a weapon or an armour in your inventory. You put that on, and it swaps upgrades and runes with the one that you wore."
    item.whetstone: whetstone
    item.about.whetstone: "Upgrades a weapon, an armour, a ring or a wand by one level, up to {most}."
    monster.apothecary: apothecary
    monster.about.apothecary: "Sells potions, flasks and scrolls."
    monster.armourer: armourer
    monster.about.armourer: Sells weapons and armour.
    monster.wandwright: wand maker
    monster.about.wandwright: Sells wands and rings.
    monster.curio_dealer: curio dealer
    monster.about.curio_dealer: "Sells relics, dearly."
