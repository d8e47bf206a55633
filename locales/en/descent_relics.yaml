game: descent

text:
  en:
    item.cinder_heart: cinder heart
    fx.cinder_heart: cinder heart
    item.about.cinder_heart: "Fire can't hurt you, and a kill sets you alight. While you burn, you have +{bonus}% strength and your hits ignite. Cold hurts {weakness}% more."
    item.rain_bell: rain bell
    fx.rain_bell: rain bell
    item.about.rain_bell: "Every {every} turns, if a foe is near, it soaks everyone within {reach} cells, and you too."
    item.storm_coil: storm coil
    fx.storm_coil: storm coil
    item.about.storm_coil: "When you hurt a wet foe, everyone wet within {reach} cells of it takes {share}% of that as a shock. So do you, if you are wet."
    item.winter_crown: winter crown
    fx.winter_crown: winter crown
    item.about.winter_crown: "Foes that you chill {layers} times freeze, even if dry. Those beside you who attack are chilled {odds}% of the time. Fire hurts {weakness}% more."
    item.tar_pot: tar pot
    fx.tar_pot: tar pot
    item.about.tar_pot: "Your hits oil a foe, and have a {odds}% chance to ignite one that is oiled. Fire hurts you {weakness}% more."
    item.serpent_idol: serpent idol
    fx.serpent_idol: serpent idol
    item.about.serpent_idol: "Your doses of poison add up, to a power of {most}, and {odds}% of your hits poison. Your blows do {loss}% less."
    item.red_thread: red thread
    fx.red_thread: red thread
    item.about.red_thread: "The wounds that you open bleed for {theirs} more turns, and your own for {yours} more."
    item.blood_chalice: blood chalice
    fx.blood_chalice: blood chalice
    item.about.blood_chalice: "It never comes off. Unless you bleed, each cell of fresh blood beside you heals {share}% of your HP, and a kill leaves one. Rest doesn't heal you."
    item.plague_mask: plague mask
    fx.plague_mask: plague mask
    item.about.plague_mask: "When you kill a foe, its harmful effects pass to the foes within {reach} cells of it. You are healed {loss}% less."
    item.witch_mirror: witch's mirror
    fx.witch_mirror: witch's mirror
    item.about.witch_mirror: "Your harmful effects leave you for a foe that you hit, or aim an ability at. Until then, they do {weakness}% more damage to you."
    item.penitent_chain: penitent's chain
    fx.penitent_chain: penitent's chain
    item.about.penitent_chain: "You deal +{bonus}% damage for each harmful effect on you, up to {most}. Those that neither hurt nor stun last {rounds} turns longer."
    item.hex_doll: hex doll
    fx.hex_doll: hex doll
    item.about.hex_doll: "A harmful effect that you give a foe also reaches the foes within {reach} cells of it. Your blows do {loss}% less."
    item.glass_heart: glass heart
    fx.glass_heart: glass heart
    item.about.glass_heart: "You deal +{bonus}% damage, and have {loss}% less maximum HP."
    item.loaded_die: {noun: loaded die, plural: loaded dice}
    fx.loaded_die: loaded die
    item.about.loaded_die: "Critical +{odds}, and your critical hits do {factor} times their damage. Your other blows do {loss}% less."
    item.stone_idol: stone idol
    fx.stone_idol: stone idol
    item.about.stone_idol: "Each turn that you stay on one cell gives +1 strength and defense, up to {most}. Your steps take {slower}% longer."
    item.dancers_sash: dancer's sash
    fx.dancers_sash: dancer's sash
    item.about.dancers_sash: "After each step, you strike up to {foes} foes beside you. Your ordinary blows take {slower}% longer."
    item.far_lens: {noun: far lens, plural: far lenses}
    fx.far_lens: far lens
    item.about.far_lens: "You deal +{bonus}% damage for each cell to a distant foe, up to {most}%, and {loss}% less to one beside you."
    item.shuttered_lantern: shuttered lantern
    fx.shuttered_lantern: shuttered lantern
    item.about.shuttered_lantern: "You see only {near} cells, but sense creatures within {reach}. Stealth +{quiet}, and you deal {factor} times the damage to unaware foes."
    item.hourglass: hourglass
    fx.hourglass: hourglass
    item.about.hourglass: "A kill that gives experience also gives you {rounds} turns at once. Speed -{slower}."
    item.crimson_seal: crimson seal
    fx.crimson_seal: crimson seal
    item.about.crimson_seal: "Abilities cost {cost} HP in place of each point of mana, unless that would kill you, and are ready {sooner}% sooner."
    item.debt_book: {noun: book of debts, plural: books of debts}
    fx.debt_book: book of debts
    item.about.debt_book: "You take {share}% of any damage later, over {rounds} turns, with {interest}% interest. A kill clears the debt."
    fx.indebted: debt
    item.golden_scales: golden balance
    fx.golden_scales: golden balance
    item.about.golden_scales: "Your gold pays for {share}% of any damage, at {cost} for each HP. A kill gives {bounty} gold."
    item.pilgrim_shell: pilgrim's shell
    fx.pilgrim_shell: pilgrim's shell
    item.about.pilgrim_shell: "It never comes off. Each new depth heals you fully, and adds {gain} maximum HP. A kill heals {healing} HP, but rest heals none."
    item.chimera_tooth: {noun: chimera's tooth, plural: chimera's teeth}
    fx.chimera_tooth: chimera's tooth
    item.about.chimera_tooth: "It never comes off. You have room for {room} more mutations, and deal +{bonus}% damage for each mutation or worn rune. Elites hurt you {weakness}% more."
    item.bone_whistle: bone whistle
    fx.bone_whistle: bone whistle
    item.about.bone_whistle: "A kill has a {odds}% chance to raise a servant for {rounds} turns. You have {loss}% less maximum HP."
    fx.borrowed_time: borrowed time
    fx.off.borrowed_time: "{name} crumbles to dust."
    monster.bone_servant: bone servant
    monster.about.bone_servant: "Fights for whoever blew the whistle, until its time is up."
    item.lodestone: lodestone
    fx.lodestone: lodestone
    item.about.lodestone: "A kill gives each of your wands half a charge. Your blows do {loss}% less."
    item.smiths_mark: smith's mark
    fx.smiths_mark: smith's mark
    item.about.smiths_mark: "Your weapons, rings and wands count as {gain} upgrades better. You are healed {loss}% less."
    item.alembic: alembic
    fx.alembic: alembic
    item.about.alembic: "Items take {faster}% less time. When you use a potion, a scroll or another supply, there is a {odds}% chance that you get a random one."
    slot.relic: relic
    tag.relic: relic
    relic.clings: "A relic won't come off: {effect}."
    variable.rooted: the firmness
    variable.owed: the debt
    variable.deepest: the greatest depth
