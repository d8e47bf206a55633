# It holds a monster's mind in one state. After MagicalSleep, in Shattered Pixel Dungeon. A sleeping
# hero doesn't heal here.
game: dungeon

effects:
  magical_sleep:
    turns: forever
    tags: [mind]
    on_apply: [mind: asleep]
    # A miss or the call of its pack would wake it, so it is put back to sleep in each turn.
    before_act: [mind: asleep, cancel: true]
    on_take_damage: [remove: this]

tests:
  - name: a hunting wolf sleeps until it is hurt
    class: barbarian
    creatures: {wolf: {monster: blood_wolf, mind: hunting}}
    map: |
      ######
      #@..w#
      ######
    steps:
      - {apply: magical_sleep, to: wolf}
      - wait: 30
      - {expect: {mind: asleep, at: [4, 1]}, of: wolf}
      - {damage: 1, to: wolf}
      - wait: 1
      - {expect: {mind: hunting, effects: {}}, of: wolf}
