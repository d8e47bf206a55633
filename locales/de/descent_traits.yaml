game: descent

text:
  de:
    payload.about.frost: "Kälteschaden und Kälte, die Nasse einfriert"
    payload.about.rain: "Schwäche und Nässe, die Frost und Schock verstärkt"
    payload.about.acid: "Säure, die verletzt und Waffe und Rüstung zerfrisst"
    payload.about.storm: "ein Schock, bei Nassen doppelt"
    payload.about.gale: "eine Böe, die verletzt und wegstoßen kann"
    stat.potency: "Wirkkraft"
    item.about.trait_vial: "Eliteblut. Binde die Eigenschaft als Rune an Waffe oder Rüstung: Ein Stück trägt eine, ab +2 zwei, ab +4 drei. Oder trink sie als Mutation, für ein Zehntel deiner maximalen LP. Normalerweise hast du Platz für zwei. Jede Eigenschaft gibt Wirkkraft, die deine Eigenschaften verstärkt."
    trigger.about.gaze: "Für den nächsten Gegner bis 4 Felder weit, wenn er wachsam ist, nach je 4 Schritten, Schlägen oder Fähigkeiten: {payload}."
