game: arena
text:
  en:
    keys.arena.pause: "pause, or go on"
    keys.arena.step: "one cycle"
    keys.arena.slower: "watch more slowly"
    keys.arena.faster: "watch faster"
    keys.arena.restart: "begin this round again, with every variable at 0"
    keys.arena.opponent: "choose the opponent, and begin again"
    keys.arena.variables: "show the variables of A, of B, or of both"
    keys.arena.up: "scroll the variables up"
    keys.arena.down: "scroll the variables down"
    keys.arena.views: "show or hide the fields of view"
    keys.arena.help: "this page"
    rules.arena: |-
      Your script flies ship A. Open the file that is named under the field in an editor. Each time you save it, the ship takes it up. If it has a fault, the last good version keeps flying.
      A hit takes a point of shield, and a destroyed ship gives the other a point. The most points wins. The field wraps at its edges.
    arena.button.help: "keys"
    arena.button.pause: "pause"
    arena.button.step: "step"
    arena.button.slower: "slow"
    arena.button.faster: "fast"
    arena.button.restart: "restart"
    arena.button.opponent: "opponent"
    arena.button.variables: "vars"

    arena.edit: "Edit:"
    arena.cycle: "cycle {n}"
    arena.points: {one: "{n} point", other: "{n} points"}
    arena.shield: "shield"
    arena.gun: "gun"
    arena.variables: "Variables of {ships}"
    arena.fault: "Fault! The last good version flies."
    arena.warning: "It flies, with a warning:"

    arena.hit: "{other} hits {name}."
    arena.destroyed: "{name} is destroyed. A point to {other}!"
    arena.taken_up: "New script: {name}."
    fx.rift: rift
    fx.about.rift: "The ship leaps ahead, at several times its speed."
    fx.on.rift: "{name} enters a rift."
    fx.off.rift: "{name} leaves the rift."
    fx.rift_wait: wait after a rift
    fx.about.rift_wait: "The ship can neither fire nor rift."
    projectile.pulse: pulse

    end.title.defeat: Defeat
    end.title.draw: Draw
    arena.won: "{name} beats {other}, {n} to {m}."
    arena.drawn: "{name} and {other} draw, {n} to {m}."
    arena.unfinished: "So far: {name} {n}, {other} {m}."
    arena.aim: "Hits by {name}: {hits} of {n}"
    arena.length: {one: "Time: {time} ({n} cycle)", other: "Time: {time} ({n} cycles)"}

    arena.fallback: "{path}: warning: it has faults, so its last good version flies."
    arena.unremembered: "{path}: warning: a good version can't be remembered here: {reason}"
    arena.table.pilot: Pilot
    arena.table.wins: Wins
    arena.table.draws: Draws
    arena.table.losses: Losses
    arena.table.scored: Scored
    arena.table.conceded: Conceded
    arena.played: "Duels: {n}."
    arena.stopped: "It was stopped after {n} of {total} duels."
    arena.see_one: "To see one: {command}, with N from {first} to {last}."

    # Where another game has a class to choose, this one has an opponent.
    game.choice.arena: Opponent
    game.chosen.arena: "against {hero}"
    class.about.duck: "A sitting duck."
    class.about.drifter: "Wanders about, and fires when you cross its path."
    class.about.rookie: "Turns slowly towards you. Your script began as this."
    class.about.hunter: "Chases you, and aims straight at you."
    class.about.sniper: "Aims at where you are going to be."
    class.about.ace: "Leads its shots, and dodges yours."

    # The comments at the top of the player's first script.
    arena.starter.what: "This script flies ship A. It runs from top to bottom, 50 times a second. Change it and save it, and the ship takes it up at once."
    arena.starter.orders: "Orders: {names}"
    arena.starter.senses: "Senses: {names}"
    arena.starter.variables: "Any other name is a variable. It starts at 0, keeps its value, and is shown on the screen. A tutorial is in docs/playing/pilots.md."
