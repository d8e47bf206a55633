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
    quest.descend: "Take the stairs (>). {other} waits on the last level."
    quest.final: "Find and kill {other:object}."
    quests.begins: "New quest: {quest}."
    quests.trail: "{name} finds drops of blood (,) on the floor."
    quests.is_done: "Quest done: {quest}."
    quests.has_failed: "Quest failed: {quest}."
    quests.why.left: "{name} left the level."
    quests.why.used: "{name} used a forbidden item."
    quests.why.died: "{other} had to survive."
    quests.why.late: "Time ran out."
    refused.no_speaker: "Nobody is near enough to talk to."
    refused.no_answer: "That can't be said now."
