game: descent

text:
  en:
    # The warrens
    monster.porcupine: porcupine
    monster.about.porcupine: Has two rows of quills, which hurt whoever strikes it. Any harm breaks one, so throw something first.
    monster.bramble_creeper: bramble creeper
    monster.about.bramble_creeper: Sows brambles round its foe, and creeps through them freely. Let it come to you, or burn it.
    monster.goblin_trapper: goblin trapper
    monster.about.goblin_trapper: "Runs when it is hurt, and sets spikes behind it. Don't follow in its steps: it will come back."
    monster.wasp_nest: wasp nest
    monster.about.wasp_nest: Harmless if left alone, and may hold a potion. Each wound lets out a wasp, unless it is burning, chilled or poisoned.
    monster.wasp: wasp
    monster.about.wasp: Fast and frail, and its sting poisons.
    monster.den_bear: den bear
    monster.about.den_bear: Flies into a rage when an ally dies in its sight. Kill it first, or draw the others away.
    monster.goblin_king: {noun: Goblin King, a: the Goblin King}
    monster.about.goblin_king: Takes half damage with an ally beside him, and calls three guards as he weakens. Kill them, or part him from them.
    monster.royal_guard: royal guard
    monster.about.royal_guard: Shields its king while it stands beside him.
    monster.briar_mother: {noun: Briar Mother, a: the Briar Mother}
    monster.about.briar_mother: Strikes the far ring, and then the near one. Step in, step out, and hit her while she is exposed. She burns well.
    ability.sow_brambles: brambles
    use.ability.sow_brambles: "{name} sows brambles round {other:object}."
    ability.call_guard: call to arms
    use.ability.call_guard: "{name} calls for a guard."
    fx.unyielding: unyielding
    fx.steeled: steeled
    fx.on.steeled: "{name} is steeled against stuns and freezing."
    fx.off.steeled: "{name} can be stunned again."
    fx.thawed: thawed
    fx.on.thawed: "{name} can't be frozen for a turn."
    fx.off.thawed: "{name} can be frozen again."
    fx.about.thawed: "It has just thawed, and can't be frozen again until it has had a turn."
    fx.quilled: quills
    fx.on.quilled: "{name} bristles with quills."
    fx.off.quilled: "{name} has no quills left."
    fx.trap_laying: traps
    fx.buzzing: wasps
    fx.protective: protectiveness
    fx.escorted: escort
    monster.buzzes: "A wasp flies out of {name:object}."
    monster.covered: "An ally shields {name:object}."

    # The grotto
    monster.spark_eel: spark eel
    monster.about.spark_eel: Shocks everyone wet within four cells, its allies too. Stay dry.
    monster.bullfrog: bullfrog
    monster.about.bullfrog: Crouches, and then lands on the marked cell. Step aside.
    monster.cave_crab: cave crab
    monster.about.cave_crab: Its pincer holds you in place until you hurt it. Deal with it before you need to move.
    monster.balm_jelly: balm jelly
    monster.about.balm_jelly: Its death heals everyone within two cells, friend or foe. Kill it last, and close by.
    monster.snapping_turtle: snapping turtle
    monster.about.snapping_turtle: Bites very hard, but acts only every second turn. Strike, step back, and let it come again.
    monster.midge_swarm: midge swarm
    monster.about.midge_swarm: No blow takes more than a quarter of it. Any other harm counts double.
    monster.storm_eel: {noun: Storm Eel, a: the Storm Eel}
    monster.about.storm_eel: Floods the floor, and then charges all the water. You have two moves to reach dry ground, and then it is exposed.
    monster.slime_mother: {noun: Slime Mother, a: the Slime Mother}
    monster.about.slime_mother: Sheds a slimelet for each quarter of her HP. Kill each within five turns, or it heals her.
    monster.slimelet: slimelet
    monster.about.slimelet: Soon flows back into its mother, and heals her by twice the HP that it has left.
    item.pincer: pincer
    ability.eel_shock: discharge
    use.ability.eel_shock: "{name} crackles."
    ability.flood_floor: flood
    use.ability.flood_floor: "{name} floods the floor under {other:object}."
    ability.charge_water: charged water
    use.ability.charge_water: "{name} charges the water."
    fx.pinched: pinch
    fx.on.pinched: "A pincer holds {name:object} in place."
    fx.off.pinched: "The pincer lets go of {name:object}."
    fx.balm_filled: balm
    fx.diffuse: many bodies
    fx.shedding: shedding
    fx.rejoining: return
    fx.on.rejoining: "{name} will soon flow back."
    fx.off.rejoining: "{name} flows back."
    monster.shocked: "A shock runs through {name:object} ({n})."
    monster.sheds: "{name} sheds a slimelet."

    # The catacombs
    monster.mummy: mummy
    monster.about.mummy: Its touch halves healing for a while. Drink before it reaches you, or back away first. It burns well.
    monster.banshee: banshee
    monster.about.banshee: Draws breath for three turns, and then wails. Hit her before that, or get out of her sight.
    monster.poltergeist: poltergeist
    monster.about.poltergeist: Throws its foe to a cell nearby, so no doorway is safe. Meet it away from the others.
    monster.brood_spider: brood spider
    monster.about.brood_spider: Her death lets out three spiderlings, unless fire, cold or poison kills her. Meet her in a corridor.
    monster.spiderling: spiderling
    monster.about.spiderling: Tiny, but never alone.
    monster.grave_hexer: grave hexer
    monster.about.grave_hexer: Its hex makes every step hurt for a few turns. Stand still, and let it come.
    monster.crypt_knight: crypt knight
    monster.about.crypt_knight: Takes the blows meant for allies beside it. Part them, stun it, or kill it first.
    monster.spider_queen: {noun: Spider Queen, a: the Spider Queen}
    monster.about.spider_queen: "Webs the floor, springs back, and pounces: step to a clear cell. At half her HP, her brood hatches."
    monster.lich: {noun: Lich, plural: Liches, a: the Lich}
    monster.about.lich: Takes half damage while its urn stands, and raises a second at half its HP. Leave its chequered strike by a straight step.
    monster.soul_urn: soul urn
    monster.about.soul_urn: Protects its master. Break it first.
    item.withering_hand: withering hand
    ability.keen_wail: wail
    use.ability.keen_wail: "{name} draws a long breath."
    ability.displace: toss
    use.ability.displace: "{name} tosses {other:object} aside."
    ability.hex_steps: hex
    use.ability.hex_steps: "{name} hexes {other:object}."
    ability.weave_webs: weaving
    use.ability.weave_webs: "{name} webs the floor round {other:object}, and springs back."
    ability.hatch_brood: brood
    use.ability.hatch_brood: "{name} calls her brood."
    ability.raise_urn: urn
    use.ability.raise_urn: "{name} hides its life in an urn."
    fx.withered: withering
    fx.on.withered: "{name} withers: healing is halved."
    fx.wailing: coming wail
    fx.on.wailing: "{name} will wail, unless something hits her."
    fx.off.wailing: "{name} is out of breath."
    fx.step_hex: hexed steps
    fx.on.step_hex: "Each step will hurt {name:object}."
    fx.brooding: brood
    fx.bodyguard: bodyguard
    fx.soul_keeping: kept life
    monster.wail_hits: "The wail pierces {name:object} ({n})."
    monster.brood_scatters: "Spiderlings scatter from {name:object}."
    monster.steps_in: "{name} steps in the way."
    monster.urn_glows: "{name} glows, and softens the harm."

    # The forge
    monster.clockwork_bomb: clockwork bomb
    monster.about.clockwork_bomb: Walks up and lights its fuse. You have two moves to get clear, break it, or put it out with water or cold.
    monster.iron_golem: iron golem
    monster.about.iron_golem: Armoured, and each blow is harder, but the third overheats it. Defend until then, and then strike.
    monster.flame_turret: flame turret
    monster.about.flame_turret: Can't move, and burns its own row and column. Come at it on a diagonal.
    monster.orc_smith: orc smith
    monster.about.orc_smith: Heats your weapon, so that each blow burns you. Do something else for three turns, or get wet.
    monster.orc_reaver: orc reaver
    monster.about.orc_reaver: Its swings hit everyone beside it. Stand so that its friends crowd round it.
    monster.orc_jailer: orc jailer
    monster.about.orc_jailer: Its shackle hurts whoever goes more than two cells away. Kill it from afar, or stay and fight.
    monster.firebird: firebird
    monster.about.firebird: Falls into an egg, and hatches again in five turns, unless it falls wet or chilled. Break the egg.
    monster.firebird_egg: firebird egg
    monster.about.firebird_egg: Break it before it hatches.
    monster.forge_master: {noun: Forge Master, a: the Forge Master}
    monster.about.forge_master: Leave his cross by a diagonal step. Three blows overheat him. Once he is hurt, he heats your weapon.
    monster.twin_drake: {noun: Twin Drake, a: the Twin Drake}
    monster.about.twin_drake: Breathes fire along your row, and then frost along your column. After fire, cold hurts it more; after frost, fire and blows do.
    ability.light_fuse: fuse
    use.ability.light_fuse: "{name} lights its fuse!"
    ability.flame_lines: lines of flame
    use.ability.flame_lines: "{name} opens its vents."
    ability.heat_metal: heated metal
    use.ability.heat_metal: "{name} blows a hot wind at {other:object}."
    ability.throw_shackle: shackle
    use.ability.throw_shackle: "{name} throws a shackle at {other:object}."
    ability.fire_breath: fiery breath
    use.ability.fire_breath: "{name} rears its red head."
    ability.frost_breath: frosty breath
    use.ability.frost_breath: "{name} rears its white head."
    fx.lit_fuse: lit fuse
    fx.off.lit_fuse: "The fuse of {name:object} stops hissing."
    fx.boiler: boiler
    fx.heating_up: heat
    fx.on.heating_up: "{name} grows hot."
    fx.overheated: overheating
    fx.on.overheated: "{name} overheats, and stands open!"
    fx.off.overheated: "{name} cools down."
    fx.hot_grip: hot grip
    fx.on.hot_grip: "Each blow will burn {name:object}."
    fx.shackled: shackle
    fx.on.shackled: "{name} must stay within two cells of the jailer."
    fx.wild_swings: wild swings
    fx.rekindling: rebirth
    fx.hatching: hatching
    fx.on.hatching: "{name} will hatch soon."
    fx.off.hatching: "{name} shakes off the shell."
    fx.fire_head: red head
    fx.frost_head: white head
    fx.on.fire_head: "{name} now fears cold."
    fx.on.frost_head: "{name} now fears fire and blows."
    monster.swept: "The swing catches {name:object} too ({n})."
    monster.leaves_egg: "{name} burns down to an egg."
    monster.hatches: "{name} cracks open."

    # The glacier
    monster.yeti: yeti
    monster.about.yeti: Hurls boulders at whoever keeps away. You have two moves to leave the marks, so use them to close in.
    monster.snow_lynx: snow lynx
    monster.about.snow_lynx: Bites, leaps back and vanishes, unless it is bleeding or chilled. Don't chase it.
    monster.snow_owl: snow owl
    monster.about.snow_owl: Strikes much harder at a foe below half HP. Heal early, or kill it first.
    monster.musk_ox: musk ox
    monster.about.musk_ox: Each blow drives you back, and hurts more if you can't give way. Keep open floor behind you.
    monster.frost_sprite: frost sprite
    monster.about.frost_sprite: Raises blocks of ice behind you, which last six turns. Retreat before it comes near, or not at all.
    monster.prism_beetle: prism beetle
    monster.about.prism_beetle: Sends back half of any harm that comes from afar. Fight it close.
    monster.living_snowball: living snowball
    monster.about.living_snowball: Hits harder for each cell that it has rolled. Any harm knocks the snow off, so strike first.
    monster.blizzard_spirit: blizzard spirit
    monster.about.blizzard_spirit: Near it, you see only two cells. Note where the others are before it arrives.
    monster.kobold_pikeman: {noun: kobold pikeman, plural: kobold pikemen}
    monster.about.kobold_pikeman: Thrusts from two cells away, past its friends, so a corridor is no shelter. It is weaker up close.
    monster.frost_giant: {noun: Frost Giant, a: the Frost Giant}
    monster.about.frost_giant: "Hurls boulders far, and slams near. Each hit cracks one of his four ice plates, and a blunt or fiery one two: save your best until then."
    item.ox_horn: horn
    ability.hurl_boulder: boulder
    use.ability.hurl_boulder: "{name} lifts a boulder, and aims at {other:object}."
    ability.bite_and_bolt: bite and run
    use.ability.bite_and_bolt: "{name} darts at {other:object}, and away."
    ability.wall_in: wall of ice
    use.ability.wall_in: "{name} raises ice behind {other:object}."
    ability.pike_thrust: thrust
    use.ability.pike_thrust: "{name} thrusts a pike at {other:object}."
    ability.ice_over: icing
    use.ability.ice_over: "{name} breathes on his own skin."
    fx.preying: hunter's eye
    fx.prismatic: prism
    fx.rolling: rolling
    fx.gathered_snow: gathered snow
    fx.on.gathered_snow: "{name} gathers snow."
    fx.blizzard: blizzard
    fx.snow_blind: whiteout
    fx.ice_plates: ice plates
    fx.on.ice_plates: "Plates of ice cover {name:object}."
    fx.off.ice_plates: "The last plate falls from {name:object}!"
    monster.pinned: "{name} has no room to give way ({n})."

    # The library
    monster.biting_book: biting book
    monster.about.biting_book: Lies shut, and looks like a scroll, until someone comes near. It often holds a real one. It burns well.
    monster.potion_thief: potion thief
    monster.about.potion_thief: Steals one potion of healing or mana, and runs. It drops it when it dies.
    monster.illusionist: illusionist
    monster.about.illusionist: Hides among doubles, which fall at a touch, or when it does. Wound it first, and follow the blood.
    monster.false_double: double
    monster.about.false_double: Looks like its maker, but falls at a touch.
    monster.mana_wisp: mana wisp
    monster.about.mana_wisp: Its touch drinks mana. Spend yours first, or be near when it dies, and get it back.
    monster.bookworm: bookworm
    monster.about.bookworm: Grows stronger with each ability that it sees you use. Plain blows teach it nothing.
    monster.usher: usher
    monster.about.usher: Sends its allies straight to your side, three times at most. Kill it first, or get out of its sight.
    monster.doom_scribe: doom scribe
    monster.about.doom_scribe: Writes a doom that falls in seven turns. Kill it by then, or be out of its sight.
    monster.paper_knight: paper knight
    monster.about.paper_knight: After a blow it folds thick, and resists blows. Any other harm folds it thin, and open to them. Vary your attacks.
    monster.warding_lamp: warding lamp
    monster.about.warding_lamp: Harmless, but allies within three cells take half damage. Break it first.
    monster.archivist: {noun: Archivist, a: the Archivist}
    monster.about.archivist: "Sets paper alight under you, and strikes a cross: keep moving. She slips away for each quarter of her HP."
    ability.cast_doubles: doubles
    use.ability.cast_doubles: "{name} blurs, and there are three."
    ability.show_in: showing in
    use.ability.show_in: "{name} shows {other:object} the way."
    ability.write_doom: doom
    use.ability.write_doom: "{name} writes down the name of {other:object}."
    ability.turn_page: next page
    use.ability.turn_page: "{name} turns the page."
    ability.scatter_pages: burning pages
    use.ability.scatter_pages: "{name} scatters pages, and the floor glows (/) under {other:object}!"
    fx.shut_book: disguise
    fx.light_fingers: light fingers
    fx.seeming: likeness
    fx.mana_hoard: thirst for mana
    fx.studious: study
    fx.well_read: learning
    fx.on.well_read: "{name} watches, and learns."
    fx.written_doom: doom
    fx.on.written_doom: "Doom hangs over {name:object}."
    fx.refolding: folding
    fx.folded_thick: thick fold
    fx.folded_thin: thin fold
    fx.on.folded_thick: "{name} folds thick against blows."
    fx.on.folded_thin: "{name} folds thin, and is open to blows."
    fx.lamplight: lamplight
    fx.lamp_ward: lamp's ward
    monster.snaps_open: "{name} snaps open!"
    monster.steals: "{name} snatches a potion!"
    monster.drains: "{name} loses mana."
    monster.mana_returns: "{name} gets the mana back."

    # The finale
    monster.red_regent: {noun: Red Regent, a: the Red Regent}
    monster.about.red_regent: First he parries and leaps. Then he turns spilt blood on you, so fight on clean floor. At last he strikes a cross, slams, and is open.
    monster.regents_shadow: regent's shadow
    monster.about.regents_shadow: The Red Regent casts one off whenever he changes his way of fighting.
    monster.deep_heart:
      noun: Heart of the Deep
      plural: Hearts of the Deep
      a: the Heart of the Deep
    monster.about.deep_heart: "Beats three times: the far ring, the chequer, the near ring. Then it is open. It beats faster as it weakens, and calls for help twice."
    ability.call_shadow: cast-off shadow
    use.ability.call_shadow: "{name} casts off a shadow, and changes his stance."
    ability.call_cold_and_fire: call of the deep
    use.ability.call_cold_and_fire: "{name} beats faster, and something answers."

    # Shared by all regions
    ability.pounce: pounce
    use.ability.pounce: "{name} crouches to leap at {other:object}."
    ability.strike_cross: cross
    use.ability.strike_cross: "{name} draws a cross under {other:object}."
    ability.strike_chequer: chequer
    use.ability.strike_chequer: "{name} chequers the floor round {other:object}."
    ability.strike_ring: far ring
    use.ability.strike_ring: "{name} reaches far out."
    ability.strike_near: near ring
    use.ability.strike_near: "{name} rears up."
    fx.striking: coming strike
    fx.striking_fire: coming flame
    fx.striking_frost: coming frost
    fx.striking_hard: coming slam
    fx.pouncing: coming leap
    fx.about.striking: It is about to strike the marked cells. A stun stops it.
    fx.on.striking: "{name} will strike the marked cells!"
    fx.off.striking: "{name} has struck."
    fx.rooted: fixed place
    fx.harmless: no blows
    monster.struck: "The strike catches {name:object} ({n})."
    tag.boss: boss
    tag.final_boss: final boss
    tag.plant: plant
    tag.amphibious: amphibious
    tag.snow_born: snow-born
    tag.warrens_dweller: dweller of the warrens
    tag.warrens_boss: boss of the warrens
    tag.grotto_dweller: dweller of the grotto
    tag.grotto_boss: boss of the grotto
    tag.catacombs_dweller: dweller of the catacombs
    tag.catacombs_boss: boss of the catacombs
    tag.forge_dweller: dweller of the forge
    tag.forge_boss: boss of the forge
    tag.glacier_dweller: dweller of the glacier
    tag.glacier_boss: boss of the glacier
    tag.library_dweller: dweller of the library
    tag.library_boss: boss of the library
