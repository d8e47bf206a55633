# Challenges and the daily run.
text:
  en:
    challenges.title: "Challenges"
    challenges.about: "Rules that make a run harder. They can be combined, and each set has its own table of scores."
    challenges.none: "none"
    challenges.count: "{n} of {total}"
    challenges.chosen: "Challenges: {what}"
    challenges.done: "Done"
    daily.begin: "Begin the daily run"
    daily.about: "Today's seed is the same for everyone, and changes at midnight UTC. The run is marked in the scores."
    daily.run: "Daily run: {date}"
    daily.mark: "daily {date}"
    daily.saved: "The saved run is the daily run of {date}. Leave out --daily to resume it, or add --new to set it aside and start today's."
