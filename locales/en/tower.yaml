game: tower
text:
  en:
    tower.slime: {noun: slime}
    tower.how.tap: "{left} and {right} steer, and go on steering until {stop} stops you."
    tower.how.hold: "Hold {left} or {right} to steer."
    tower.how.ice: "{fire} shoots ice at the nearest enemy; a click, wherever you point. What you freeze, you can land on."
    tower.start: start
    tower.go_on: go on
    tower.again: play again
    tower.exit: exit
    tower.button.left: left
    tower.button.right: right
    tower.button.stop: stop
    tower.button.fire: ice
    tower.button.pause: pause
    tower.button.help: keys
    tower.best: "Best: {n}"
    tower.record: best
    tower.floor: "Floor {n}"
    tower.fast: fast, and fireproof
    tower.new_floor: "You reach floor {n}."
    tower.ledge: Nothing is in reach, so a ledge forms.

    tower.end.title: The lava has you
    tower.end.touch: "You touched {enemy:the}."
    tower.end.fall: You fell into the flames.
    tower.end.other: You melted away.
    tower.end.unfinished: You are still climbing.
    tower.end.height: "Height: {n}, on floor {floor}"

    platform.normal: {noun: platform}
    platform.unstable: {noun: unstable platform, a: an unstable platform}
    platform.lava: {noun: lava platform}
    platform.fire_slime: {noun: fire slime}
    projectile.ice_ball: ice ball
    stat.heat: heat
    stat.bounce: bounce
    stat.fire_rate: rate of fire

    fx.frozen: frozen
    fx.about.frozen: It is cold and still for good, and can be landed on.
    fx.immune: immune
    fx.about.immune: Fire can't harm you until this jump ends.
    fx.on.immune: Fire can't harm you until you land.
    fx.off.immune: Beware of fire again.

    keys.tower.left: steer left
    keys.tower.right: steer right
    keys.tower.stop: stop steering
    keys.tower.fire: start; shoot ice at the nearest enemy
    keys.tower.fire_up: shoot straight up
    keys.tower.fire_left: shoot up and left
    keys.tower.fire_right: shoot up and right
    keys.tower.fire_down: shoot straight down
    keys.tower.pause: pause
    keys.tower.help: these keys, and the rules
    rules.tower: |
      You bounce whenever you land. Climb, and don't fall off the bottom. In a terminal you go on steering until you turn or stop. A click shoots where you point.
      A platform with a number breaks after so many landings. One on dots slides along them. One marked ^ throws you higher; one marked ↑↑ so fast that fire can't harm you until you land.
      Lava (≈) and fire slimes kill at a touch, from any side. Ice freezes them for good, and then they are platforms.
