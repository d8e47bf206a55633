# No monster can be kept frozen: once it thaws, it has a turn before it can freeze again.
# A boss has longer, by `unyielding` in bosses.yaml.
patch:
  effects:
    frozen:
      on_end:
        - {apply: thawed, if: not (is(hero) or has(unyielding))}

effects:
  thawed:
    turns: 3
    immune: [frozen]
    before_act: [remove: this]
