# Play in sentences.
text:
  en:
    plain.unfit: "{game} can't be played with --plain, which is for roguelikes that are played in turns."
    plain.real_time: "{game} runs in real time, so it can't be played with --plain."
---
game: roguelike

text:
  en:
    # The words that can be typed, with commas between. The first of each is the one that is said.
    plain.word.north: north, n
    plain.word.north_east: northeast, ne, north east
    plain.word.east: east, e
    plain.word.south_east: southeast, se, south east
    plain.word.south: south, s
    plain.word.south_west: southwest, sw, south west
    plain.word.west: west, w
    plain.word.north_west: northwest, nw, north west
    plain.word.explore: explore
    plain.word.go: go, travel, walk, move
    plain.word.run: run
    plain.word.descend: down, descend, go down, >
    plain.word.ascend: up, ascend, go up, <
    plain.word.open: open, unlock
    plain.word.wait: wait, z
    plain.word.rest: rest
    plain.word.strike: attack, a, hit, strike, fight, kill
    plain.word.ability: cast, c, ability, abilities
    plain.word.again: fire, f, shoot
    plain.word.throw: throw, t
    plain.word.flee: flee
    plain.word.order: order
    plain.word.talk: talk, speak
    plain.word.pack: inventory, i, pack
    plain.word.pick_up: take, get, pick up
    plain.word.use: use, equip, wear, wield, put on, drink, read, eat, zap
    plain.word.unequip: remove, take off, unequip
    plain.word.drop: drop
    plain.word.buy: buy, shop, trade
    plain.word.sell: sell
    plain.word.talents: learn, talents
    plain.word.look: look, l
    plain.word.examine: examine, x
    plain.word.status: status, hp, health
    plain.word.exits: exits
    plain.word.places: places
    plain.word.odds: odds, forecast
    plain.word.effects: effects
    plain.word.sheet: sheet, character
    plain.word.quest: quests, goal
    plain.word.history: history, messages
    plain.word.encyclopedia: encyclopedia, book
    plain.word.help: help, h, ?
    plain.word.redo: again, g
    plain.word.repeat: repeat
    plain.word.more: more
    plain.word.cancel: cancel, back
    plain.word.verbose: verbose, brief
    plain.word.class: class
    plain.word.report: report
    plain.word.scores: scores
    plain.word.new: new
    plain.word.quit: quit, save, exit
    plain.word.wizard: wizard
    plain.no: "no, n"
    plain.yes: "yes, y"
    plain.all: all, everything
    # They tell creatures of one name apart. None is short for a direction.
    plain.letters: A B C D F G H J K L M P Q R T U V X Y Z
    plain.fillers: the, a, an, to, at, on, with, my, about

    plain.topic.moving: Moving
    plain.topic.fighting: Fighting
    plain.topic.items: Items and trade
    plain.topic.knowing: Finding out
    plain.topic.game: The game
    plain.help_intro: Type one command on each line. Commands and names can be shortened.
    plain.help_more: "For more, type help and a command or a heading, such as: help go."
    plain.help.north: "One step, and likewise in the other seven directions. A step into an enemy strikes it. With a number, go that far: north 3."
    plain.help.explore: Explore, and pick things up, until something happens.
    plain.help.go: "Go to a thing or to a bearing: go stairs, go door, go 2 north 5 east. With an enemy in sight it is one step."
    plain.help.run: "Go in a direction until the way changes: run east."
    plain.help.descend: Go to the stairs down or, on them, take them.
    plain.help.ascend: Go to the stairs up or, on them, take them.
    plain.help.open: Go to a lock, and open it with its key. Other doors open when you walk into them.
    plain.help.wait: "Wait a turn, or several: wait 5."
    plain.help.rest: Rest until recovered.
    plain.help.strike: Strike the last target or the nearest enemy, or step towards it. A name or a bearing chooses another.
    plain.help.ability: List the abilities. With a name, and perhaps a target, use one.
    plain.help.again: Use the last ranged ability again, on a target if you name one.
    plain.help.throw: Throw an item at a creature or a bearing.
    plain.help.flee: Try to dash away. A failure loses the turn.
    plain.help.order: Tell the allies in sight to wait or to follow.
    plain.help.talk: Go to someone who talks or trades, and speak.
    plain.help.pack: List what you carry and wear. With a name, offer what can be done with that item.
    plain.help.pick_up: Pick up what lies here. With a name, go to that item and pick it up.
    plain.help.use: Use or equip an item. One that is aimed also takes a target.
    plain.help.unequip: Take off an item.
    plain.help.drop: Drop an item.
    plain.help.buy: Beside a seller, list the wares, or buy one.
    plain.help.sell: Beside a seller, list the offers, or sell an item.
    plain.help.talents: Choose a talent, after a new level.
    plain.help.look: Tell all that is in view. With a name, a bearing or an option's number, tell about that.
    plain.help.examine: Tell all that is known of a creature, an item, an ability or an effect, by its name.
    plain.help.status: Tell your HP, effects and level.
    plain.help.exits: Tell the doors, the corridors, the free steps each way, and where the unexplored parts begin.
    plain.help.places: List the places that you know on this level. Choose one to go there.
    plain.help.odds: "Tell the odds of a blow and of fleeing. Before another command, tell its odds and don't do it: odds throw."
    plain.help.effects: Tell what the effects in sight do.
    plain.help.sheet: Read the character sheet.
    plain.help.quest: Tell what there is to do.
    plain.help.history: "Read the messages of the last 5 turns, or of more: history 20."
    plain.help.encyclopedia: List the effects, monsters, items and combinations. With a name, read that entry.
    plain.help.help: List the commands, or explain one.
    plain.help.redo: Give the last command again.
    plain.help.repeat: Say the last answer again.
    plain.help.more: Go on with a long list.
    plain.help.cancel: Leave a question unanswered. Any command that acts does so too.
    plain.help.verbose: Switch between hearing all that is in view after each move, and only the changes.
    plain.help.class: Choose another class, before the first move.
    plain.help.report: Tell the build, the route, the notable events and what has cost the most HP.
    plain.help.scores: Tell the best scores.
    plain.help.new: Play again, once the run is over.
    plain.help.quit: Save and leave. The end of the input does so too.
    plain.help.wizard: Open the wizard's menu. Further words answer its questions.

    # Beginning and ending.
    plain.welcome: "{game}. Type help for the commands."
    plain.class: Choose a class. Any command starts with the first.
    plain.class_is_fixed: The class can be chosen only before a run's first move.
    plain.playing: "You play {name}, {hero}."
    plain.resumed: The saved run goes on.
    plain.over: "The run is over. Type {report} for more, {new} to play again, or {quit}."
    plain.not_over: This run isn't over. To set it aside, start the game with --new.

    # Signs as words.
    plain.out_of: "{n} of {most}"
    plain.range: "{low} to {high}"
    plain.roughly: "about {n}"
    plain.count: "times {n}"
    plain.times: "{n} times: {what}"
    plain.quoted: "'{word}'"

    # What is where.
    plain.here: here
    plain.door: closed door
    plain.open_door: open door
    plain.corridor: corridor
    plain.unexplored: unexplored
    plain.unexplored_blood: unexplored with blood
    plain.seen: "In view: {what}."
    plain.sensed: "Sensed: {what}."
    plain.exits: "Exits: {what}."
    plain.free: "Free steps: {ways}."
    plain.shut_in: No way is free.
    plain.open: "Free: {ways}."
    plain.blocked: "Not free: {ways}."
    plain.all_open: Free on all sides.
    plain.hazard: "Danger, {terrain}: {ways}."
    plain.hazard_but: "Danger, {terrain}: every way but {ways}."
    plain.out_of_sight: "Out of sight: {what}."
    plain.moved: "Moved {way}."
    plain.nothing_new: Nothing new.
    plain.hero_outlook: "Warning for {name}."
    plain.lasts: {one: "{what}, {n} turn", other: "{what}, {n} turns"}
    plain.experience: "experience {n}"
    plain.where: "{level}, depth {depth}, turn {n}."
    plain.no_quest: No goal is set.
    plain.flee: "Chance to flee: {n}%."
    plain.no_odds: That has no odds to tell.
    plain.choose_talent: "Type {talents} to choose the talent."
    plain.verbose: All that is in view is told after each move.
    plain.brief: Only changes are told.

    # Questions.
    plain.how_to_answer: "Answer with a number or a name. {look} and a number tells more."
    plain.which: Which one?
    plain.whom: Which enemy?
    plain.whither: Go where?
    plain.places: Known places.
    plain.no_places: No place is known on this level yet.
    plain.aim: At whom, or at which bearing?
    plain.aim_at_cell: "At which bearing? The range is {n}."
    plain.take_off: Take off what?
    plain.impossible: "{what}, not possible now"
    plain.more: "There are {n} more. Type {more}, or a name."
    plain.no_more: There is no more.
    plain.cancelled: Cancelled.

    # Refusals.
    plain.not_understood: "That is no command. {help} lists them."
    plain.did_you_mean: "'{words}' is no command. Did you mean '{verb}'?"
    plain.which_verb: "Which command? {verbs}."
    plain.no_question: No question is waiting for a number.
    plain.no_such: "Nothing here fits '{words}'."
    plain.extra: "Nothing was done, because '{words}' has no meaning there."
    plain.too_long: "A command can have {n} characters at most."
    plain.needs_number: "That takes a number from 1 to {n}."
    plain.reach: "Aim from 1 to {n} steps away."
    plain.no_enemy_there: No enemy is in sight there.
    plain.nothing_worn: Nothing is equipped.
    plain.no_seller: "No seller is beside you. {talk} goes to one."
    plain.no_talker: Nobody is known here who talks or trades.
    plain.no_lock: No lock is known here. Other doors open when you walk into them.
    plain.no_answer: Nobody answers.
    plain.nothing_to_redo: No command has been given yet.

    # These take the place of texts that speak of keys.
    plain.way_out.hazard_ahead: "Type a direction to step into it, or else {throw} or {wait}."
    plain.way_out.hazard: "To take the risk, type a direction. {wait} waits."
    plain.way_out.needs_creature: Name a creature as the target.
    plain.way_out.too_dear: "{sell} sells your things."
