text:
  de:
    terminal.dumb: "TERM fehlt oder ist dumb: keine Anzeige. Versuche TERM=xterm-256color."
    terminal.settings_fault: "{file} hat einen Fehler in Zeile {n}. Näheres folgt beim Beenden."
    terminal.digits_move: "Ziffern bewegen. Eine Nummer wählst du mit F1-F9 oder mit Tab und der Ziffer."
    window.no_display: "Es gibt keinen Bildschirm für ein Fenster. Ohne --window spielst du hier."
    window.bad_font: "{file} taugt nicht als Schrift; die übliche springt ein."
