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
    quest.descend: "Baja por la escalera (>). {other} espera en el último piso."
    quest.final: "Encuentra y mata a {other:object}."
    quests.begins: "Nueva misión: {quest}."
    quests.trail: "{name} encuentra gotas de sangre (,) en el suelo."
    quests.is_done: "Misión cumplida: {quest}."
    quests.has_failed: "Misión fallida: {quest}."
    quests.why.left: "{name} abandonó el nivel."
    quests.why.used: "{name} usó un objeto prohibido."
    quests.why.died: "{other} tenía que sobrevivir."
    quests.why.late: "Se acabó el tiempo."
    refused.no_speaker: "No hay nadie lo bastante cerca para hablar."
    refused.no_answer: "Eso no se puede decir ahora."
