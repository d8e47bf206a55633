# Talents that every class is offered. Some bring the item that begins a build.
effects:
  wand_lore:
    <<: &passive {hidden: true, turns: forever}
    variables: &wand_lore {gain: 1}
    upgrades: gain * item.has(wand)
    on_apply: [give: wand]

  ring_lore:
    <<: *passive
    variables: &ring_lore {gain: 1}
    upgrades: gain * item.has(ring)
    on_apply: [give: ring]

  fire_lore:
    <<: *passive
    variables: &fire_lore {bonus: 50, flasks: 2}
    on_apply:
      - give: {item: fire_flask, count: flasks}
    before_deal_damage:
      - set: {event.amount: event.amount * (1 + bonus / 100)}
        if: event.has(fire) and not other.is(bearer)

  forager:
    <<: *passive
    variables: {deepest: depth, <<: &forager {finds: 2}}
    on_enter_level:
      - if: depth > deepest
        do:
          - set: {deepest: depth}
          - {give: supply, times: finds}

  hardy:
    <<: *passive
    variables: &hardy {bonus: 50}
    before_heal:
      - set: {event.amount: event.amount * (1 + bonus / 100)}

talents:
  wand_lore: {tags: [common_talent], effects: [wand_lore], numbers: *wand_lore}
  ring_lore: {tags: [common_talent], effects: [ring_lore], numbers: *ring_lore}
  fire_lore: {tags: [common_talent], effects: [fire_lore], numbers: *fire_lore}
  forager: {tags: [common_talent], effects: [forager], numbers: *forager}
  hardy: {tags: [common_talent], effects: [hardy], numbers: *hardy}
