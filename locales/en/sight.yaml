game: roguelike

text:
  en:
    # A monster that the hero has never seen. It takes no article in any form.
    something: {noun: something, the: something, a: something}
    hero.unseen_kill: "Something dies out of sight (+{n} experience)."
    refused.hazard: "{name} might stray into danger ({terrain})."
    ask.hazard_beyond: "This step may end in: {terrain}."
