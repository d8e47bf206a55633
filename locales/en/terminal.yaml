text:
  en:
    terminal.dumb: "TERM is unset or dumb, so the game can't draw. Try TERM=xterm-256color."
    terminal.settings_fault: "{file} has a fault at line {n}. The details are shown on exit."
    terminal.digits_move: "Digits move. To choose a number, press F1-F9, or Tab and then the digit."
