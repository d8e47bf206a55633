# Quests and talk.
game: roguelike

text:
  en:
    quest.line: "{quest}: {step}"
    quest.follow: follow the drops (,) to the lair
    quest.kill: "kill {other:object}"
    quest.found: "The trail ends at the lair of {other:object}."
    quest.completed: "Quest done: {quest} (+{n} experience)."
    quest.reward: "{name} earns {items:a_object}."
    quest.onward: "Find the stairs (>). {other} waits on the last level."
    quest.final: "Find and kill {other:object}."
