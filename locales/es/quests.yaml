# Quests and talk.
game: roguelike

text:
  es:
    quest.line: "{quest}: {step}"
    quest.follow: sigue las gotas (,) hasta la guarida
    quest.kill: "mata a {other:object}"
    quest.found: "El rastro acaba en la guarida de {other:object}."
    quest.completed: "Misión cumplida: {quest} (+{n} de experiencia)."
    quest.reward: "{name} gana {items:a_object}."
    quest.onward: "Busca la escalera (>). {other} espera en el último piso."
    quest.final: "Encuentra y mata a {other:object}."
