# Model-written translation.
text:
  de:
    # Effects: name, short name, what it does, and its messages.
    fx.bleed: Blutung
    fxs.bleed: "Blutung"
    fx.about.bleed: Jede Wunde kostet jeden Zug LP, und Rasten heilt nicht. Ein neuer Schnitt fügt eine Wunde hinzu und hält die alten offen.
    fx.on.bleed: "{name} beginnt zu bluten."
    fx.more.bleed:
      one: "{name} hat {n} offene Wunde."
      other: "{name} hat {n} offene Wunden."
    fx.tick.bleed: "{name} blutet ({n})."
    fx.off.bleed: "{name} blutet nicht mehr."
    fx.poison: Gift
    fxs.poison: Gift
    fx.about.poison: Kostet jeden Zug LP, und Rasten heilt nicht.
    fx.on.poison: "{name} ist vergiftet."
    fx.tick.poison: "Das Gift schadet {name:dative} ({n})."
    fx.off.poison: "{name} ist das Gift los."
    fx.burn: Brand
    fxs.burn: Brand
    fx.about.burn: Kostet jeden Zug LP.
    fx.on.burn: "{name} fängt Feuer."
    fx.tick.burn: "{name} brennt ({n})."
    fx.off.burn: "{name} brennt nicht mehr."
    fx.regen: Regeneration
    fxs.regen: "Regener"
    fx.about.regen: Heilt jeden Zug einige LP.
    fx.on.regen: "{name} beginnt sich zu erholen."
    fx.tick.regen: "{name} erholt sich ({n})."
    fx.off.regen: "{name} erholt sich nicht weiter."
    fx.stun: Betäubung
    fxs.stun: betäubt
    fx.about.stun: Der nächste Zug geht verloren. Gleich danach wirkt keine neue Betäubung.
    fx.on.stun: "{name} ist betäubt."
    fx.off.stun: "{name} kommt langsam zu sich."
    fx.rage: Wut
    fxs.rage: Wut
    fx.about.rage: Mehr Stärke, weniger Abwehr.
    fx.on.rage: "{name} gerät in Wut."
    fx.off.rage: "{name} beruhigt sich."
    fx.shield: Schild
    fxs.shield: Schild
    fx.about.shield: Mehr Abwehr gegen Schläge. Wunden, Gift und Feuer dringen durch.
    fx.on.shield: "{name} ist geschützt."
    fx.off.shield: "{name} ist nicht mehr geschützt."
    fx.chill: Kälte
    fxs.chill: Kälte
    fx.about.chill: "Jede Schicht kostet Geschick: Treffen, Ausweichen und Fliehen fallen schwerer."
    fx.on.chill: "{name} friert."
    fx.more.chill:
      one: "{name} trägt {n} Schicht Kälte."
      other: "{name} trägt {n} Schichten Kälte."
    fx.off.chill: "{name} wird wieder warm."
    fx.dodge: Ausweichen
    fxs.dodge: "Ausweich"
    fx.about.dodge: Schwerer zu treffen.
    fx.on.dodge: "{name} ist schwer zu treffen."
    fx.off.dodge: "{name} weicht nicht mehr aus."
    fx.weak: Schwäche
    fxs.weak: schwach
    fx.about.weak: Weniger Stärke und weniger Abwehr.
    fx.on.weak: "{name} ist geschwächt."
    fx.off.weak: "{name} kommt wieder zu Kräften."
    fx.fury: Raserei
    fxs.fury: Raserei
    fx.about.fury: Mehr Stärke und mehr Geschick bis zum Ende des Kampfes.
    fx.on.fury: "{name} verfällt in Raserei."
    fx.off.fury: "{name} rast nicht mehr."

    # For an effect that has no message of its own.
    fx.on: "{name} erhält einen Effekt: {effect}."
    fx.more: "{name} hat {effect} x{n}."
    fx.tick: "{name} leidet: {effect} ({n})."
    fx.heal: "{name} erholt sich: {effect} ({n})."
    fx.off: "{name} verliert einen Effekt: {effect}."

    # Blows. {name} is struck by {other}.
    combat.blow: ein Schlag
    combat.scratch: "{other} streift {name:object} ({n})."
    combat.hit: "{other} trifft {name:object} ({n})."
    combat.cut: "{other} verwundet {name:object} ({n})."
    combat.crush: "{other} zerschmettert {name:object} ({n})."
    combat.miss: "{other} verfehlt {name:object}."
    combat.harmless: "{other} kann {name:dative} nichts anhaben."
    combat.immune: "{name} ist immun ({effect:noun})."
    combat.critical: Ein kritischer Treffer!
    combat.wounded: "{name} ist schwer verwundet!"
    combat.stunned: "{name} verliert einen Zug."
    combat.dies: "{name} stirbt."
    combat.harmed: "{name} nimmt {n} Schaden ({effect:noun})."
    combat.healed: "{name} erholt sich ({n})."
    use.item: "{name} benutzt {item:a_object}."
    pack.takes: "{name} hebt {items:a_object} auf."
    pack.equips.weapon: "{name} nimmt {item:object} zur Hand."
    pack.equips.armour: "{name} legt {item:object} an."
    pack.overflows: "Der Rucksack ist voll, also bleibt {item} am Boden."
    pack.equips: "{name} legt {item:object} an."
    pack.unequips: "{name} legt {item:object} ab."
    pack.receives: "{name} erhält {items:a_object}."
    pack.loses: "{name} verliert {items:a_object}."
    refused.no_charges: "{item} hat keine Ladungen mehr."
    refused.out_of_range: "{item} reicht nicht so weit."
    end.victory_by_effect: "{name} hat gewonnen ({effect})!"
    end.death_by_effect: "{name} hat verloren ({effect})."
    use.ability: "{name} setzt {ability} ein."
    someone: jemand
    refused.cannot_act: "{name} kann nicht handeln ({effect})."
    refused.cannot_move: "{name} kann sich nicht bewegen ({effect})."
    refused.occupied: "Dort steht {other}."
    refused.cannot_swap: "{other} kann nicht Platz machen ({effect})."
    refused.cannot_attack: "{name} kann nicht angreifen ({effect})."
    refused.cannot_cast: "{name} kann keine Fähigkeit einsetzen ({effect})."
    refused.cannot_use_items: "{name} kann keine Gegenstände benutzen ({effect})."
    refused.cooldown: "{ability} ist noch nicht bereit."
    refused.pointless: "{ability} würde jetzt nichts bewirken."
    refused.mana: "Für {ability} fehlt Mana."
    refused.range: "Das Ziel ist für {ability} zu weit weg."
    stat.strength: Stärke
    stat.defense: Abwehr
    stat.agility: Geschick
    stat.accuracy: Präzision
    stat.dodge: Ausweichen
    stat.critical: Kritisch
    stat.weapon: Schaden
    stat.speed: Tempo
    stat.sight: Sicht
    stat.own_light: Licht
    stat.move_time: Schrittdauer
    stat.attack_time: Angriffsdauer
    stat.cast_time: Fähigkeitsdauer
    stat.item_time: Gegenstandsdauer
    stat.max_hp: maximale LP
    stat.max_mana: maximales Mana
    slot.weapon: Waffe
    slot.armour: Rüstung
    slot.ring: Ring
    the_level: {noun: Ebene, gender: f}
    the_run: {noun: Partie, gender: f}
    mod.fault: "Fehler in einer Mod, bei {place}: {problem}."
    mod.effect_removed: "{name} verliert {effect}: Keine Mod definiert es mehr."

    # Screens that every game has.
    ui.close: "Esc: schließen"
    ui.scroll: "Hoch, Runter: blättern  Esc: schließen"
    ui.too_small: "Zu klein: {width}x{height} nötig. S speichert."
    end.title.victory: Sieg
    end.title.death: Tod
    end.keys: "Enter: neues Spiel  Esc: verlassen"
    end.turns: "Züge: {n}"
    end.score: "Punkte: {n}"
    end.seed: "Startwert: {n}"
    cli.saved: "Gespeichert. Starte erneut, um fortzusetzen. Stand: {hash}"
    cli.no_terminal: Das Spiel braucht ein Terminal, doch seine Ein- oder Ausgabe ist eine Pipe oder eine Datei. Mit --window spielst du in einem Fenster, mit --plain ein Roguelike in Textzeilen.
