game: roguelike

text:
  es:
    # A monster that the hero has never seen. It takes no article in any form.
    something: {noun: algo, the: algo, a: algo}
    hero.unseen_kill: "Algo muere fuera de la vista (+{n} de experiencia)."
    refused.hazard: "{name} podría desviarse hacia un peligro ({terrain})."
    ask.hazard_beyond: "Este paso puede acabar en: {terrain}."
