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
    quest.final: "Finde und töte {other:object}."
