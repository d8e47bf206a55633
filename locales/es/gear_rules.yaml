text:
  es:
    explain.does.reforge: "se equipa {item:object}, que intercambia su nivel de mejora y sus efectos ({what}) con el objeto al que sustituye"
    refused.wears_one: "{name} ya lleva {item:a_object}, y no puede llevar más."
    tag.one_of_a_kind: "pieza única"
