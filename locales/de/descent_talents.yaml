game: descent

text:
  de:
    fx.seasoned: Erfahrenheit
    fx.spellcraft: Zauberkunst
    tag.spell: Zauber
    talent.onrush: &onrush Vorstoß
    ability.onrush: *onrush
    talent.about.onrush: &about_onrush "Stürme zu einem Feind, schlage mit +{bonus} Schaden zu und betäube ihn."
    ability.about.onrush: *about_onrush
    talent.rupture: &rupture Aufbrechen
    ability.rupture: *rupture
    talent.about.rupture: &about_rupture "Beendet die Blutung eines Feindes und schadet je Wunde mit {share}% deiner Stärke. Blut bleibt am Boden."
    ability.about.rupture: *about_rupture
    talent.retaliation: &retaliation Vergeltung
    fx.retaliation: *retaliation
    talent.about.retaliation: "Solange du einen Schild hast, etwa durch Deckung, schlägst du gegen jeden nahen Angreifer zurück."
    talent.burning_rage: &burning_rage lodernde Wut
    fx.burning_rage: *burning_rage
    talent.about.burning_rage: "In Wut brennen deine Treffer mit {harm} pro Zug, und Feuer schadet dir {share}% weniger."
    talent.finisher: &finisher Gnadenstoß
    fx.finisher: *finisher
    talent.about.finisher: "Deine Schläge machen +{bonus}% Schaden gegen Feinde unter der Hälfte ihrer LP."
    talent.forked_spark: &forked_spark Gabelblitz
    ability.forked_spark: *forked_spark
    talent.about.forked_spark: &about_forked_spark "Ein Blitz trifft einen Feind mit {harm} und dann jeden nassen Feind im Umkreis von {reach} Feldern."
    ability.about.forked_spark: *about_forked_spark
    talent.long_winter: &long_winter langer Winter
    fx.long_winter: *long_winter
    talent.about.long_winter: "Dein Gefrieren dauert {rounds} Zug länger. Deine Kälte verzögert Feinde um {slower}% eines Zugs je Schicht."
    talent.rime_shell: &rime_shell Reifschale
    fx.rime_shell: *rime_shell
    talent.about.rime_shell: "Kühlst du einen Feind aus oder frierst ihn ein, hast du {rounds} Züge Abwehr +{bonus}."
    talent.drowning_wave: &drowning_wave tiefes Wasser
    fx.drowning_wave: *drowning_wave
    talent.about.drowning_wave: "Feinde, die du durchnässt, sind {rounds} Züge stumm und schwach."
    talent.spellblade: &spellblade kalte Hand
    fx.spellblade: *spellblade
    talent.about.spellblade: "Deine Treffer kühlen aus. Einer gegen schon Ausgekühlte gibt {gain} Mana."
    talent.catalyst: &catalyst Katalysator
    ability.catalyst: *catalyst
    talent.about.catalyst: &about_catalyst "Beendet das Gift eines Feindes und macht das {factor}-Fache seines restlichen Schadens."
    ability.about.catalyst: *about_catalyst
    talent.knife_fan: &knife_fan Messerfächer
    ability.knife_fan: *knife_fan
    talent.about.knife_fan: &about_knife_fan "Je ein Schlag gegen bis zu {foes} Feinde im Umkreis von {reach} Feldern."
    ability.about.knife_fan: *about_knife_fan
    talent.death_mark: &death_mark Jagdzeichen
    ability.death_mark: *death_mark
    talent.about.death_mark: &about_death_mark "Zeichnet einen Feind {rounds} Züge, sodass Schläge ihm mehr schaden. Kostet keine Zeit."
    ability.about.death_mark: *about_death_mark
    talent.opportunist: &opportunist Gelegenheit
    fx.opportunist: *opportunist
    talent.about.opportunist: "Kritisch +{bonus} für jeden schädlichen Effekt auf dem Feind."
    talent.choking_smoke: &choking_smoke beißender Rauch
    fx.choking_smoke: *choking_smoke
    talent.about.choking_smoke: "Wirst du unsichtbar, werden Feinde im Umkreis von {reach} Feldern vergiftet: {harm} pro Zug, {rounds} Züge lang."
    talent.wand_lore: &wand_lore Stabkunde
    fx.wand_lore: *wand_lore
    talent.about.wand_lore: "Du erhältst einen zufälligen Zauberstab, und deine Zauberstäbe gelten als {gain} Stufe besser."
    talent.ring_lore: &ring_lore Ringkunde
    fx.ring_lore: *ring_lore
    talent.about.ring_lore: "Du erhältst einen zufälligen Ring, und deine Ringe gelten als {gain} Stufe besser."
    talent.fire_lore: &fire_lore Feuerkunde
    fx.fire_lore: *fire_lore
    talent.about.fire_lore: "Du erhältst {flasks} Feuerflaschen, und dein Feuer macht +{bonus}% Schaden."
    talent.forager: &forager Sammeln
    fx.forager: *forager
    talent.about.forager: "In jeder neuen Tiefe findest du {finds} zufällige Vorräte."
    talent.hardy: &hardy gutes Heilen
    fx.hardy: *hardy
    talent.about.hardy: "Tränke und andere Heilung geben dir +{bonus}% LP."
