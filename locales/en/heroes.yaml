game: dungeon

text:
  en:
    class.barbarian: barbarian
    ability.rage: rage
    ability.about.rage: "Strength +{bonus} for the next {blows} turns, at a cost in defense."
    use.ability.rage: "{name} roars."
    ability.gash: gash
    ability.about.gash: "A blow that opens {wounds} more wounds if it hits."
    use.ability.gash: "{name} swings low."
    ability.brace: brace
    ability.about.brace: "Defense +{bonus} for {rounds} turns."
    use.ability.brace: "{name} braces."
    class.rogue: rogue
    class.ice_mage: ice mage
    hero.backstabs: "{name} strikes from hiding!"
    fx.backstab: backstab
    fx.slipping_away: slipping away
    ability.second_wind: second wind
    ability.about.second_wind: "Spends the fresh blood within {reach} cells: {healing} HP for each cell."
    use.ability.second_wind: "{name} draws strength from the spilt blood."
    ability.whirlwind: &whirlwind whirlwind
    talent.whirlwind: *whirlwind
    ability.about.whirlwind: &about_whirlwind "A blow at every enemy beside you, with damage +{bonus}."
    talent.about.whirlwind: *about_whirlwind
    use.ability.whirlwind: "{name} spins round."
    ability.shove: &shove shove
    talent.shove: *shove
    ability.about.shove: &about_shove "Pushes a foe {cells} cells. If it stops short: {harm} damage and a stun."
    talent.about.shove: *about_shove
    use.ability.shove: "{name} shoves {other:object}."
    ability.war_cry: &war_cry war cry
    talent.war_cry: *war_cry
    ability.about.war_cry: &about_war_cry "Enemies within {reach} cells are weakened, and run for {rounds} turns."
    talent.about.war_cry: *about_war_cry
    use.ability.war_cry: "{name} lets out a war cry."
    talent.deep_cuts: &deep_cuts deep cuts
    fx.deep_cuts: *deep_cuts
    talent.about.deep_cuts: "Your blows do +{bonus} damage for each wound on the foe."
    talent.bloodlust: &bloodlust bloodlust
    fx.bloodlust: *bloodlust
    talent.about.bloodlust: "A kill in a rage heals {healing} HP, and adds {rounds} turns to it."
    talent.defiance: &defiance defiance
    fx.defiance: *defiance
    talent.about.defiance: "Strength +{bonus} while you bleed, or are below half your HP."
    ability.envenom: envenom
    ability.about.envenom: "Your next {blows} hits poison: {harm} damage a turn for {rounds} turns."
    use.ability.envenom: "{name} uncorks a vial."
    ability.sidestep: sidestep
    ability.about.sidestep: "You are much harder to hit for {rounds} turns."
    use.ability.sidestep: "{name} feints."
    ability.smoke_bomb: smoke bomb
    ability.about.smoke_bomb: "Vanish for {rounds} turns. A blow from hiding, or at the unaware, does x{factor}."
    use.ability.smoke_bomb: "{name} breaks a smoke bomb."
    ability.throw_knife: throw knife
    ability.about.throw_knife: "A blow from afar, with wounds +{wounds}. Hunters go for whoever bleeds."
    use.ability.throw_knife: "{name} throws a knife at {other:object}."
    ability.shadow_step: &shadow_step shadow step
    talent.shadow_step: *shadow_step
    ability.about.shadow_step: &about_shadow_step "Appear beside a foe and land a sure blow, with damage +{bonus}."
    talent.about.shadow_step: *about_shadow_step
    use.ability.shadow_step: "{name} steps through the shadows."
    ability.set_spikes: &set_spikes spikes
    talent.set_spikes: *set_spikes
    ability.about.set_spikes: &about_set_spikes "Sets up to {traps} spike traps (^) around you, which monsters don't see."
    talent.about.set_spikes: *about_set_spikes
    use.ability.set_spikes: "{name} scatters spikes."
    ability.blinding_dust: &blinding_dust blinding dust
    talent.blinding_dust: *blinding_dust
    ability.about.blinding_dust: &about_blinding_dust "Blinds those beside you for {rounds} turns: every blow is from hiding."
    talent.about.blinding_dust: *about_blinding_dust
    use.ability.blinding_dust: "{name} throws dust."
    talent.riposte: &riposte riposte
    fx.riposte: *riposte
    talent.about.riposte: While you sidestep, you strike back at every miss.
    talent.virulence: &virulence virulence
    fx.virulence: *virulence
    talent.about.virulence: "Your poison does +{bonus} damage a turn to the bleeding."
    talent.assassin: &assassin fading
    fx.assassin: *assassin
    talent.about.assassin: "After each kill you vanish for {rounds} turns."
    ability.ice_bolt: ice bolt
    ability.about.ice_bolt: "Damage of your strength +{harm}, and a chill. It never misses."
    use.ability.ice_bolt: "{name} sends an ice bolt at {other:object}."
    ability.wave: wave
    ability.about.wave: "Pushes a foe {cells} cells, and soaks it and its neighbours. Then chill them."
    use.ability.wave: "{name} sends a wave at {other:object}."
    ability.ice_armour: ice armour
    ability.about.ice_armour: "Defense +{bonus} for {rounds} turns, and whoever strikes you is chilled."
    use.ability.ice_armour: "{name} calls up armour of ice."
    ability.cold_snap: cold snap
    ability.about.cold_snap: "{harm} damage and a chill within {reach} cells. The chilled freeze, as does water."
    use.ability.cold_snap: "The air round {name:object} turns bitter."
    ability.ice_lance: &ice_lance ice lance
    talent.ice_lance: *ice_lance
    ability.about.ice_lance: &about_ice_lance "{harm} damage, or x{factor} to the frozen. It is not resisted as cold."
    talent.about.ice_lance: *about_ice_lance
    use.ability.ice_lance: "{name} hurls an ice lance at {other:object}."
    ability.red_ice: &red_ice red ice
    talent.red_ice: *red_ice
    ability.about.red_ice: &about_red_ice "{wounds} wounds and {harm} damage, +{harm} for each cell of blood near you, up to {most}."
    talent.about.red_ice: *about_red_ice
    use.ability.red_ice: "{name} sends red splinters at {other:object}."
    ability.mist_step: &mist_step mist step
    talent.mist_step: *mist_step
    ability.about.mist_step: &about_mist_step "Soaks those beside you, and puts you somewhere within {reach} cells."
    talent.about.mist_step: *about_mist_step
    use.ability.mist_step: "{name} melts into mist."
    ability.hailstorm: &hailstorm hailstorm
    talent.hailstorm: *hailstorm
    ability.about.hailstorm: &about_hailstorm "{harm} damage and a chill to all enemies within {reach} cells of the target."
    talent.about.hailstorm: *about_hailstorm
    use.ability.hailstorm: "{name} calls down hail."
    talent.deep_cold: &deep_cold deep cold
    fx.deep_cold: *deep_cold
    talent.about.deep_cold: "Your blows and spells do +{bonus} for each layer of chill on the foe."
    talent.cold_harvest: &cold_harvest cold harvest
    fx.cold_harvest: *cold_harvest
    talent.about.cold_harvest: "Killing a chilled or frozen foe gives {gain} mana."
    talent.splinters: &splinters splinters
    fx.splinters: *splinters
    talent.about.splinters: "When you freeze a foe, it and the foes beside it take {harm} damage."
    talent.tough: toughness
    talent.about.tough: "Maximum HP +{max_hp}."
    talent.deep_well: deep well
    talent.about.deep_well: "Maximum mana +{max_mana}."
    talent.keen_eye: keen eye
    talent.about.keen_eye: "Critical chance +{critical}, and accuracy +{accuracy}."
    talent.thick_skin: thick skin
    talent.about.thick_skin: "Defense +{defense}."
    talent.fleet: light feet
    talent.about.fleet: "Speed +{speed}%."
    talent.undying: last breath
    talent.about.undying: "Once, you survive your death with {left} HP."
