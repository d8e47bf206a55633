# yaml-language-server: $schema=cruor.schema.json

# What the player can be. With several classes, the title screen offers a choice.
classes:
  knight:                          # Its id: one word, which the rest of the game calls it by.
    name: Edda
    hp: 36
    # A blow deals strength + (0 to weapon) - the foe's defense.
    # Agility helps her to hit, and makes her harder to hit.
    stats: {strength: 4, agility: 5}
    equipment: [short_sword, leather_coat]   # These are in items.yaml.
    pack: {healing_potion: 1}
    abilities: [shield_bash]
    hp_every: 4                    # She recovers 1 HP in every 4 turns.
    experience: [15, 45, 100]      # What she needs for levels 2, 3 and 4.
    each_level: {max_hp: 5, strength: 1}
    choices: [[tough, nimble]]     # At each new level she takes one of these talents.

abilities:
  shield_bash:
    range: 1
    cooldown: 10                   # The turns until she can use it again.
    on_use:                        # A list of actions, aimed at the target.
      - damage: 3
      - apply: stun                # Cruor has stun, poison, burn and a few more effects.

talents:
  tough: {stats: {max_hp: 8}}
  nimble: {stats: {agility: 10}}

# Every text is optional: a thing with no name is called by its id.
# Add es, de or bg beside en. Put quotes round a text that holds { or a colon.
text:
  en:
    class.about.knight: Sturdy, and can stun a foe with her shield.
