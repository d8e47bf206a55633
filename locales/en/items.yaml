game: dungeon

text:
  en:
    item.gold: gold piece
    item.healing_potion: healing potion
    item.antidote: {noun: antidote, a: an antidote}
    item.bandage: bandage
    item.hand_axe: hand axe
    item.club: club
    item.sword: sword
    item.war_hammer: war hammer
    item.battle_axe: battle axe
    item.leather_armour: leather jerkin
    item.wolfskin_cloak: wolfskin cloak
    item.chain_mail: mail shirt
    item.plate_armour: breastplate
    item.about.healing_potion: "Heals {healing} HP."
    item.about.antidote: Ends poison, bleeding and burning.
    item.about.bandage: "Stops bleeding, then heals {healing} HP a turn for {rounds} turns."
    item.about.hand_axe: Its edge opens wounds.
    item.about.sword: Its edge opens wounds.
    item.about.battle_axe: Its edge opens wounds.
    item.about.club: "Blunt. {odds}% of its hits stun."
    item.about.war_hammer: "Blunt. {odds}% of its hits stun."
    use.item.healing_potion: "{name} drinks {item:a_object}."
    use.item.antidote: "{name} drinks {item:a_object}."
    use.item.bandage: "{name} ties on {item:a_object}."
    item.dagger: dagger
    item.about.dagger: Its edge opens wounds.
    item.staff: staff
    item.about.staff: "Blunt: good against ice and bone."
    item.maul: maul
    item.about.maul: "Blunt. {odds}% of its hits push {cells} cells."
    item.firebrand: firebrand
    item.about.firebrand: "{odds}% of its hits burn: {harm} damage for {rounds} turns."
    item.thirsty_blade: thirsty blade
    item.about.thirsty_blade: "Opens wounds. A hit on the bleeding heals you {healing} HP."
    item.winter_staff: winter staff
    item.about.winter_staff: Blunt. Its hits chill.
    item.robe: robe
    item.about.robe: Light and quiet.
    item.rune_robe: rune robe
    item.about.rune_robe: Holds more mana.
    item.shadow_cloak: shadow cloak
    item.about.shadow_cloak: Hard to notice, and hard to hit.
    item.about.leather_armour: Light protection.
    item.about.wolfskin_cloak: Protects without slowing you.
    item.about.chain_mail: Strong, but it jingles.
    item.about.plate_armour: The strongest, and the loudest.
    item.about.gold: Pedlars take it.
    item.mana_potion: mana potion
    item.about.mana_potion: "Gives {gain} mana."
    use.item.mana_potion: &drinks "{name} drinks {item:a_object}."
    item.life_potion: life potion
    item.about.life_potion: "Maximum HP +{gain}, for good."
    use.item.life_potion: *drinks
    item.troll_potion: troll potion
    item.about.troll_potion: "Heals {healing} HP a turn for {rounds} turns."
    use.item.troll_potion: *drinks
    item.haste_potion: haste potion
    item.about.haste_potion: "Your next {rounds} turns come half again as fast."
    use.item.haste_potion: *drinks
    item.feather_potion: feather potion
    item.about.feather_potion: "Float over chasms, traps and fire for {rounds} turns."
    use.item.feather_potion: *drinks
    item.fireproof_potion: fire ward
    item.about.fireproof_potion: "Fire can't touch you for {rounds} turns."
    use.item.fireproof_potion: *drinks
    item.vanishing_potion: shade potion
    item.about.vanishing_potion: "Vanish for {rounds} turns, or until you strike. A foe beside you still sees you."
    use.item.vanishing_potion: *drinks
    item.blink_scroll: {noun: escape scroll, a: an escape scroll}
    item.about.blink_scroll: "Puts you somewhere within {reach} cells."
    use.item.blink_scroll: &reads "{name} reads {item:a_object}."
    item.fear_scroll: fear scroll
    item.about.fear_scroll: "Enemies within {reach} cells run for {rounds} turns."
    use.item.fear_scroll: *reads
    item.charm_scroll: charm scroll
    item.about.charm_scroll: "The nearest foe within {reach} cells joins you for {rounds} turns."
    use.item.charm_scroll: *reads
    item.gale_scroll: gale scroll
    item.about.gale_scroll: "Stuns foes within {reach} cells, pushes them {cells}, and clears gas."
    use.item.gale_scroll: *reads
    item.blood_scroll: blood scroll
    item.about.blood_scroll: "Foes within {reach} cells take {harm} for each cell of fresh blood there."
    use.item.blood_scroll: *reads
    item.seed_pouch: {noun: seed pouch, plural: seed pouches}
    item.about.seed_pouch: "Tall grass springs up within {reach} cells."
    item.dart: barbed dart
    item.about.dart: "Thrown: {harm} damage and {wounds} wounds."
    item.fire_flask: fire flask
    item.about.fire_flask: "Thrown: 3x3 cells of fire for {rounds} turns."
    item.water_flask: water flask
    item.about.water_flask: "Thrown: a pool that soaks, puts out fire and breaks a trail."
    item.oil_flask: {noun: oil flask, a: an oil flask}
    item.about.oil_flask: "Thrown: oil that slows, burns long and doubles fire's harm."
    item.gas_flask: gas flask
    item.about.gas_flask: "Thrown: poison gas that drifts, and can catch fire."
    item.frost_flask: frost flask
    item.about.frost_flask: "Thrown: freezes everyone in 3x3 cells, and the water there."
    item.blood_vial: blood vial
    item.about.blood_vial: "Thrown: fresh blood, to draw hunters away or to spend."
    combat.pricked: "{name} is pricked ({n})."

    item.boomerang: boomerang
    item.about.boomerang: "Throw it to strike from afar. It comes back after {rounds} turns."
    projectile.boomerang: "boomerang"
