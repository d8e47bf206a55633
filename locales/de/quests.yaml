# Quests and talk.
game: roguelike

text:
  de:
    quest.line: "{quest}: {step}"
    quest.follow: Folge den Tropfen (,) bis zum Bau
    quest.kill: "Töte {other:object}"
    quest.found: "Die Spur endet am Bau {other:genitive}."
    quest.completed: "Auftrag erfüllt: {quest} (+{n} Erfahrung)."
    quest.reward: "{name} erhält {items:a_object}."
    quest.onward: "Suche die Treppe (>). {other} wartet auf der letzten Ebene."
    quest.descend: "Nimm die Treppe (>). {other} wartet auf der letzten Ebene."
    quest.final: "Finde und töte {other:object}."
    quests.begins: "Neue Aufgabe: {quest}."
    quests.trail: "{name} findet Blutstropfen (,) auf dem Boden."
    quests.is_done: "Aufgabe erfüllt: {quest}."
    quests.has_failed: "Aufgabe gescheitert: {quest}."
    quests.why.left: "{name} hat die Ebene verlassen."
    quests.why.used: "{name} hat einen verbotenen Gegenstand benutzt."
    quests.why.died: "{other} hätte überleben müssen."
    quests.why.late: "Die Zeit ist abgelaufen."
    refused.no_speaker: "Niemand ist nah genug für ein Gespräch."
    refused.no_answer: "Das lässt sich jetzt nicht sagen."
