# Locks, secret doors and altars.
game: roguelike

text:
  de:
    lock.unlocks: "{name} schließt den Weg auf ({terrain}) und verbraucht {item:a_object}."
    lock.from_inside: "{name} öffnet den Weg von innen ({terrain})."
    lock.lever: "{name} tritt auf den Auslöser ({lever}), und ein Weg öffnet sich ({terrain})."
    refused.needs_key: "Verschlossen ({terrain}). Dafür braucht man {item:a_object}."
    refused.needs_lever: "Verschlossen ({terrain}). Zum Öffnen tritt hierauf: {lever}."
    door.found: "{name} findet eine Geheimtür."
    altar.chosen: "Die Wahl ist getroffen. Die übrigen Gaben verschwinden."
