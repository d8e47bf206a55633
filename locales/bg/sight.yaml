game: roguelike

text:
  bg:
    # A monster that the hero has never seen. It takes no article in any form.
    something: {noun: нещо, gender: n, the: нещо}
    hero.unseen_kill: "Нещо умира извън полезрението (+{n} опит)."
    refused.hazard: "{name} може да попадне в опасност ({terrain})."
    ask.hazard_beyond: "Тази стъпка може да свърши в: {terrain}."
