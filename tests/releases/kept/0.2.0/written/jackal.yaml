# Try it: cruor play --new --wizard --mod examples/brains/jackal.yaml
monsters:
  jackal:
    glyph: J
    colour: yellow
    hp: 12
    stats: {strength: 6, agility: 7}
    equipment: [fangs]
    abilities: [rend]
    smell: 10
    found: {1: 4}
    experience: 5
    brain: |
      # It shadows a healthy foe, and closes in on blood or when its patience ends.
      function shadow(gap)
        if distance(foe) < gap
          flee
        elsif distance(foe) > gap
          approach
        else
          wait
        end
      end

      if not foe.visible
        turns_watching = 0
        follow_trail
      elsif foe.has(bleed) or foe.wounded or turns_watching >= 6
        use(rend) or attack or approach
      else
        if turns_watching == 0 then say(jackal.watches) end
        turns_watching = turns_watching + 1
        shadow(3)
      end

text:
  en:
    monster.jackal: {noun: jackal, plural: jackals}
    jackal.watches: "{name} keeps its distance, and watches."
