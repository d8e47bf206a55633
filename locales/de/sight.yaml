game: roguelike

text:
  de:
    # A monster that the hero has never seen. It takes no article in any form.
    something: {noun: etwas, gender: n, the: etwas, dative: etwas, genitive: von etwas, a: etwas, a_dative: etwas}
    hero.unseen_kill: "Etwas stirbt außer Sicht (+{n} Erfahrung)."
    refused.hazard: "{name} könnte in eine Gefahr geraten ({terrain})."
    ask.hazard_beyond: "Dieser Schritt kann hier enden: {terrain}."
