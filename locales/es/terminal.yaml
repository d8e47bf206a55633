text:
  es:
    terminal.dumb: "TERM falta o es dumb: no se puede dibujar. Prueba TERM=xterm-256color."
    terminal.settings_fault: "{file} tiene un error en la línea {n}. Verás los detalles al salir."
    terminal.digits_move: "Los dígitos mueven. Para elegir un número, pulsa F1-F9, o Tab y el dígito."
    terminal.no_escape_codes: "Esta consola no admite códigos de escape. Añade --window o usa Windows Terminal."
    terminal.confirm_save: "Pulsa Enter para guardar y salir. ¿O está activo Bloq Mayús?"
    terminal.stuck: "El juego seguía ocupado en {place} y se detuvo ahí. La partida se reanuda tras el último movimiento completo."
    window.no_display: "No hay pantalla donde abrir una ventana. Quita --window para jugar aquí."
    window.bad_font: "{file} no sirve como fuente; se usa la habitual."
