# Challenges and the sequel, in sentences.
text:
  es:
    plain.word.challenges: "desafíos, desafío"
    plain.word.sequel: "secuela"
    plain.help.challenges: "Activar o quitar un desafío, antes de la primera jugada. Después, oír los de la partida."
    plain.help.sequel: "Pasar al siguiente juego, tras una victoria."
    plain.challenges_offered: "Para una partida más difícil, escribe {challenges} antes de la primera jugada."
    plain.choose_challenge: "Elige un desafío para activarlo o quitarlo."
    plain.challenge_on: "{what}, activado"
    plain.no_challenges: "Este juego no tiene desafíos."
    plain.challenges_are_fixed: "Los desafíos solo se eligen antes de la primera jugada."
    plain.sequel_offer: "Escribe {sequel} para el siguiente juego: {game}."
    plain.no_sequel: "Eso requiere una victoria, en un juego que tenga secuela."
