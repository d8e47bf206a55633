# Challenges and the sequel, in sentences.
text:
  en:
    plain.word.challenges: "challenges, challenge"
    plain.word.sequel: "sequel"
    plain.help.challenges: "Turn a challenge on or off, before the first move. Later, hear the run's challenges."
    plain.help.sequel: "Go on to the next game, after a victory."
    plain.challenges_offered: "For a harder run, type {challenges} before the first move."
    plain.choose_challenge: "Choose a challenge to turn on or off."
    plain.challenge_on: "{what}, turned on"
    plain.no_challenges: "This game has no challenges."
    plain.challenges_are_fixed: "Challenges can be chosen only before a run's first move."
    plain.sequel_offer: "Type {sequel} for the next game: {game}."
    plain.no_sequel: "That takes a victory, in a game that has a sequel."
