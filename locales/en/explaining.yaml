# What explanations are made of. These are clauses: the capital and the full stop are added.
text:
  en:
    # The parts of an explanation.
    explain.part.does: What it does
    explain.part.limits: "When it won't help"
    explain.part.course: Its course
    explain.part.repeats: If it comes again
    explain.part.cures: What ends it early
    explain.nothing: it does nothing by itself

    # Joining words. `{rest}` is always the rest of the sentence.
    explain.then: "{head}, {rest}"
    explain.then_heading: "{head}, {rest}"
    explain.and: and
    explain.or: or
    explain.nor: or
    explain.quoted: "“{what}”"
    explain.decimal: "{units}.{fraction}"
    explain.dice: "{count}d{sides}"
    explain.everything: everything
    explain.none: nothing
    explain.of_kind: "anything of the kind {what}"
    explain.except: "{rest} except {what}"
    explain.of_creature: "{name:genitive}'s {what}"
    explain.of_that: "{what} of that effect"
    explain.of_dose: "{what} of the dose"
    explain.copy_of_this: a copy of this effect
    explain.copy_of_that: a copy of that effect
    explain.every_ability: every ability
    explain.on_cell: there
    explain.under_creature: "under {name:dative}"
    explain.that_cell: that cell
    explain.cell_of: "{name:genitive}'s cell"
    explain.side_name.monsters: monsters
    explain.side_name.neutral: neutral

    # Who is who. `in_TRIGGER` is the other party of that trigger.
    explain.role.bearer: bearer
    explain.role.source: source
    explain.role.other: other creature
    explain.role.target: target
    explain.role.reached: target
    explain.role.spawned: new monster
    explain.role.subject: {noun: creature, the: that creature}
    explain.role.each: {noun: creature, the: that creature}
    explain.role.occupant: occupant
    explain.role.walker: creature
    explain.role.user: user
    explain.role.nobody: {noun: nobody, the: nobody}
    explain.role.hero: hero
    explain.role.level: level
    explain.role.run: run
    explain.role.item: item
    explain.role.this_item: {noun: item, the: this item}
    explain.role.an_item: {noun: item, the: an item}
    explain.role.in_attack: &victim victim
    explain.role.in_deal_damage: *victim
    explain.role.in_kill: *victim
    explain.role.in_attacked: &attacker attacker
    explain.role.in_take_damage: *attacker
    explain.role.in_death: *attacker
    explain.role.in_give_effect: &receiver receiver
    explain.role.in_give_heal: *receiver
    explain.role.in_cast: target
    explain.role.in_gain_effect: &giver giver
    explain.role.in_lose_effect: *giver
    explain.role.in_repeat: *giver
    explain.role.in_end: *giver
    explain.role.in_heal: healer
    explain.role.in_see: {noun: creature, the: that creature}

    # What each event is called.
    explain.event.turn: {noun: action, the: the turn's action}
    explain.event.attack: blow
    explain.event.damage: damage
    explain.event.healing: healing
    explain.event.death: death
    explain.event.move: move
    explain.event.cast: ability
    explain.event.itemuse: use of the item
    explain.event.handling: attempt
    explain.event.sighting: sighting
    explain.event.progress: event
    explain.event.dose: new effect
    explain.event.ending: effect that ended
    explain.event.that: {noun: effect, the: that effect}

    # Triggers.
    explain.when.on_apply: when it takes hold
    explain.when.before_repeat: just before another dose joins it
    explain.when.on_repeat: after another dose joins it
    explain.when.on_turn: each turn
    explain.when.on_expire: when its time runs out
    explain.when.on_end: when it ends, for any reason
    explain.when.before_act: "just before {name} acts"
    explain.when.on_turn_end: "at the end of {name:genitive}'s turn"
    explain.when.before_attack: "just before {name} strikes"
    explain.when.on_attack: "after {name} strikes"
    explain.when.before_attacked: "just before {name} is attacked"
    explain.when.on_attacked: "after {name} is attacked"
    explain.when.before_deal_damage: "just before {name} deals damage"
    explain.when.on_deal_damage: "after {name} deals damage"
    explain.when.before_take_damage: "just before {name} takes damage"
    explain.when.on_take_damage: "after {name} takes damage"
    explain.when.before_give_heal: "just before {name} heals someone"
    explain.when.on_give_heal: "after {name} heals someone"
    explain.when.before_heal: "just before {name} is healed"
    explain.when.on_heal: "after {name} is healed"
    explain.when.before_move: "just before {name} moves"
    explain.when.on_move: "after {name} moves"
    explain.when.before_cast: "just before {name} uses an ability"
    explain.when.on_cast: "after {name} uses an ability"
    explain.when.before_targeted: "just before an ability is used on {name:object}"
    explain.when.on_targeted: "after an ability is used on {name:object}"
    explain.when.before_use_item: "just before {name} uses an item"
    explain.when.on_use_item: "after {name} uses an item"
    explain.when.before_equip: "just before {name} puts on {what:object}"
    explain.when.on_equip: "after {name} puts on {what:object}"
    explain.when.before_unequip: "just before {name} takes off {what:object}"
    explain.when.on_unequip: "after {name} takes off {what:object}"
    explain.when.before_pick_up: "just before {name} picks up {what:object}"
    explain.when.on_pick_up: "after {name} picks up {what:object}"
    explain.when.before_drop: "just before {name} drops, throws or sells {what:object}"
    explain.when.on_drop: "after {name} drops, throws or sells {what:object}"
    explain.when.before_give_effect: "just before {name} gives someone an effect"
    explain.when.on_give_effect: "after {name} gives someone an effect"
    explain.when.before_gain_effect: "just before {name} gains another effect"
    explain.when.on_gain_effect: "after {name} gains another effect"
    explain.when.on_lose_effect: "after {name} loses another effect"
    explain.when.before_kill: "just before {name} kills"
    explain.when.on_kill: "after {name} kills"
    explain.when.before_death: "just before {name} dies"
    explain.when.on_death: "when {name} dies"
    explain.when.on_see: "when {name} catches sight of a creature"
    explain.when.on_run_start: when the run begins
    explain.when.on_enter_level: when the hero comes to a level
    explain.when.on_leave_level: just before the hero leaves a level
    explain.when.on_level_up: when the hero gains an experience level
    explain.watch: "it watches {who}"

    # What any action can have beside its verb.
    explain.option.if: "if {what}"
    explain.option.else: otherwise
    explain.option.chance: "with a chance of {n}%"
    explain.option.times: {one: once, other: "{n} times over"}
    explain.option.each_effect: "for each matching effect on {name:dative} ({what})"
    explain.option.every_effect: "for each effect on {name:dative}"
    explain.option.each_item: "for {what} that {name} has"
    explain.option.each_item.worn: "for {what} that {name} wears"
    explain.option.each_item.carried: "for {what} in {name:genitive}'s pack"
    explain.option.each_item.ground: "for {what} on the ground {place}"
    explain.items.every: each item
    explain.items.first: {one: the first item, other: "the first {n} items"}
    explain.items.random: {one: a random item, other: "up to {n} random items"}
    explain.items.of_kind: "{rest} of the kind {what}"
    explain.items.unknown: "{rest} not yet identified"
    explain.items.except: "{rest} (except the kind {what})"
    explain.option.to: "for {what}"
    explain.area.others: each other creature
    explain.area.everyone: each creature
    explain.area.enemies: each enemy
    explain.area.allies: each ally
    explain.area.own_side: each creature of the same side
    explain.area.cells: each cell
    explain.area.level: "{who} on the level"
    explain.area.level_in_sight: "{who} with no wall between it and {name:object}"
    explain.area.at_cell: "{who} at column {x}, row {y}"
    explain.area.one_cell: the cell
    explain.area.around_cell:
      one: "{who} within {n} cell of column {x}, row {y}"
      other: "{who} within {n} cells of column {x}, row {y}"
    explain.area.within:
      one: "{who} within {n} cell of {name:dative}"
      other: "{who} within {n} cells of {name:dative}"
    explain.area.in_sight: "{rest} with no wall between"
    explain.area.at_most: "{rest}, {n} at most"
    explain.area.order.nearest: "{rest}, nearest first"
    explain.area.order.weakest: "{rest}, weakest first"
    explain.area.order.random: "{rest}, at random"

    # Verbs, and their keys.
    explain.does.damage: "{name} loses {n} HP"
    explain.does.damage.tags: "{rest} to damage of the kind {what}"
    explain.does.damage.from: &from "{rest}, credited to {what:dative}"
    explain.does.heal: "{name} regains {n} HP"
    explain.does.heal.from: *from
    explain.does.kill: "{name} dies"
    explain.does.attack: "{bearer} strikes at {name:object}"
    explain.does.attack.damage_bonus: "{rest}, with {n} added to the damage"
    explain.does.attack.hit_bonus: "{rest}, with {n} added to the chance to hit"
    explain.does.attack.tags: "{rest}, and the blow counts as {what}"
    explain.does.blood: "{name} spills {n} blood"
    explain.does.apply: "{name} gains {what}"
    explain.does.apply.turns: {one: "{rest} for {n} turn", other: "{rest} for {n} turns"}
    explain.does.apply.turns.forever: "{rest} for good"
    explain.does.apply.power: "{rest} with power {n}"
    explain.does.apply.stacks: {one: "{rest} ({n} stack)", other: "{rest} ({n} stacks)"}
    explain.does.apply.variables: "{rest}, with {what}"
    explain.does.apply.skip_immunity: "{rest}, despite any immunity"
    explain.does.apply.from: *from
    explain.does.remove: "{name} loses {what}"
    explain.does.remove.at_most: "{rest}, oldest first and {n} at most"
    explain.does.remove.this: this effect ends
    explain.does.remove.that: that effect ends
    explain.does.push: {one: "{name} is pushed {n} cell", other: "{name} is pushed {n} cells"}
    explain.does.push.away_from: "{rest} away from {what:dative}"
    explain.does.push.dx: "{rest}, heading {n} east"
    explain.does.push.dy: "{rest}, heading {n} south"
    explain.does.push.onward: "{rest} further the same way"
    explain.does.push.pull:
      one: "{name} is pulled {n} cell towards {what:dative}"
      other: "{name} is pulled {n} cells towards {what:dative}"
    explain.does.teleport: "{name} is teleported"
    explain.does.teleport.radius: "{rest} to a random cell within {n}"
    explain.does.teleport.around: "{rest} of {what:object}"
    explain.does.teleport.x: "{rest}, at column {n}"
    explain.does.teleport.y: "{rest} and row {n}"
    explain.does.fall: "{name} falls to the level below"
    explain.does.clean: "the blood {place} is gone"
    explain.does.spawn: "{what:a} appears by {name:dative}"
    explain.does.spawn.side: "{rest}, on the side of {what:genitive}"
    explain.does.spawn.effects: "{rest}, with {what}"
    explain.does.ground.add: "{what} appears {place}"
    explain.does.ground.remove: "the ground {place} is cleared of {what}"
    explain.does.ground.amount: "{rest}, in an amount of {n}"
    explain.does.shoot: "a shot ({what}) flies at {name:object}"
    explain.does.shoot.stopped_by.enemies: "{rest}, unless an enemy is in the way"
    explain.does.shoot.stopped_by.others: "{rest}, unless anyone is in the way"
    explain.does.shoot.stopped_by.nobody: "{rest}, past anyone in the way"
    explain.does.move: a pull through the air
    explain.does.move.items: "{rest} takes {what} from the cell of {name:genitive}"
    explain.does.move.creature: "{rest} takes {what:object}"
    explain.does.move.destination: "{rest} to {what:dative}"
    explain.does.move.delay: {one: "{rest} after {n} turn", other: "{rest} after {n} turns"}
    explain.does.say: a message is shown
    explain.does.cancel: "{what} is prevented"
    explain.does.cancel.lose_turn: "{rest}, and the turn is lost"
    explain.does.cancel.keep_turn: "{rest}, but the turn is kept"
    explain.does.redirect: "{event} goes to {what:object} instead"
    explain.does.give: "{name} gets {what:a_object}"
    explain.does.give.count: "{name} gets {n} {what:counted}"
    explain.does.give.random: {one: "{name} gets a random item of the kind {what}", other: "{name} gets {n} of a random item of the kind {what}"}
    explain.does.give.upgrade: "{rest} with upgrade level {n}"
    explain.does.give.on_cell: "{rest}; if nobody is there, it is left on the ground"
    explain.does.give.ability: "{name} learns the ability {what}"
    explain.does.take: "{name} loses {what} from the pack"
    explain.does.take.count: {one: an item, other: "{n} items"}
    explain.does.take.give_to: "{rest}, and {what} gets the loot"
    explain.does.take.give_to.ground: "{rest}, and what is lost falls to the ground"
    explain.does.take.item: "{item} is destroyed"
    explain.does.take.item.give_to: "{item} goes to {what:dative}"
    explain.does.take.item.give_to.ground: "{item} falls to the ground"
    explain.does.take.item.count: "{rest} (of a stack, {n} at most)"
    explain.does.take.ability: "{name} loses the ability {what}"
    explain.does.activate.on_use: "{item} acts on {name:object} as if it were used, at no cost"
    explain.does.activate.on_throw: "{item} acts on {name:object} as if it were thrown, at no cost"
    explain.does.identify: "{item} is identified"
    explain.does.affix: "{name} gains a random affix"
    explain.does.affix.pool: "{rest} ({what})"
    explain.does.mind.state.asleep: "{name} falls asleep"
    explain.does.mind.state.wandering: "{name} forgets any foe and wanders about"
    explain.does.mind.state.hunting: "{name} starts to hunt"
    explain.does.mind.state.waiting: "{name} stays put until a foe appears"
    explain.does.mind.foe: "{rest} {what:object}"
    explain.does.quest.begins: "the quest {what} begins"
    explain.does.quest.moves: "the quest {what} moves on"
    explain.does.quest.done: "the quest {what} is done"
    explain.does.quest.failed: "the quest {what} fails"
    explain.does.vanish: "{name} vanishes for good, leaving no loot or experience"
    explain.does.become: "{name} turns into {what}"
    explain.does.become.original: its original form
    explain.does.become.back: "{name} returns to its original form"
    explain.does.reveal: "{cell} is shown on the hero's map"
    explain.does.end_run.outcome.victory: the run is won
    explain.does.end_run.outcome.death: the run is lost
    explain.does.tile.floor: "{cell} becomes open floor"
    explain.does.tile.wall: "{cell} becomes a wall"
    explain.does.tile.door: "{cell} becomes a door"
    explain.does.delay: "{name:genitive}'s next turn comes later by {n}% of a turn"
    explain.does.delay.sooner: "{name:genitive}'s next turn comes sooner by {n}% of a turn"
    explain.does.delay.either: "{rest}, or sooner if that is below 0"

    # Changes to a number, by a modifier or by `set`. `{what}` is one of `changed`.
    explain.change.raise: "{what} rises by {n}"
    explain.change.lower: "{what} falls by {n}"
    explain.change.raise.min: "{what} rises by {n}, to {limit} at most"
    explain.change.lower.max: "{what} falls by {n}, but not below {limit}"
    explain.change.add: "{what} changes by {n}"
    explain.change.strongest: "{rest}; of such changes, only the best and the worst count"
    explain.change.multiply: "{what} is multiplied by {n}"
    explain.change.divide: "{what} is divided by {n}"
    explain.change.set: "{what} becomes {n}"
    explain.change.floor: "{what} is at least {n}"
    explain.change.cap: "{what} is at most {n}"
    explain.change.of_a_turn: "{n}% of a turn"
    explain.change.faster: "{rest}, which is faster"
    explain.change.slower: "{rest}, which is slower"
    explain.changed.stat.strength: strength
    explain.changed.stat.defense: defense
    explain.changed.stat.agility: agility
    explain.changed.stat.accuracy: accuracy
    explain.changed.stat.dodge: dodge
    explain.changed.stat.critical: the chance of a critical hit
    explain.changed.stat.weapon: weapon damage
    explain.changed.stat.speed: speed
    explain.changed.stat.sight: sight
    explain.changed.stat.own_light: range of sight in the dark
    explain.changed.stat.move_time: time for a step
    explain.changed.stat.attack_time: time for a blow
    explain.changed.stat.cast_time: time to use an ability
    explain.changed.stat.item_time: time to use an item
    explain.changed.stat.stealth: stealth
    explain.changed.stat.max_hp: maximum HP
    explain.changed.stat.max_mana: maximum mana
    explain.changed.hp: HP
    explain.changed.mana: mana
    explain.changed.gold: gold
    explain.changed.experience: experience
    explain.changed.xp_level: experience level
    explain.changed.value_of: "value of {what} in {effect}"
    explain.changed.item.count: count
    explain.changed.item.upgrade: upgrade level
    explain.changed.item.base_upgrade: own upgrade level
    explain.changed.item.charges: number of charges
    explain.changed.item.max_charges: maximum of charges
    explain.changed.upgrades: "the upgrade level of each of {name:genitive}'s items"
    explain.changed.base: "base {what}"
    explain.changed.cooldown: "waiting time for {what}"
    explain.changed.turns: the number of turns left
    explain.changed.power: the power
    explain.changed.stacks: the number of stacks
    explain.changed.attack.hit_bonus: the bonus to hit
    explain.changed.attack.critical_bonus: the bonus to criticals
    explain.changed.attack.damage_bonus: the blow's extra damage
    explain.changed.damage.amount: the damage
    explain.changed.healing.amount: the healing
    explain.changed.move.dx: the step east
    explain.changed.move.dy: the step south
    explain.changed.cast.mana: the mana cost
    explain.changed.cast.cooldown: the ability's waiting time

    # What holds while an effect lasts.
    explain.while: "while {what}"
    explain.not_now: "{rest} (not at present)"
    explain.flag.cannot_act: "{name} loses every turn"
    explain.flag.cannot_move: "{name} can't walk"
    explain.flag.cannot_attack: "{name} can't strike"
    explain.flag.cannot_cast: "{name} can't use abilities"
    explain.flag.cannot_use_items: "{name} can't use items"
    explain.flag.fleeing: "{name} shrinks from whoever caused this"
    explain.flag.flying: "{name} flies, out of the ground's reach"
    explain.flag.unseen: "{name} is seen only from the next cell"
    explain.flag.sees_unseen: "{name} sees hidden creatures"
    explain.flag.hallucinating: "{name} sees monsters and items as random others"
    explain.flag.no_recovery: "{name} regains no HP by resting"
    explain.flag.dripping: "{name} leaves a trail of blood"
    explain.limit.of: "limits of {what}"
    explain.limit.unseen: "it doesn't hide from a foe in the next cell"
    explain.limit.unseen_or_seer: "it doesn't hide from a foe in the next cell, or from one that sees hidden creatures"
    explain.limit.flying: "flying is no help against {what}"
    explain.limit.defense: "defense counts only against blows, so other damage gets through"
    explain.limit.dodge: "only blows can be dodged"
    explain.limit.immune: "its immunity doesn't end an effect that has already taken hold"
    explain.side.source: "{name} fights for whoever caused this"
    explain.side.nobody: "{name} has no allies"
    explain.side.hero: "{name} fights for the hero"
    explain.side.named: "{name} is on the side {what}"
    explain.immune: "{name} is immune to {what}"
    explain.cancels: "each dose ends {what}"
    explain.pauses: "among the other effects, it pauses {what}"
    explain.converts: "a dose of {what} turns into {to}"
    explain.resist.less: "{name} takes {n}% less damage"
    explain.resist.more: "{name} takes {n}% more damage"
    explain.resist.from: "{rest} of the kind {what}"
    explain.aura: "{who} has {what}"
    explain.abilities:
      one: "{name} has the ability {what}"
      other: "{name} has the abilities {what}"
    explain.senses: "even without seeing it, {name} senses {who}"
    explain.senses.if: "{rest}, if {what}"
    explain.senses.within:
      one: "each creature within {n} cell"
      other: "each creature within {n} cells"
    explain.looks_like: "{name} looks like {what:a}"
    explain.class.runs: "Python code runs ({what}), which can't be put into words"
    explain.class.for_now: "as things stand, {rest}"
    explain.class.modifies: "Python code ({what}) decides how it changes stats"

    # An effect's course, its repeats and its cures.
    explain.course.lasts:
      one: "it lasts {n} turn, unless a dose says otherwise"
      other: "it lasts {n} turns, unless a dose says otherwise"
    explain.course.left: {one: "{n} turn is left", other: "{n} turns are left"}
    explain.course.forever: it has no time limit
    explain.course.in_aura: "it lasts while {name} stays in the aura that gives it"
    explain.course.starts: "it starts with {what}"
    explain.course.now: "at present: {what}"
    explain.course.tags: "it counts as {what}"
    explain.course.only_if: "it takes hold only if {what}"
    explain.course.hold_timer: "its time stands still while {what}"
    explain.course.lose_stack_every:
      one: a stack falls off each turn
      other: "a stack falls off every {n} turns"
    explain.course.early: it acts before ordinary effects
    explain.course.late: it acts after ordinary effects
    explain.course.hidden: it shows no label
    explain.course.label: "its label shows {n}"
    explain.course.grades: "its grade goes by {what}: {all}"
    explain.course.grade: "{rank} {what} up to {n}"
    explain.course.last_grade: "{rank} {what} above that"
    explain.course.own_item: on an item, it reacts only when that same item is handled
    explain.course.affix: "it can come as a lasting affix on {what}"
    explain.course.affix.found:
      one: "it does so at depth {what}"
      other: "it does so at depths {what}"
    explain.course.affix.excludes: "as an affix, it excludes {what}"
    explain.course.affix.unknown: as an affix, it stays hidden until its item is used or identified
    explain.stacking.refresh: the longer time and the greater power are kept
    explain.stacking.stack: the stacks add up, and the longer time and the greater power are kept
    explain.stacking.extend: the turns add up, and the greater power is kept
    explain.stacking.replace: the new dose takes the place of the old
    explain.stacking.custom: the new dose changes nothing by itself
    explain.stacking.ignore: another dose does nothing while it lasts
    explain.stacking.separate: each dose is a copy of its own
    explain.repeat.per_source: a dose from someone else is a copy of its own
    explain.repeat.per_value: "a dose with another value of {what} is a copy of its own"
    explain.repeat.max_stacks:
      one: "it can have {n} stack at most"
      other: "it can have {n} stacks at most"
    explain.repeat.max_turns:
      one: "it can have {n} turn at most"
      other: "it can have {n} turns at most"
    explain.repeat.max_copies:
      one: "there can be {n} copy at most"
      other: "there can be {n} copies at most"
    explain.repeat.stun_guard: it can't take hold on one who has just lost a turn to a stun
    explain.repeat.long_stun_guard: "after a turn lost to a stun, it can't take hold for {n} turns"
    explain.cure.item: "items: {what}"
    explain.cure.ability: "abilities: {what}"
    explain.cure.monsters: "abilities that only monsters have: {what}"
    explain.cure.terrain: "ground: {what}"
    explain.cure.fx: "effects: {what}"
    explain.cure.at_times: "{what} (not always)"
    explain.cure.none: no item, ability, ground or other effect

    # Items, abilities and the ground.
    explain.item.worn: while it is worn
    explain.item.on_use: when it is used
    explain.item.on_hit: after a blow hits
    explain.item.on_throw: "when it is thrown (range {n})"
    explain.item.on_use_at_cell: "when it is used on a cell (range {n})"
    explain.item.carried: while it is in the pack
    explain.item.worn_or_carried: while it is worn or in the pack
    explain.item.unworn: "it has {what}, which does nothing on an item that isn't worn"
    explain.item.effect: "it gives {what}"
    explain.item.effect.turns: {one: "{rest} for {n} more turn", other: "{rest} for {n} more turns"}
    explain.item.each_upgrade: with each upgrade level
    explain.item.upgrade: "its upgrade level is {n}"
    explain.item.upgrade.counts_as: "{rest}, but effects make it count as {n}"
    explain.item.charges: {one: "it holds {n} charge", other: "it holds {n} charges"}
    explain.item.charges.left: "charges left: {n} of {most}"
    explain.item.charges.spent: "{rest}, and each use spends one"
    explain.item.recharge:
      one: it regains a charge each turn
      other: "it regains a charge every {n} turns"
    explain.item.price: "it is worth {n} gold"
    explain.ability.aimed: "when it is used (range {n})"
    explain.ability.only_if: "it can be used only if {what}"
    explain.ground.title: "{what} (ground)"
    explain.ground.on_enter: "when a creature enters {what}"
    explain.ground.on_turn: "when a creature starts a turn on {what}"
    explain.ground.with: "on a cell with {what}"
    explain.ground.beside: "on or beside a cell with {what}"
    explain.ground.chance: "with a chance of {n}% in each round"
    explain.ground.becomes: "{what} turns into {to}"
    explain.ground.vanishes: "{what} vanishes"
    explain.ground.blocks_movement: it stops creatures and shots, as a wall does
    explain.ground.key: "it is a lock, and opening it uses up the key {what}"
    explain.ground.lever: "it is a lock, which opens at a step on {what}"
    explain.ground.blocks_sight: it hides what is behind it, and whoever is in it
    explain.ground.washes: it washes blood away, and stops a scent
    explain.ground.reaches_flyers: it reaches flying creatures too
    explain.ground.drifts: it spreads to the cells beside it
    explain.ground.fades: "its amount falls by {n} in each round"
    explain.ground.leaves: "{rest}, and at the end {what} is left"
    explain.ground.light:
      one: "it lights everything within {n} cell"
      other: "it lights everything within {n} cells"

    # Formulas. A condition always follows "if" or "while".
    explain.compare.equal: "{a} is {b}"
    explain.compare.unequal: "{a} isn't {b}"
    explain.compare.below: "{a} is below {b}"
    explain.compare.above: "{a} is above {b}"
    explain.compare.at_most: "{a} is at most {b}"
    explain.compare.at_least: "{a} is at least {b}"
    explain.function.if: "{b} if {a}, or else {c}"
    explain.function.min: "the least of {all}"
    explain.function.max: "the greatest of {all}"
    explain.function.clamp: "{a}, kept from {b} to {c}"
    explain.function.abs: "{a} without its sign"
    explain.function.sign: "the sign of {a}"
    explain.function.floor: "{a}, rounded down"
    explain.function.ceil: "{a}, rounded up"
    explain.function.round: "{a}, rounded"
    explain.function.trunc: "{a}, rounded towards 0"
    explain.function.sqrt: "the square root of {a}"
    explain.function.pow: "{a} to the power of {b}"
    explain.function.pi: pi
    explain.function.sin: "the sine of {a}°"
    explain.function.cos: "the cosine of {a}°"
    explain.function.tan: "the tangent of {a}°"
    explain.function.atan2: "the angle of the point ({b}; {a})"
    explain.function.rand: "a random number from {a} to {b}"
    explain.function.roll: "{a} to {b}"
    explain.function.remainder: "the remainder of {a} divided by {b}"
    explain.is.chance: "a chance of {what}% comes up"
    explain.not.chance: "a chance of {what}% fails"
    explain.term.turns: turns left
    explain.term.power: power
    explain.term.stacks: stacks
    explain.term.age: turns so far
    explain.term.grade: grade
    explain.term.forever: for ever
    explain.term.depth: depth
    explain.term.explored: cells explored
    explain.term.amount: the amount here
    explain.term.result: the last result
    explain.is.result: that worked
    explain.not.result: that failed
    explain.term.copies.count: the number of copies
    explain.term.copies.index: this copy's place by age
    explain.term.copies.total: "{what} over all copies"
    explain.term.copies.highest: "the highest {what} of any copy"
    explain.term.copies.lowest: "the lowest {what} of any copy"
    explain.term.hp: HP
    explain.term.mana: mana
    explain.term.gold: gold
    explain.term.experience: experience
    explain.term.xp_level: experience level
    explain.term.value_of: "{what} in {effect}"
    explain.term.carries: "number of {what} items"
    explain.term.carries.any: number of items
    explain.term.wears: "number of {what} items worn"
    explain.term.wears.any: number of items worn
    explain.term.base: "base {what}"
    explain.term.cooldown: "waiting time for {what}"
    explain.term.count: "number of {what} effects"
    explain.term.stacks_of: "stacks of {what}"
    explain.term.turns_of: "turns of {what}"
    explain.term.power_of: "power of {what}"
    explain.term.resistance: "resistance to {what}"
    explain.term.distance: "distance to {what:dative}"
    explain.term.distance.between: "the distance from {name:dative} to {what:dative}"
    explain.term.x: column
    explain.term.y: row
    explain.term.stands_on: "amount of {what} underfoot"
    explain.term.enemies_within: "number of enemies within {what}"
    explain.term.allies_within: "number of allies within {what}"
    explain.term.blood_within: "cells of fresh blood within {what}"
    explain.is.blood_within: "there is fresh blood within {what} of {name:object}"
    explain.not.blood_within: "there is no fresh blood within {what} of {name:object}"
    explain.is.stands_on: "{name} stands on {what}"
    explain.not.stands_on: "{name} doesn't stand on {what}"
    explain.is.exists: "there is {name:a}"
    explain.not.exists: "there is no {name:noun}"
    explain.is.alive: "{name} is alive"
    explain.not.alive: "{name} isn't alive"
    explain.is.wounded: "{name} is heavily wounded"
    explain.not.wounded: "{name} isn't heavily wounded"
    explain.is.has: "{name} is affected by {what}"
    explain.not.has: "{name} isn't affected by {what}"
    explain.is.has_kind: "{name} has something of the kind {what}"
    explain.not.has_kind: "{name} has nothing of the kind {what}"
    explain.is.has_trait: "{name} has the tag {what}"
    explain.not.has_trait: "{name} lacks the tag {what}"
    explain.is.tagged: "{name} counts as {what}"
    explain.not.tagged: "{name} doesn't count as {what}"
    explain.is.immune: "{name} is immune to {what}"
    explain.not.immune: "{name} isn't immune to {what}"
    explain.is.is: "{name} is {what}"
    explain.not.is: "{name} isn't {what}"
    explain.is.ally_of: "{name} is on the side of {what:dative}"
    explain.not.ally_of: "{name} isn't on the side of {what:dative}"
    explain.is.carries: "{name} has an item of the kind {what}"
    explain.not.carries: "{name} has no item of the kind {what}"
    explain.is.carries.any: "{name} has any item"
    explain.not.carries.any: "{name} has no item"
    explain.is.wears: "{name} wears an item of the kind {what}"
    explain.not.wears: "{name} wears no item of the kind {what}"
    explain.is.wears.any: "{name} wears any gear"
    explain.not.wears.any: "{name} wears no gear"
    explain.is.side: "{name} is on the side {what}"
    explain.not.side: "{name} isn't on the side {what}"
    explain.is.sees: "{name} sees {what:object}"
    explain.not.sees: "{name} doesn't see {what:object}"
    explain.is.mind.asleep: "{name} is asleep"
    explain.not.mind.asleep: "{name} isn't asleep"
    explain.is.mind.wandering: "{name} is wandering"
    explain.not.mind.wandering: "{name} isn't wandering"
    explain.is.mind.hunting: "{name} is hunting"
    explain.not.mind.hunting: "{name} isn't hunting"
    explain.is.mind.waiting: "{name} is waiting"
    explain.not.mind.waiting: "{name} isn't waiting"
    explain.is.mind.fleeing: "{name} is running away"
    explain.not.mind.fleeing: "{name} isn't running away"
    explain.is.cannot_act: "{name} can't act"
    explain.not.cannot_act: "{name} can act"
    explain.is.cannot_move: "{name} can't walk"
    explain.not.cannot_move: "{name} can walk"
    explain.is.cannot_attack: "{name} can't strike"
    explain.not.cannot_attack: "{name} can strike"
    explain.is.cannot_cast: "{name} can't use abilities"
    explain.not.cannot_cast: "{name} can use abilities"
    explain.is.cannot_use_items: "{name} can't use items"
    explain.not.cannot_use_items: "{name} can use items"
    explain.is.fleeing: "{name} is afraid"
    explain.not.fleeing: "{name} isn't afraid"
    explain.is.flying: "{name} is flying"
    explain.not.flying: "{name} isn't flying"
    explain.is.unseen: "{name} is hidden"
    explain.not.unseen: "{name} isn't hidden"
    explain.is.sees_unseen: "{name} sees hidden creatures"
    explain.not.sees_unseen: "{name} doesn't see hidden creatures"
    explain.is.hallucinating: "{name} is hallucinating"
    explain.not.hallucinating: "{name} isn't hallucinating"
    explain.is.no_recovery: "{name} can't recover by resting"
    explain.not.no_recovery: "{name} can recover by resting"
    explain.is.dripping: "{name} drips blood"
    explain.not.dripping: "{name} drips no blood"
    explain.is.ground.has: "the ground there has {what}"
    explain.not.ground.has: "the ground there has no {what}"
    explain.term.ground.amount: "the amount of {what} there"
    explain.is.ground.blood: there is fresh blood there
    explain.not.ground.blood: there is no fresh blood there
    explain.is.ground.wall: there is a wall there
    explain.not.ground.wall: there is no wall there
    explain.term.ground.items: the number of items there
    explain.is.ground.items: an item lies there
    explain.not.ground.items: no item lies there
    explain.term.ground.x: that cell's column
    explain.term.ground.y: that cell's row
    explain.term.item.count: count
    explain.term.item.upgrade: upgrade level
    explain.term.item.base_upgrade: own upgrade level
    explain.term.item.charges: charges
    explain.term.item.max_charges: maximum of charges
    explain.is.item.exists: there is such an item
    explain.not.item.exists: there is no such item
    explain.is.item.worn: "{name} is worn"
    explain.not.item.worn: "{name} isn't worn"
    explain.term.flight.travelled: cells flown
    explain.term.flight.creatures: creatures hit in flight
    explain.term.flight.objects: items hit in flight
    explain.term.flight.x: the shot's column
    explain.term.flight.y: the shot's row
    explain.term.flight.altitude: the shot's height
    explain.is.flight.flying: the shot is in the air
    explain.not.flight.flying: the shot has landed
    explain.term.attack.hit_bonus: the bonus to hit
    explain.term.attack.critical_bonus: the bonus to criticals
    explain.term.attack.damage_bonus: the blow's extra damage
    explain.term.attack.damage: the blow's damage
    explain.is.attack.hit: the blow hit
    explain.not.attack.hit: the blow missed
    explain.is.attack.critical: the blow was critical
    explain.not.attack.critical: the blow wasn't critical
    explain.term.damage.amount: the damage
    explain.term.healing.amount: the healing
    explain.term.move.dx: the step east
    explain.term.move.dy: the step south
    explain.is.move.forced: the move is forced
    explain.not.move.forced: the move is a chosen step
    explain.term.cast.mana: the mana cost
    explain.term.cast.cooldown: the ability's waiting time
    explain.is.cast.ranged: the ability is ranged
    explain.not.cast.ranged: the ability isn't ranged
    explain.is.ending.expired: its time ran out
    explain.not.ending.expired: it ended early
    explain.is.ending.died: its bearer is dead
    explain.not.ending.died: its bearer lives
    explain.term.ending.hp: HP before it ended
    explain.term.ending.max_hp: maximum HP before it ended

    # Tags that are the id of nothing.
    tag.any: anything
    tag.attack: attack
    tag.critical: critical
    tag.walk: step
    tag.push: push
    tag.teleport: teleport
    tag.swap: swap
    tag.stairs: stairs
    tag.fall: fall
    tag.monster: monster
    tag.harmful: harmful
    tag.helpful: helpful
    tag.damaging: lasting damage
    tag.fire: fire
    tag.cold: cold
    tag.edged: edged
    tag.blunt: blunt
    tag.mind: mind
    tag.undead: undead
    tag.asleep: asleep
    tag.unaware: unaware

    # The parts of a stat, and the keys of a list with pages.
    stat_part.base: base
    stat_part.wounds: heavy wounds
    stat_part.floor: lower limit
    browser.keys: "↑↓: choose  Esc: close"
    browser.tabs: "↑↓: choose  ←→: section  Esc: close"
    browser.more: "↓ Space: more"
