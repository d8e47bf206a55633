# Model-written translation.
game: dungeon

text:
  de:
    class.barbarian: Barbarin
    ability.rage: Wut
    ability.about.rage: "Stärke +{bonus} für die nächsten {blows} Züge, auf Kosten der Abwehr."
    use.ability.rage: "{name} brüllt."
    ability.gash: Hieb
    ability.about.gash: "Ein Schlag, der bei einem Treffer {wounds} weitere Wunden öffnet."
    use.ability.gash: "{name} holt weit aus."
    ability.brace: Deckung
    ability.about.brace: "Abwehr +{bonus} für {rounds} Züge."
    use.ability.brace: "{name} geht in Deckung."
    class.rogue: Schurkin
    class.ice_mage: Eismagierin
    hero.backstabs: "{name} schlägt aus dem Hinterhalt zu!"
    fx.backstab: Meucheln
    fx.slipping_away: Entwischen
    ability.second_wind: Durchatmen
    ability.about.second_wind: "Verbraucht frisches Blut im Umkreis von {reach}: {healing} LP je Feld."
    use.ability.second_wind: "{name} schöpft Kraft aus dem vergossenen Blut."
    ability.whirlwind: &whirlwind Wirbel
    talent.whirlwind: *whirlwind
    ability.about.whirlwind: &about_whirlwind "Ein Schlag gegen jeden Nachbarfeind, mit Schaden +{bonus}."
    talent.about.whirlwind: *about_whirlwind
    use.ability.whirlwind: "{name} wirbelt herum."
    ability.shove: &shove Stoß
    talent.shove: *shove
    ability.about.shove: &about_shove "Stößt {cells} Felder weit. Beim Aufprall: {harm} Schaden und Betäubung."
    talent.about.shove: *about_shove
    use.ability.shove: "{name} stößt {other:object}."
    ability.war_cry: &war_cry Kriegsschrei
    talent.war_cry: *war_cry
    ability.about.war_cry: &about_war_cry "Feinde im Umkreis von {reach} werden schwach und fliehen {rounds} Züge."
    talent.about.war_cry: *about_war_cry
    use.ability.war_cry: "{name} stößt einen Kriegsschrei aus."
    talent.deep_cuts: &deep_cuts tiefe Schnitte
    fx.deep_cuts: *deep_cuts
    talent.about.deep_cuts: "Deine Schläge machen +{bonus} Schaden je Wunde des Feindes."
    talent.bloodlust: &bloodlust Blutdurst
    fx.bloodlust: *bloodlust
    talent.about.bloodlust: "Ein Sieg in Wut heilt {healing} LP und verlängert sie um {rounds} Züge."
    talent.defiance: &defiance Trotz
    fx.defiance: *defiance
    talent.about.defiance: "Stärke +{bonus}, solange du blutest oder unter halben LP bist."
    ability.envenom: Vergiften
    ability.about.envenom: "Die nächsten {blows} Treffer vergiften: {rounds} Züge lang je {harm} Schaden."
    use.ability.envenom: "{name} entkorkt ein Fläschchen."
    ability.sidestep: Finte
    ability.about.sidestep: "Du bist {rounds} Züge lang viel schwerer zu treffen."
    use.ability.sidestep: "{name} täuscht an."
    ability.smoke_bomb: Rauchbombe
    ability.about.smoke_bomb: "Verschwinde für {rounds} Züge. Ein Schlag aus dem Hinterhalt wirkt x{factor}."
    use.ability.smoke_bomb: "{name} zündet eine Rauchbombe."
    ability.throw_knife: Messerwurf
    ability.about.throw_knife: "Ein Schlag aus der Ferne, Wunden +{wounds}. Blut lockt Jäger an."
    use.ability.throw_knife: "{name} wirft ein Messer auf {other:object}."
    ability.shadow_step: &shadow_step Schattenschritt
    talent.shadow_step: *shadow_step
    ability.about.shadow_step: &about_shadow_step "Erscheine neben einem Feind und triff sicher, mit Schaden +{bonus}."
    talent.about.shadow_step: *about_shadow_step
    use.ability.shadow_step: "{name} tritt durch die Schatten."
    ability.set_spikes: &set_spikes Stacheln
    talent.set_spikes: *set_spikes
    ability.about.set_spikes: &about_set_spikes "Legt bis zu {traps} Fallen (^) um dich, die Monster nicht sehen."
    talent.about.set_spikes: *about_set_spikes
    use.ability.set_spikes: "{name} streut Stacheln."
    ability.blinding_dust: &blinding_dust Blendstaub
    talent.blinding_dust: *blinding_dust
    ability.about.blinding_dust: &about_blinding_dust "Blendet Nachbarfeinde {rounds} Züge: Jeder Schlag ist ein Hinterhalt."
    talent.about.blinding_dust: *about_blinding_dust
    use.ability.blinding_dust: "{name} wirft Staub."
    talent.riposte: &riposte Riposte
    fx.riposte: *riposte
    talent.about.riposte: Während der Finte erwiderst du jeden Fehlschlag.
    talent.virulence: &virulence Wundgift
    fx.virulence: *virulence
    talent.about.virulence: "Dein Gift macht bei Blutenden +{bonus} Schaden je Zug."
    talent.assassin: &assassin Verblassen
    fx.assassin: *assassin
    talent.about.assassin: "Nach jedem Sieg verschwindest du für {rounds} Züge."
    ability.ice_bolt: Eispfeil
    ability.about.ice_bolt: "Schaden in Höhe deiner Stärke +{harm}, dazu Kälte. Trifft immer."
    use.ability.ice_bolt: "{name} schießt einen Eispfeil auf {other:object}."
    ability.wave: Welle
    ability.about.wave: "Stößt {cells} Felder weit und durchnässt alle dort. Dann hilft Kälte."
    use.ability.wave: "{name} schickt eine Welle gegen {other:object}."
    ability.ice_armour: Eispanzer
    ability.about.ice_armour: "Abwehr +{bonus} für {rounds} Züge, und Angreifer kühlen aus."
    use.ability.ice_armour: "{name} ruft einen Eispanzer."
    ability.cold_snap: Kälteeinbruch
    ability.about.cold_snap: "{harm} Schaden und Kälte im Umkreis von {reach}. Wer schon friert, vereist."
    use.ability.cold_snap: "Die Luft um {name:object} wird eisig."
    ability.ice_lance: &ice_lance Eislanze
    talent.ice_lance: *ice_lance
    ability.about.ice_lance: &about_ice_lance "{harm} Schaden, x{factor} bei Vereisten. Zählt nicht als Kälte."
    talent.about.ice_lance: *about_ice_lance
    use.ability.ice_lance: "{name} schleudert eine Eislanze auf {other:object}."
    ability.red_ice: &red_ice rotes Eis
    talent.red_ice: *red_ice
    ability.about.red_ice: &about_red_ice "{wounds} Wunden und {harm} Schaden, +{harm} je nahem Feld Blut, bis zu {most}."
    talent.about.red_ice: *about_red_ice
    use.ability.red_ice: "{name} schießt rote Splitter auf {other:object}."
    ability.mist_step: &mist_step Nebelschritt
    talent.mist_step: *mist_step
    ability.about.mist_step: &about_mist_step "Durchnässt Nachbarfeinde und versetzt dich bis zu {reach} Felder."
    talent.about.mist_step: *about_mist_step
    use.ability.mist_step: "{name} löst sich in Nebel auf."
    ability.hailstorm: &hailstorm Hagelsturm
    talent.hailstorm: *hailstorm
    ability.about.hailstorm: &about_hailstorm "{harm} Schaden und Kälte für Feinde im Umkreis von {reach} um das Ziel."
    talent.about.hailstorm: *about_hailstorm
    use.ability.hailstorm: "{name} ruft Hagel herab."
    talent.deep_cold: &deep_cold klirrende Kälte
    fx.deep_cold: *deep_cold
    talent.about.deep_cold: "Schläge und Zauber machen +{bonus} je Schicht Kälte des Feindes."
    talent.cold_harvest: &cold_harvest kalte Ernte
    fx.cold_harvest: *cold_harvest
    talent.about.cold_harvest: "Ein Sieg über Frierende oder Vereiste gibt {gain} Mana."
    talent.splinters: &splinters Splitter
    fx.splinters: *splinters
    talent.about.splinters: "Vereist du einen Feind, erleiden er und seine Nachbarn {harm} Schaden."
    talent.tough: Zähigkeit
    talent.about.tough: "Maximale LP +{max_hp}."
    talent.deep_well: tiefer Quell
    talent.about.deep_well: "Maximales Mana +{max_mana}."
    talent.keen_eye: scharfes Auge
    talent.about.keen_eye: "Kritische Chance +{critical} und Treffsicherheit +{accuracy}."
    talent.thick_skin: dickes Fell
    talent.about.thick_skin: "Abwehr +{defense}."
    talent.fleet: leichter Fuß
    talent.about.fleet: "Tempo +{speed} %."
    talent.undying: letzter Atem
    talent.about.undying: "Einmal überstehst du den Tod mit {left} LP."
