# The words about keys that every game shares.
text:
  bg:
    keys.title: "Клавиши"
    keys.options: "настройки"
    keys.save: "запис и изход"
    keys.space: "Интервал"
    pause.title: "Пауза"
    pause.keys: "{key}: продължи  {help}: клавиши"
