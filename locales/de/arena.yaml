# Model-written translation.
game: arena
text:
  de:
    keys.arena.pause: "anhalten oder fortsetzen"
    keys.arena.step: "ein Takt"
    keys.arena.slower: "langsamer zusehen"
    keys.arena.faster: "schneller zusehen"
    keys.arena.restart: "diese Runde neu beginnen, mit allen Variablen auf 0"
    keys.arena.opponent: "den Gegner wählen und neu beginnen"
    keys.arena.variables: "die Variablen von A, von B oder von beiden zeigen"
    keys.arena.up: "in den Variablen nach oben blättern"
    keys.arena.down: "in den Variablen nach unten blättern"
    keys.arena.views: "die Sichtfelder ein- oder ausblenden"
    keys.arena.help: "diese Seite"
    rules.arena: |-
      Dein Skript fliegt Schiff A. Öffne die Datei, die unter dem Feld steht, in einem Editor. Sooft du sie speicherst, übernimmt das Schiff sie. Hat sie einen Fehler, fliegt die letzte gute Fassung weiter.
      Ein Treffer kostet einen Schildpunkt, und ein zerstörtes Schiff bringt dem anderen einen Punkt. Wer mehr Punkte hat, gewinnt. Was das Feld an einem Rand verlässt, kommt am anderen wieder herein.
    arena.button.help: "Tasten"
    arena.button.pause: "Pause"
    arena.button.step: "Takt"
    arena.button.slower: "langsam"
    arena.button.faster: "schnell"
    arena.button.restart: "neu"
    arena.button.opponent: "Gegner"
    arena.button.variables: "Var."

    arena.edit: "Bearbeite:"
    arena.cycle: "Takt {n}"
    arena.points: {one: "{n} Punkt", other: "{n} Punkte"}
    arena.shield: "Schild"
    arena.gun: "Kanone"
    arena.variables: "Variablen von {ships}"
    arena.fault: "Fehler! Die letzte gute Fassung fliegt."
    arena.warning: "Es fliegt, mit einer Warnung:"

    arena.hit: "{other} trifft {name}."
    arena.destroyed: "{name} ist zerstört. Punkt für {other}!"
    arena.taken_up: "Neues Skript: {name}."
    fx.rift: Riss
    fx.about.rift: "Das Schiff schnellt mit einem Vielfachen seines Tempos voran."
    fx.on.rift: "{name} taucht in einen Riss."
    fx.off.rift: "{name} verlässt den Riss."
    fx.rift_wait: Wartezeit nach einem Riss
    fx.about.rift_wait: "Das Schiff kann weder feuern noch einen Riss öffnen."
    projectile.pulse: Impuls

    end.title.defeat: Niederlage
    end.title.draw: Unentschieden
    arena.won: "{name} schlägt {other} mit {n} zu {m}."
    arena.drawn: "{name} und {other} trennen sich {n} zu {m}."
    arena.unfinished: "Bisher: {name} {n}, {other} {m}."
    arena.aim: "Treffer von {name}: {hits} von {n}"
    arena.length: {one: "Zeit: {time} ({n} Takt)", other: "Zeit: {time} ({n} Takte)"}

    arena.fallback: "{path}: Warnung: Die Datei hat Fehler, also fliegt ihre letzte gute Fassung."
    arena.unremembered: "{path}: Warnung: Hier lässt sich keine gute Fassung ablegen: {reason}"
    arena.table.pilot: Pilot
    arena.table.wins: Siege
    arena.table.draws: Remis
    arena.table.losses: Niederlagen
    arena.table.scored: Punkte
    arena.table.conceded: Gegenpunkte
    arena.played: "Duelle: {n}."
    arena.stopped: "Nach {n} von {total} Duellen abgebrochen."
    arena.see_one: "Eines ansehen: {command}, mit N von {first} bis {last}."

    game.choice.arena: Gegner
    game.chosen.arena: "gegen {hero}"
    class.about.duck: "Eine leichte Beute."
    class.about.drifter: "Treibt umher und feuert, wenn du seinen Weg kreuzt."
    class.about.rookie: "Dreht sich langsam zu dir. So fing dein Skript an."
    class.about.hunter: "Jagt dich und zielt genau auf dich."
    class.about.sniper: "Zielt dorthin, wo du gleich sein wirst."
    class.about.ace: "Schießt mit Vorhalt und weicht deinen Schüssen aus."

    # The comments at the top of the player's first script.
    arena.starter.what: "Dieses Skript fliegt Schiff A. Es läuft von oben nach unten, 50-mal in der Sekunde. Ändere und speichere es, und das Schiff übernimmt es sofort."
    arena.starter.orders: "Befehle: {names}"
    arena.starter.senses: "Sensoren: {names}"
    arena.starter.variables: "Jeder andere Name ist eine Variable. Sie beginnt bei 0, behält ihren Wert und wird angezeigt. Eine Anleitung steht in docs/playing/pilots.md."
