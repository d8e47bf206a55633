# Shots that chill, and that set a ship alight once its shield is low.
#     cruor duel hunter sniper --mod examples/arena/fire-and-frost.yaml --watch
# In the Arena a turn is one cycle, so 50 turns are a second.
game: arena

patch:
  projectiles:
    pulse:
      colour: cyan
      on_creature:
        - apply: rime
        - apply: flames
          if: target.hp <= 2

effects:
  rime:
    turns: 100
    stacking: stack
    max_stacks: 3
    tags: [harmful, cold]
    modifiers:
      speed: -25 * stacks

  flames:
    turns: 80
    stacking: ignore
    tags: [harmful, fire]
    cancels: [cold]
    on_turn:
      - damage: 1
        if: age % 40 == 39

text:
  en:
    fx.rime: rime
    fx.on.rime: "{name} ices up."
    fx.flames: flames
    fx.on.flames: "{name} catches fire."

tests:
  - name: each layer of rime takes a quarter of the speed
    steps:
      - apply: rime
      - apply: rime
      - expect: {speed: 50}
      - tick: 100
      - expect: {speed: 100}

  - name: flames melt the rime, and take a point every 40 cycles
    creature: {hp: 5}
    steps:
      - apply: rime
      - apply: flames
      - tick: 39
      - expect: {hp: 5, speed: 100}
      - tick: 41
      - expect: {hp: 3, effects: {}}
