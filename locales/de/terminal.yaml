text:
  de:
    terminal.dumb: "TERM fehlt oder ist dumb: keine Anzeige. Versuche TERM=xterm-256color."
    terminal.settings_fault: "{file} hat einen Fehler in Zeile {n}. Näheres folgt beim Beenden."
    terminal.digits_move: "Ziffern bewegen. Eine Nummer wählst du mit F1-F9 oder mit Tab und der Ziffer."
    terminal.no_escape_codes: "Diese Konsole kennt keine Escape-Codes. Nimm --window oder das Windows Terminal."
    terminal.confirm_save: "Enter speichert und beendet. Oder ist die Feststelltaste an?"
    terminal.stuck: "Das Spiel war noch bei {place} beschäftigt und wurde dort beendet. Ein Lauf geht nach dem letzten fertigen Zug weiter."
    window.no_display: "Es gibt keinen Bildschirm für ein Fenster. Ohne --window spielst du hier."
    window.bad_font: "{file} taugt nicht als Schrift; die übliche springt ein."
