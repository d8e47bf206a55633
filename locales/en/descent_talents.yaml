game: descent

text:
  en:
    fx.seasoned: seasoning
    fx.spellcraft: spellcraft
    tag.spell: spell
    talent.onrush: &onrush onrush
    ability.onrush: *onrush
    talent.about.onrush: &about_onrush "Rush at a foe, strike with +{bonus} damage, and stun it."
    ability.about.onrush: *about_onrush
    talent.rupture: &rupture rupture
    ability.rupture: *rupture
    talent.about.rupture: &about_rupture "Ends a foe's bleeding, and deals {share}% of your strength for each wound. It leaves blood on the floor."
    ability.about.rupture: *about_rupture
    talent.retaliation: &retaliation retaliation
    fx.retaliation: *retaliation
    talent.about.retaliation: "While you have a shield, as from brace, you strike back at each attacker beside you."
    talent.burning_rage: &burning_rage burning rage
    fx.burning_rage: *burning_rage
    talent.about.burning_rage: "In a rage, your hits burn for {harm} a turn, and fire hurts you {share}% less."
    talent.finisher: &finisher finisher
    fx.finisher: *finisher
    talent.about.finisher: "Your blows do +{bonus}% damage to a foe below half its HP."
    talent.forked_spark: &forked_spark forked spark
    ability.forked_spark: *forked_spark
    talent.about.forked_spark: &about_forked_spark "Shocks a foe for {harm}, and then each wet foe within {reach} cells of it."
    ability.about.forked_spark: *about_forked_spark
    talent.long_winter: &long_winter long winter
    fx.long_winter: *long_winter
    talent.about.long_winter: "Your freezing lasts {rounds} more turn. Your chill delays a foe by {slower}% of a turn for each layer."
    talent.rime_shell: &rime_shell rime shell
    fx.rime_shell: *rime_shell
    talent.about.rime_shell: "When you chill or freeze a foe, you get defense +{bonus} for {rounds} turns."
    talent.drowning_wave: &drowning_wave deep water
    fx.drowning_wave: *drowning_wave
    talent.about.drowning_wave: "The foes that you soak are silenced and weak for {rounds} turns."
    talent.spellblade: &spellblade cold touch
    fx.spellblade: *spellblade
    talent.about.spellblade: "Your hits chill. One on a foe that is already chilled gives {gain} mana."
    talent.catalyst: &catalyst catalyst
    ability.catalyst: *catalyst
    talent.about.catalyst: &about_catalyst "Ends a foe's poison, and deals {factor} times what it had left to do."
    ability.about.catalyst: *about_catalyst
    talent.knife_fan: &knife_fan fan of knives
    ability.knife_fan: *knife_fan
    talent.about.knife_fan: &about_knife_fan "A blow at each of up to {foes} foes within {reach} cells."
    ability.about.knife_fan: *about_knife_fan
    talent.death_mark: &death_mark hunter's mark
    ability.death_mark: *death_mark
    talent.about.death_mark: &about_death_mark "Marks a foe for {rounds} turns, so that blows hurt it more. It takes no time."
    ability.about.death_mark: *about_death_mark
    talent.opportunist: &opportunist opportunism
    fx.opportunist: *opportunist
    talent.about.opportunist: "Critical +{bonus} for each harmful effect on the foe."
    talent.choking_smoke: &choking_smoke choking smoke
    fx.choking_smoke: *choking_smoke
    talent.about.choking_smoke: "When you vanish, foes within {reach} cells are poisoned: {harm} a turn, for {rounds} turns."
    talent.wand_lore: &wand_lore wand lore
    fx.wand_lore: *wand_lore
    talent.about.wand_lore: "You get a random wand, and your wands count as {gain} upgrade better."
    talent.ring_lore: &ring_lore ring lore
    fx.ring_lore: *ring_lore
    talent.about.ring_lore: "You get a random ring, and your rings count as {gain} upgrade better."
    talent.fire_lore: &fire_lore fire lore
    fx.fire_lore: *fire_lore
    talent.about.fire_lore: "You get {flasks} fire flasks, and your fire does +{bonus}% damage."
    talent.forager: &forager foraging
    fx.forager: *forager
    talent.about.forager: "At each new depth you find {finds} random supplies."
    talent.hardy: &hardy quick healing
    fx.hardy: *hardy
    talent.about.hardy: "Potions and other healing give you +{bonus}% HP."
