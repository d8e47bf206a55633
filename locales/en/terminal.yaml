text:
  en:
    terminal.dumb: "TERM is unset or dumb, so the game can't draw. Try TERM=xterm-256color."
    terminal.settings_fault: "{file} has a fault at line {n}. The details are shown on exit."
    terminal.digits_move: "Digits move. To choose a number, press F1-F9, or Tab and then the digit."
    terminal.no_escape_codes: "This console can't obey escape codes. Add --window, or use Windows Terminal."
    terminal.confirm_save: "Press Enter to save and exit. Or is Caps Lock on?"
    terminal.stuck: "The game was still busy at {place}, and was stopped there. A run resumes from its last finished move."
    window.no_display: "There is no display to open a window on. Leave out --window to play here."
    window.bad_font: "{file} can't be used as a font, so the usual one stands in."
