# The words about keys that every game shares.
text:
  es:
    keys.title: "Teclas"
    keys.options: "ajustes"
    keys.save: "guardar y salir"
    keys.space: "Espacio"
    pause.title: "En pausa"
    pause.keys: "{key}: seguir  {help}: teclas"
