# Challenges and the sequel, in sentences.
text:
  de:
    plain.word.challenges: "Herausforderungen, Herausforderung"
    plain.word.sequel: "Fortsetzung"
    plain.help.challenges: "Vor dem ersten Zug eine Herausforderung ein- oder ausschalten. Später die der Partie hören."
    plain.help.sequel: "Nach einem Sieg zum nächsten Spiel gehen."
    plain.challenges_offered: "Für eine schwerere Partie gib vor dem ersten Zug {challenges} ein."
    plain.choose_challenge: "Wähle eine Herausforderung zum Ein- oder Ausschalten."
    plain.challenge_on: "{what}, eingeschaltet"
    plain.no_challenges: "Dieses Spiel hat keine Herausforderungen."
    plain.challenges_are_fixed: "Herausforderungen lassen sich nur vor dem ersten Zug wählen."
    plain.sequel_offer: "Gib {sequel} für das nächste Spiel ein: {game}."
    plain.no_sequel: "Dazu braucht es einen Sieg, in einem Spiel mit einer Fortsetzung."
