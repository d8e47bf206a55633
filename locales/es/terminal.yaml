text:
  es:
    terminal.dumb: "TERM falta o es dumb: no se puede dibujar. Prueba TERM=xterm-256color."
    terminal.settings_fault: "{file} tiene un error en la línea {n}. Verás los detalles al salir."
    terminal.digits_move: "Los dígitos mueven. Para elegir un número, pulsa F1-F9, o Tab y el dígito."
    window.no_display: "No hay pantalla donde abrir una ventana. Quita --window para jugar aquí."
    window.bad_font: "{file} no sirve como fuente; se usa la habitual."
