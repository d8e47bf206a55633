# Model-written translation.
text:
  de:
    notice.title: Hinweis
    notice.more: "Weitere: {n}. 'cruor check' zeigt alle."

    save.damaged: "Der Spielstand war beschädigt. Es geht bei Zug {n} weiter. Die beschädigten Dateien liegen in {path}"
    save.other_rules: "Die Regeln haben sich seit dem Speichern geändert, daher können die letzten Züge anders verlaufen sein oder fehlen. Es geht bei Zug {n} weiter. Der alte Spielstand liegt in {path}"
    save.failed_move: "Der letzte Zug endete mit einem Fehler oder in einem Zustand, der sich nicht speichern lässt, und entfällt. Es geht bei Zug {n} weiter. Der alte Spielstand liegt in {path}"
    save.failing: "In {path} kann nicht gespeichert werden ({reason}). Du kannst weiterspielen, das Spiel versucht es erneut."
    save.works_again: Das Speichern klappt wieder.
    save.failed: "Nicht gespeichert: In {path} kann nicht geschrieben werden ({reason})."
    save.in_use: Dieses Spiel ist schon in einem anderen Fenster offen. Schließe es dort zuerst.
    save.too_new: Aktualisiere Cruor, um weiterzuspielen. --new legt den Spielstand beiseite und beginnt neu.
    save.unusable: --new legt den Spielstand beiseite und beginnt neu.
    save.needs_classes: "Der Spielstand nutzt Python-Klassen ({names}). Gib ihre Datei mit --classes an, oder beginne mit --new neu."
    save.differs: "Der Spielstand hat {option}. --new legt ihn beiseite und beginnt neu."
    save.lacks: "Der Spielstand wurde ohne {option} begonnen. --new legt ihn beiseite und beginnt neu."
    save.keeps_name: Ein Spielstand behält den Namen seiner Figur. --new beginnt neu.
    save.survives: Der Spielstand ist sicher. Starte erneut, um fortzusetzen.

    mods.reloaded: "Geladen: {mods}"
    mods.faulty: "Die Mod {mod} hat einen Fehler. Ihre letzte gültige Fassung bleibt."
    mods.left_out: "Die Mod {mod} hat einen Fehler und wird nicht geladen."
    mods.missing: "Die Mod {mod} wurde nicht gefunden. Es gilt die Kopie im Spielstand."
    mods.copy: "Die Mod {mod} ist eine Kopie von {other}, daher wird nur eine von beiden geladen."
    mods.no_folder: "Der Mod-Ordner {path} kann nicht gelesen werden ({reason})."
    mods.no_switches: "Die Datei {path} ist beschädigt, daher sind alle Mods eingeschaltet. Schalte sie unter Mods wieder aus, oder lösche die Datei."
    mods.warnings: "Die Mods wurden mit Warnungen geladen:"
    mod.things_removed: "Nicht mehr definiert und aus dem Spiel entfernt: {things}."
    mod.kinds_removed: "Nicht mehr definiert und fortan ohne Fähigkeiten und Belohnungen: {things}."

    summary.date: "Datum: {date}"
    summary.class: "{choice}: {hero}"
    summary.mod: "Mod: {mod}"
    summary.wizard: "Zaubermodus: nicht gewertet."
    summary.replay: "Aufzeichnung: {path}"

    scores.none: Noch ist kein Spiel zu Ende gegangen.
    scores.unread: "Die Bestenliste kann nicht gelesen werden: {reason}"
    scores.no_mods: Ohne Mods
    scores.mods: "Mods: {mods}"
    scores.mods_unknown: Mods nicht erfasst
    scores.damaged: "Die Bestenliste war beschädigt und wird neu begonnen. Die alte liegt unter {path}"
    scores.will_be_set_aside: Sie wird beiseitegelegt, wenn das nächste Spiel endet.
    scores.column.score: Punkte
    scores.column.time: Zeit
    scores.column.turns: Züge
    scores.column.seed: Startwert
    scores.column.date: Datum
