# Model-written translation.
text:
  de:
    explain.part.does: Wirkung
    explain.part.limits: "Wann es nicht hilft"
    explain.part.course: Verlauf
    explain.part.repeats: Bei Wiederholung
    explain.part.cures: Gegenmittel
    explain.nothing: für sich allein bewirkt der Effekt nichts

    explain.then: "{head}: {rest}"
    explain.then_heading: "{head}, {rest}"
    explain.and: und
    explain.or: oder
    explain.nor: oder
    explain.quoted: "„{what}“"
    explain.decimal: "{units},{fraction}"
    explain.dice: "{count}W{sides}"
    explain.everything: alles
    explain.none: nichts
    explain.of_kind: "alles der Art {what}"
    explain.except: "{rest}, ausgenommen {what}"
    explain.of_creature: "{what} {name:genitive}"
    explain.of_that: "{what} jenes Effekts"
    explain.of_dose: "{what} der Dosis"
    explain.copy_of_this: eine Kopie dieses Effekts
    explain.copy_of_that: eine Kopie jenes Effekts
    explain.every_ability: jede Fähigkeit
    explain.on_cell: dort
    explain.under_creature: "unter {name:dative}"
    explain.that_cell: dieses Feld
    explain.cell_of: "das Feld {name:genitive}"
    explain.side_name.monsters: Monster
    explain.side_name.neutral: neutral

    explain.role.bearer: Träger
    explain.role.source: Verursacher
    explain.role.other: {noun: Gegenüber, gender: n}
    explain.role.target: {noun: Ziel, gender: n}
    explain.role.reached: {noun: Ziel, gender: n}
    explain.role.spawned: Neuankömmling
    explain.role.subject:
      noun: Wesen
      gender: n
      the: dieses Wesen
      dative: diesem Wesen
      genitive: dieses Wesens
    explain.role.each:
      noun: Wesen
      gender: n
      the: dieses Wesen
      dative: diesem Wesen
      genitive: dieses Wesens
    explain.role.occupant:
      noun: Wesen
      gender: n
      the: das Wesen dort
      dative: dem Wesen dort
      genitive: des Wesens dort
    explain.role.walker: {noun: Wesen, gender: n}
    explain.role.user: Anwender
    explain.role.nobody: {noun: niemand, the: niemand, object: niemanden, dative: niemandem}
    explain.role.hero: {noun: Held, oblique: Helden, genitive: des Helden}
    explain.role.level: {noun: Ebene, gender: f}
    explain.role.run: {noun: Partie, gender: f}
    explain.role.item: Gegenstand
    explain.role.this_item:
      noun: Gegenstand
      the: dieser Gegenstand
      object: diesen Gegenstand
      dative: diesem Gegenstand
      genitive: dieses Gegenstands
    explain.role.an_item: {noun: Gegenstand, the: ein Gegenstand, object: einen Gegenstand}
    explain.role.in_attack: &victim {noun: Opfer, gender: n}
    explain.role.in_deal_damage: *victim
    explain.role.in_kill: *victim
    explain.role.in_attacked: &attacker Angreifer
    explain.role.in_take_damage: *attacker
    explain.role.in_death: *attacker
    explain.role.in_give_effect: &receiver Empfänger
    explain.role.in_give_heal: *receiver
    explain.role.in_cast: {noun: Ziel, gender: n}
    explain.role.in_gain_effect: &giver Geber
    explain.role.in_lose_effect: *giver
    explain.role.in_repeat: *giver
    explain.role.in_end: *giver
    explain.role.in_heal: Heiler
    explain.role.in_see:
      noun: Wesen
      gender: n
      the: das erblickte Wesen
      dative: dem erblickten Wesen
      genitive: des erblickten Wesens

    explain.event.turn: {noun: Handlung, gender: f}
    explain.event.attack: Schlag
    explain.event.damage: Schaden
    explain.event.healing: {noun: Heilung, gender: f}
    explain.event.death: Tod
    explain.event.move: {noun: Bewegung, gender: f}
    explain.event.cast: {noun: Fähigkeit, gender: f}
    explain.event.itemuse: Gebrauch des Gegenstands
    explain.event.handling: Versuch
    explain.event.sighting: {noun: Sichtung, gender: f}
    explain.event.progress: {noun: Ereignis, gender: n}
    explain.event.dose: {noun: Effekt, the: der neue Effekt, object: den neuen Effekt}
    explain.event.ending: {noun: Effekt, the: der beendete Effekt, object: den beendeten Effekt}
    explain.event.that: {noun: Effekt, the: jener Effekt}

    explain.when.on_apply: zu Beginn
    explain.when.before_repeat: kurz bevor eine weitere Dosis hinzukommt
    explain.when.on_repeat: nach einer weiteren Dosis
    explain.when.on_turn: in jedem Zug
    explain.when.on_expire: wenn die Zeit abläuft
    explain.when.on_end: wenn der Effekt endet, gleich wodurch
    explain.when.before_act: "kurz bevor {name} handelt"
    explain.when.on_turn_end: "wenn {name} den Zug beendet"
    explain.when.before_attack: "kurz bevor {name} zuschlägt"
    explain.when.on_attack: "nachdem {name} zugeschlagen hat"
    explain.when.before_attacked: "kurz bevor {name} angegriffen wird"
    explain.when.on_attacked: "nachdem {name} angegriffen wurde"
    explain.when.before_deal_damage: "kurz bevor {name} Schaden zufügt"
    explain.when.on_deal_damage: "nachdem {name} Schaden zugefügt hat"
    explain.when.before_take_damage: "kurz bevor {name} Schaden erleidet"
    explain.when.on_take_damage: "nachdem {name} Schaden erlitten hat"
    explain.when.before_give_heal: "kurz bevor {name} jemanden heilt"
    explain.when.on_give_heal: "nachdem {name} jemanden geheilt hat"
    explain.when.before_heal: "kurz bevor {name} geheilt wird"
    explain.when.on_heal: "nachdem {name} geheilt wurde"
    explain.when.before_move: "kurz bevor sich {name} bewegt"
    explain.when.on_move: "nachdem sich {name} bewegt hat"
    explain.when.before_cast: "kurz bevor {name} eine Fähigkeit einsetzt"
    explain.when.on_cast: "nachdem {name} eine Fähigkeit eingesetzt hat"
    explain.when.before_targeted: "kurz bevor eine Fähigkeit {name:object} trifft"
    explain.when.on_targeted: "nachdem eine Fähigkeit {name:object} getroffen hat"
    explain.when.before_use_item: "kurz bevor {name} einen Gegenstand benutzt"
    explain.when.on_use_item: "nachdem {name} einen Gegenstand benutzt hat"
    explain.when.before_equip: "kurz bevor {name} {what:object} anlegt"
    explain.when.on_equip: "nachdem {name} {what:object} angelegt hat"
    explain.when.before_unequip: "kurz bevor {name} {what:object} ablegt"
    explain.when.on_unequip: "nachdem {name} {what:object} abgelegt hat"
    explain.when.before_pick_up: "kurz bevor {name} {what:object} aufhebt"
    explain.when.on_pick_up: "nachdem {name} {what:object} aufgehoben hat"
    explain.when.before_drop: "kurz bevor {name} {what:object} fallen lässt, wirft oder verkauft"
    explain.when.on_drop: "nachdem {name} {what:object} fallen gelassen, geworfen oder verkauft hat"
    explain.when.before_give_effect: "kurz bevor {name} jemandem einen Effekt gibt"
    explain.when.on_give_effect: "nachdem {name} jemandem einen Effekt gegeben hat"
    explain.when.before_gain_effect: "kurz bevor {name} einen anderen Effekt erhält"
    explain.when.on_gain_effect: "nachdem {name} einen anderen Effekt erhalten hat"
    explain.when.on_lose_effect: "nachdem {name} einen anderen Effekt verloren hat"
    explain.when.before_kill: "kurz bevor {name} tötet"
    explain.when.on_kill: "nachdem {name} getötet hat"
    explain.when.before_death: "kurz bevor {name} stirbt"
    explain.when.on_death: "wenn {name} stirbt"
    explain.when.on_see: "wenn {name} ein Wesen erblickt"
    explain.when.on_run_start: zu Beginn der Partie
    explain.when.on_enter_level: wenn der Held eine Ebene betritt
    explain.when.on_leave_level: kurz bevor der Held eine Ebene verlässt
    explain.when.on_level_up: wenn der Held eine Stufe aufsteigt
    explain.watch: "beobachtet wird {who}"

    explain.option.if: "wenn {what}"
    explain.option.else: andernfalls
    explain.option.chance: "zu {n} %"
    explain.option.times: {one: einmal, other: "{n} Mal"}
    explain.option.each_effect: "für jeden passenden Effekt auf {name:dative} ({what})"
    explain.option.every_effect: "für jeden Effekt auf {name:dative}"
    explain.option.each_item: "für {what} im Besitz {name:genitive}"
    explain.option.each_item.worn: "für {what} in der Ausrüstung {name:genitive}"
    explain.option.each_item.carried: "für {what} im Rucksack {name:genitive}"
    explain.option.each_item.ground: "für {what} am Boden {place}"
    explain.items.every: jeden Gegenstand
    explain.items.first: {one: den ersten Gegenstand, other: "die ersten {n} Gegenstände"}
    explain.items.random:
      one: einen zufälligen Gegenstand
      other: "bis zu {n} zufällige Gegenstände"
    explain.items.of_kind: "{rest} der Art {what}"
    explain.items.unknown: "{rest} (nur Unbekanntes)"
    explain.items.except: "{rest} (außer der Art {what})"
    explain.option.to: "für {what}"
    explain.area.others: jedes andere Wesen
    explain.area.everyone: jedes Wesen
    explain.area.enemies: jedes feindliche Wesen
    explain.area.allies: jedes verbündete Wesen
    explain.area.own_side: jedes Wesen der eigenen Seite
    explain.area.cells: jedes Feld
    explain.area.level: "{who} auf der Ebene"
    explain.area.level_in_sight: "{who} mit freier Sicht auf {name:object}"
    explain.area.at_cell: "{who} bei Spalte {x}, Zeile {y}"
    explain.area.one_cell: das Feld
    explain.area.around_cell:
      one: "{who} bis {n} Feld um Spalte {x}, Zeile {y}"
      other: "{who} bis {n} Felder um Spalte {x}, Zeile {y}"
    explain.area.within:
      one: "{who} bis {n} Feld um {name:object}"
      other: "{who} bis {n} Felder um {name:object}"
    explain.area.in_sight: "{rest} ohne Wand dazwischen"
    explain.area.at_most: "{rest}, höchstens {n}"
    explain.area.order.nearest: "{rest}, die nächsten zuerst"
    explain.area.order.weakest: "{rest}, die schwächsten zuerst"
    explain.area.order.random: "{rest}, zufällig gewählt"

    explain.does.damage: "{name} verliert {n} LP"
    explain.does.damage.tags: "{rest} durch Schaden der Art {what}"
    explain.does.damage.from: &from "{rest}, ausgehend von {what:dative}"
    explain.does.heal: "{name} erhält {n} LP zurück"
    explain.does.heal.from: *from
    explain.does.kill: "{name} stirbt"
    explain.does.attack: "{bearer} schlägt nach {name:dative}"
    explain.does.attack.damage_bonus: "{rest}, mit {n} Schaden zusätzlich"
    explain.does.attack.hit_bonus: "{rest}, mit {n} zusätzlich auf die Trefferchance"
    explain.does.attack.tags: "{rest}, und der Schlag gilt als {what}"
    explain.does.blood: "{name} vergießt {n} Blut"
    explain.does.apply: "{name} erhält {what}"
    explain.does.apply.turns: {one: "{rest} für {n} Zug", other: "{rest} für {n} Züge"}
    explain.does.apply.turns.forever: "{rest} auf Dauer"
    explain.does.apply.power: "{rest} mit Kraft {n}"
    explain.does.apply.stacks: "{rest} ({n} Stapel)"
    explain.does.apply.variables: "{rest}, mit {what}"
    explain.does.apply.skip_immunity: "{rest}, trotz jeder Immunität"
    explain.does.apply.from: *from
    explain.does.remove: "{name} verliert {what}"
    explain.does.remove.at_most: "{rest}, die ältesten zuerst und höchstens {n}"
    explain.does.remove.this: dieser Effekt endet
    explain.does.remove.that: jener Effekt endet
    explain.does.push:
      one: "ein Stoß schiebt {name:object} {n} Feld weit"
      other: "ein Stoß schiebt {name:object} {n} Felder weit"
    explain.does.push.away_from: "{rest}, weg von {what:dative}"
    explain.does.push.dx: "{rest}, Richtung {n} nach Osten"
    explain.does.push.dy: "{rest}, Richtung {n} nach Süden"
    explain.does.push.onward: "{rest} in dieselbe Richtung"
    explain.does.push.pull:
      one: "ein Ruck zieht {name:object} {n} Feld weit zu {what:dative}"
      other: "ein Ruck zieht {name:object} {n} Felder weit zu {what:dative}"
    explain.does.teleport: "{name} wird teleportiert"
    explain.does.teleport.radius: "{rest}, auf ein zufälliges Feld im Umkreis {n}"
    explain.does.teleport.around: "{rest} um {what:object}"
    explain.does.teleport.x: "{rest}, bei Spalte {n}"
    explain.does.teleport.y: "{rest} und Zeile {n}"
    explain.does.fall: "{name} stürzt eine Ebene tiefer"
    explain.does.clean: "das Blut {place} verschwindet"
    explain.does.spawn: "{what:a} erscheint bei {name:dative}"
    explain.does.spawn.side: "{rest}, auf der Seite {what:genitive}"
    explain.does.spawn.effects: "{rest}, mit {what}"
    explain.does.ground.add: "{place} entsteht {what}"
    explain.does.ground.remove: "der Boden {place} verliert {what}"
    explain.does.ground.amount: "{rest}, Menge {n}"
    explain.does.shoot: "ein Geschoss ({what}) fliegt auf {name:object} zu"
    explain.does.shoot.stopped_by.enemies: "{rest}, falls kein Feind im Weg steht"
    explain.does.shoot.stopped_by.others: "{rest}, falls niemand im Weg steht"
    explain.does.shoot.stopped_by.nobody: "{rest}, an allen vorbei"
    explain.does.move: ein Sog
    explain.does.move.items: "{rest} holt {what} vom Feld {name:genitive}"
    explain.does.move.creature: "{rest} holt {what:object}"
    explain.does.move.destination: "{rest} zu {what:dative}"
    explain.does.move.delay: {one: "{rest}, nach {n} Zug", other: "{rest}, nach {n} Zügen"}
    explain.does.say: eine Meldung erscheint
    explain.does.cancel: "{what} wird verhindert"
    explain.does.cancel.lose_turn: "{rest}, und der Zug ist verloren"
    explain.does.cancel.keep_turn: "{rest}, aber der Zug bleibt erhalten"
    explain.does.redirect: "{event} trifft stattdessen {what:object}"
    explain.does.give: "{name} erhält {what:a_object}"
    explain.does.give.count: "{name} erhält {n} {what:counted}"
    explain.does.give.random: {one: "{name} erhält einen zufälligen Gegenstand der Art {what}", other: "{name} erhält {n} Stück eines zufälligen Gegenstands der Art {what}"}
    explain.does.give.upgrade: "{rest} mit Aufwertung {n}"
    explain.does.give.on_cell: "{rest}; ist niemand dort, bleibt das am Boden liegen"
    explain.does.give.ability: "{name} erlernt die Fähigkeit {what}"
    explain.does.take: "{name} verliert {what} aus dem Rucksack"
    explain.does.take.count: {one: einen Gegenstand, other: "{n} Gegenstände"}
    explain.does.take.give_to: "{rest}, und {what} erhält die Beute"
    explain.does.take.give_to.ground: "{rest}, und das Verlorene fällt zu Boden"
    explain.does.take.item: "{item} wird zerstört"
    explain.does.take.item.give_to: "{item} geht an {what:object}"
    explain.does.take.item.give_to.ground: "{item} fällt zu Boden"
    explain.does.take.item.count: "{rest} (bei mehreren höchstens {n})"
    explain.does.take.ability: "{name} verliert die Fähigkeit {what}"
    explain.does.activate.on_use: "{item} wirkt auf {name:object} wie bei Gebrauch, ohne sich zu verbrauchen"
    explain.does.activate.on_throw: "{item} wirkt auf {name:object} wie bei einem Wurf, ohne sich zu verbrauchen"
    explain.does.identify: "{item} wird identifiziert"
    explain.does.affix: "{name} erhält eine zufällige Eigenschaft"
    explain.does.affix.pool: "{rest} ({what})"
    explain.does.mind.state.asleep: "{name} schläft ein"
    explain.does.mind.state.wandering: "{name} vergisst jeden Gegner und streift umher"
    explain.does.mind.state.hunting: "{name} macht Jagd"
    explain.does.mind.state.waiting: "{name} wartet, bis ein Gegner auftaucht"
    explain.does.mind.foe: "{rest} auf {what:object}"
    explain.does.quest.begins: "die Aufgabe {what} beginnt"
    explain.does.quest.moves: "die Aufgabe {what} geht weiter"
    explain.does.quest.done: "die Aufgabe {what} ist erfüllt"
    explain.does.quest.failed: "die Aufgabe {what} scheitert"
    explain.does.vanish: "{name} verschwindet für immer, ohne Beute oder Erfahrung zu hinterlassen"
    explain.does.become: "{name} verwandelt sich in {what}"
    explain.does.become.original: die ursprüngliche Gestalt
    explain.does.become.back: "{name} nimmt wieder die ursprüngliche Gestalt an"
    explain.does.reveal: "{cell} erscheint auf der Karte des Helden"
    explain.does.end_run.outcome.victory: die Partie ist gewonnen
    explain.does.end_run.outcome.death: die Partie ist verloren
    explain.does.tile.floor: "{cell} wird zu freiem Boden"
    explain.does.tile.wall: "{cell} wird zur Wand"
    explain.does.tile.door: "{cell} wird zur Tür"
    explain.does.delay: "{name} kommt um {n} % eines Zugs später an die Reihe"
    explain.does.delay.sooner: "{name} kommt um {n} % eines Zugs früher an die Reihe"
    explain.does.delay.either: "{rest}, bei einem Wert unter 0 früher"

    explain.change.raise: "{what} steigt um {n}"
    explain.change.lower: "{what} sinkt um {n}"
    explain.change.raise.min: "{what} steigt um {n}, höchstens auf {limit}"
    explain.change.lower.max: "{what} sinkt um {n}, aber nicht unter {limit}"
    explain.change.add: "{what} ändert sich um {n}"
    explain.change.strongest: "{rest}; von solchen Änderungen zählen nur die beste und die schlechteste"
    explain.change.multiply: "{what} wird mit {n} multipliziert"
    explain.change.divide: "{what} wird durch {n} geteilt"
    explain.change.set: "{what} wird auf {n} gesetzt"
    explain.change.floor: "{what} beträgt mindestens {n}"
    explain.change.cap: "{what} beträgt höchstens {n}"
    explain.change.of_a_turn: "{n} % eines Zugs"
    explain.change.faster: "{rest}, es geht also schneller"
    explain.change.slower: "{rest}, es geht also langsamer"
    explain.changed.stat.strength: die Stärke
    explain.changed.stat.defense: die Abwehr
    explain.changed.stat.agility: das Geschick
    explain.changed.stat.accuracy: die Präzision
    explain.changed.stat.dodge: das Ausweichen
    explain.changed.stat.critical: die Chance auf kritische Treffer
    explain.changed.stat.weapon: der Waffenschaden
    explain.changed.stat.speed: das Tempo
    explain.changed.stat.sight: die Sicht
    explain.changed.stat.own_light: die Sichtweite im Dunkeln
    explain.changed.stat.move_time: die Dauer eines Schritts
    explain.changed.stat.attack_time: die Dauer eines Schlags
    explain.changed.stat.cast_time: die Dauer eines Fähigkeitseinsatzes
    explain.changed.stat.item_time: die Dauer des Gebrauchs von Gegenständen
    explain.changed.stat.stealth: die Heimlichkeit
    explain.changed.stat.max_hp: das LP-Maximum
    explain.changed.stat.max_mana: das Mana-Maximum
    explain.changed.hp: der LP-Stand
    explain.changed.mana: das Mana
    explain.changed.gold: das Gold
    explain.changed.experience: die Erfahrung
    explain.changed.xp_level: die Erfahrungsstufe
    explain.changed.value_of: "der Wert {what} im Effekt {effect}"
    explain.changed.item.count: die Anzahl
    explain.changed.item.upgrade: die Aufwertung
    explain.changed.item.base_upgrade: die eigene Aufwertung
    explain.changed.item.charges: die Zahl der Ladungen
    explain.changed.item.max_charges: die Höchstzahl der Ladungen
    explain.changed.upgrades: "die Aufwertung jedes Gegenstands {name:genitive}"
    explain.changed.base: "der Grundwert ({what})"
    explain.changed.cooldown: "die Wartezeit für {what}"
    explain.changed.turns: die Zahl der Züge
    explain.changed.power: die Kraft
    explain.changed.stacks: die Zahl der Stapel
    explain.changed.attack.hit_bonus: der Trefferbonus
    explain.changed.attack.critical_bonus: der Bonus auf kritische Treffer
    explain.changed.attack.damage_bonus: der Zusatzschaden des Schlags
    explain.changed.damage.amount: der Schaden
    explain.changed.healing.amount: die Heilung
    explain.changed.move.dx: der Schritt nach Osten
    explain.changed.move.dy: der Schritt nach Süden
    explain.changed.cast.mana: der Manapreis
    explain.changed.cast.cooldown: die Wartezeit der Fähigkeit

    explain.while: "solange {what}"
    explain.not_now: "{rest} (derzeit nicht)"
    explain.flag.cannot_act: "{name} verliert jeden Zug"
    explain.flag.cannot_move: "{name} kann nicht gehen"
    explain.flag.cannot_attack: "{name} kann nicht zuschlagen"
    explain.flag.cannot_cast: "{name} kann keine Fähigkeiten einsetzen"
    explain.flag.cannot_use_items: "{name} kann keine Gegenstände benutzen"
    explain.flag.fleeing: "{name} weicht vor dem Verursacher zurück"
    explain.flag.flying: "{name} fliegt und berührt den Boden nicht"
    explain.flag.unseen: "{name} ist nur vom Nachbarfeld aus zu sehen"
    explain.flag.sees_unseen: "{name} sieht verborgene Wesen"
    explain.flag.hallucinating: "{name} hält Monster und Gegenstände für zufällige andere"
    explain.flag.no_recovery: "{name} erholt sich beim Rasten nicht"
    explain.flag.dripping: "{name} hinterlässt eine Blutspur"
    explain.limit.of: "Grenzen von {what}"
    explain.limit.unseen: "vor einem Feind im Nachbarfeld verbirgt es nicht"
    explain.limit.unseen_or_seer: "es verbirgt weder vor einem Feind im Nachbarfeld noch vor einem, der verborgene Wesen sieht"
    explain.limit.flying: "Fliegen hilft nicht gegen {what}"
    explain.limit.defense: "Abwehr zählt nur gegen Schläge, anderer Schaden kommt durch"
    explain.limit.dodge: "nur Schlägen kann man ausweichen"
    explain.limit.immune: "die Immunität beendet keinen Effekt, der schon wirkt"
    explain.side.source: "{name} kämpft für den Verursacher"
    explain.side.nobody: "{name} hat keine Verbündeten"
    explain.side.hero: "{name} kämpft für den Helden"
    explain.side.named: "{name} steht auf der Seite {what}"
    explain.immune: "{name} ist immun gegen {what}"
    explain.cancels: "jede Dosis beendet {what}"
    explain.pauses: "solange der Effekt hält, ruht {what}"
    explain.converts: "kommt {what} hinzu, wird daraus {to}"
    explain.resist.less: "{name} erleidet {n} % weniger Schaden"
    explain.resist.more: "{name} erleidet {n} % mehr Schaden"
    explain.resist.from: "{rest} der Art {what}"
    explain.aura: "{who} hat {what}"
    explain.abilities:
      one: "{name} hat die Fähigkeit {what}"
      other: "{name} hat die Fähigkeiten {what}"
    explain.senses: "auch ohne Sicht spürt {name} {who}"
    explain.senses.if: "{rest}, wenn {what}"
    explain.senses.within:
      one: "jedes Wesen im Umkreis von {n} Feld"
      other: "jedes Wesen im Umkreis von {n} Feldern"
    explain.looks_like: "{name} sieht aus wie {what:a}"
    explain.class.runs: "Python-Code läuft ({what}), der sich nicht in Worte fassen lässt"
    explain.class.for_now: "nach jetzigem Stand: {rest}"
    explain.class.modifies: "Python-Code ({what}) bestimmt, wie sich die Werte ändern"

    explain.course.lasts:
      one: "der Effekt hält {n} Zug, falls die Dosis nichts anderes sagt"
      other: "der Effekt hält {n} Züge, falls die Dosis nichts anderes sagt"
    explain.course.left: {one: "es bleibt {n} Zug", other: "es bleiben {n} Züge"}
    explain.course.forever: der Effekt hat keine Zeitgrenze
    explain.course.in_aura: "der Effekt hält, solange {name} in der Aura bleibt"
    explain.course.starts: "Anfangswerte: {what}"
    explain.course.now: "derzeit: {what}"
    explain.course.tags: "gilt als {what}"
    explain.course.only_if: "der Effekt greift nur, wenn {what}"
    explain.course.hold_timer: "die Zeit steht still, solange {what}"
    explain.course.lose_stack_every:
      one: in jedem Zug fällt ein Stapel weg
      other: "alle {n} Züge fällt ein Stapel weg"
    explain.course.early: er wirkt vor gewöhnlichen Effekten
    explain.course.late: er wirkt nach gewöhnlichen Effekten
    explain.course.hidden: er wird nicht angezeigt
    explain.course.label: "die Anzeige nennt {n}"
    explain.course.grades: "der Grad ({what}): {all}"
    explain.course.grade: "{rank} {what} bis {n}"
    explain.course.last_grade: "{rank} {what} darüber"
    explain.course.own_item: auf einem Gegenstand reagiert der Effekt nur auf den Umgang mit ebendiesem
    explain.course.affix: "als dauerhafte Eigenschaft passt der Effekt auf {what}"
    explain.course.affix.found:
      one: "die Eigenschaft kommt in Tiefe {what} vor"
      other: "die Eigenschaft kommt in den Tiefen {what} vor"
    explain.course.affix.excludes: "als Eigenschaft meidet er {what}"
    explain.course.affix.unknown: als Eigenschaft bleibt er verborgen, bis der Gegenstand benutzt oder identifiziert wird
    explain.stacking.refresh: die längere Dauer und die größere Kraft bleiben
    explain.stacking.stack: die Stapel addieren sich, und die längere Dauer und die größere Kraft bleiben
    explain.stacking.extend: die Züge addieren sich, und die größere Kraft bleibt
    explain.stacking.replace: die neue Dosis ersetzt die alte
    explain.stacking.custom: die neue Dosis ändert von sich aus nichts
    explain.stacking.ignore: solange der Effekt hält, bewirkt eine weitere Dosis nichts
    explain.stacking.separate: jede Dosis wirkt für sich
    explain.repeat.per_source: eine Dosis von jemand anderem wirkt für sich
    explain.repeat.per_value: "eine Dosis mit anderem Wert für {what} wirkt für sich"
    explain.repeat.max_stacks: "mehr als {n} Stapel gibt es nicht"
    explain.repeat.max_turns:
      one: "mehr als {n} Zug gibt es nicht"
      other: "mehr als {n} Züge gibt es nicht"
    explain.repeat.max_copies:
      one: "mehr als {n} Kopie gibt es nicht"
      other: "mehr als {n} Kopien gibt es nicht"
    explain.repeat.stun_guard: wer eben einen Zug durch Betäubung verloren hat, ist davor sicher
    explain.repeat.long_stun_guard: "wer einen Zug durch Betäubung verloren hat, ist {n} Züge lang davor sicher"
    explain.cure.item: "Gegenstände: {what}"
    explain.cure.ability: "Fähigkeiten: {what}"
    explain.cure.monsters: "Fähigkeiten, die nur Monster haben: {what}"
    explain.cure.terrain: "Boden: {what}"
    explain.cure.fx: "Effekte: {what}"
    explain.cure.at_times: "{what} (nicht immer)"
    explain.cure.none: kein Gegenstand, keine Fähigkeit, kein Boden und kein anderer Effekt

    explain.item.worn: solange ausgerüstet
    explain.item.on_use: bei Gebrauch
    explain.item.on_hit: nach einem Treffer
    explain.item.on_throw: "geworfen (Reichweite {n})"
    explain.item.on_use_at_cell: "bei Gebrauch auf ein Feld (Reichweite {n})"
    explain.item.carried: solange im Rucksack
    explain.item.worn_or_carried: solange ausgerüstet oder im Rucksack
    explain.item.unworn: "der Gegenstand trägt {what}, was aber nur auf Ausrüstung wirkt"
    explain.item.effect: "der Gegenstand verleiht {what}"
    explain.item.effect.turns: {one: "{rest} für noch {n} Zug", other: "{rest} für noch {n} Züge"}
    explain.item.each_upgrade: mit jeder Aufwertung
    explain.item.upgrade: "die Aufwertung beträgt {n}"
    explain.item.upgrade.counts_as: "{rest}, zählt durch Effekte aber als {n}"
    explain.item.charges:
      one: "der Gegenstand fasst {n} Ladung"
      other: "der Gegenstand fasst {n} Ladungen"
    explain.item.charges.left: "übrige Ladungen: {n} von {most}"
    explain.item.charges.spent: "{rest}, und jeder Gebrauch kostet eine"
    explain.item.recharge:
      one: in jedem Zug kehrt eine Ladung zurück
      other: "alle {n} Züge kehrt eine Ladung zurück"
    explain.item.price: "der Wert beträgt {n} Gold"
    explain.ability.aimed: "bei Gebrauch (Reichweite {n})"
    explain.ability.only_if: "sie lässt sich nur einsetzen, wenn {what}"
    explain.ground.title: "{what} (Boden)"
    explain.ground.on_enter: "wenn ein Wesen {what} betritt"
    explain.ground.on_turn: "wenn ein Wesen einen Zug auf {what} beginnt"
    explain.ground.with: "auf einem Feld mit {what}"
    explain.ground.beside: "auf oder neben einem Feld mit {what}"
    explain.ground.chance: "in jeder Runde zu {n} %"
    explain.ground.becomes: "aus {what} wird {to}"
    explain.ground.vanishes: "{what} verschwindet"
    explain.ground.blocks_movement: hält Wesen und Geschosse auf wie eine Wand
    explain.ground.key: "es ist ein Schloss, und das Öffnen verbraucht den Schlüssel {what}"
    explain.ground.lever: "es ist ein Schloss, das sich beim Tritt auf {what} öffnet"
    explain.ground.blocks_sight: verbirgt, was dahinter liegt und wer darin steht
    explain.ground.washes: wäscht Blut fort und verwischt Fährten
    explain.ground.reaches_flyers: erreicht auch fliegende Wesen
    explain.ground.drifts: breitet sich auf die Nachbarfelder aus
    explain.ground.fades: "die Menge sinkt in jeder Runde um {n}"
    explain.ground.leaves: "{rest}, und zuletzt bleibt {what}"
    explain.ground.light:
      one: "erhellt alles im Umkreis von {n} Feld"
      other: "erhellt alles im Umkreis von {n} Feldern"

    explain.compare.equal: "{a} gleich {b} ist"
    explain.compare.unequal: "{a} nicht {b} ist"
    explain.compare.below: "{a} kleiner als {b} ist"
    explain.compare.above: "{a} größer als {b} ist"
    explain.compare.at_most: "{a} höchstens {b} ist"
    explain.compare.at_least: "{a} mindestens {b} ist"
    explain.function.if: "{b}, wenn {a}, sonst {c}"
    explain.function.min: "Minimum aus {all}"
    explain.function.max: "Maximum aus {all}"
    explain.function.clamp: "{a}, begrenzt auf {b} bis {c}"
    explain.function.abs: "{a} ohne Vorzeichen"
    explain.function.sign: "Vorzeichen von {a}"
    explain.function.floor: "{a}, abgerundet"
    explain.function.ceil: "{a}, aufgerundet"
    explain.function.round: "{a}, gerundet"
    explain.function.trunc: "{a}, ohne Nachkommastellen"
    explain.function.sqrt: "Wurzel aus {a}"
    explain.function.pow: "{a} hoch {b}"
    explain.function.pi: Pi
    explain.function.sin: "Sinus von {a}°"
    explain.function.cos: "Kosinus von {a}°"
    explain.function.tan: "Tangens von {a}°"
    explain.function.atan2: "Winkel des Punkts ({b}; {a})"
    explain.function.rand: "Zufallszahl von {a} bis {b}"
    explain.function.roll: "{a} bis {b}"
    explain.function.remainder: "Rest von {a} geteilt durch {b}"
    explain.is.chance: "eine Chance von {what} % eintritt"
    explain.not.chance: "eine Chance von {what} % ausbleibt"
    explain.term.turns: Restdauer
    explain.term.power: Kraft
    explain.term.stacks: Stapel
    explain.term.age: bisherige Dauer
    explain.term.grade: Grad
    explain.term.forever: für immer
    explain.term.depth: Tiefe
    explain.term.explored: erkundete Felder
    explain.term.amount: Menge hier
    explain.term.result: letztes Ergebnis
    explain.is.result: das gelungen ist
    explain.not.result: das misslungen ist
    explain.term.copies.count: Zahl der Kopien
    explain.term.copies.index: Altersrang dieser Kopie
    explain.term.copies.total: "{what} aller Kopien"
    explain.term.copies.highest: "Höchstwert der Kopien für {what}"
    explain.term.copies.lowest: "Tiefstwert der Kopien für {what}"
    explain.term.hp: LP-Stand
    explain.term.mana: Mana
    explain.term.gold: Gold
    explain.term.experience: Erfahrung
    explain.term.xp_level: Erfahrungsstufe
    explain.term.value_of: "{what} im Effekt {effect}"
    explain.term.carries: "Zahl der {what}-Gegenstände"
    explain.term.carries.any: Zahl der Gegenstände
    explain.term.wears: "Zahl der angelegten {what}-Gegenstände"
    explain.term.wears.any: Zahl der angelegten Gegenstände
    explain.term.base: "Grundwert ({what})"
    explain.term.cooldown: "Wartezeit für {what}"
    explain.term.count: "Zahl der {what}-Effekte"
    explain.term.stacks_of: "{what}-Stapel"
    explain.term.turns_of: "{what}-Restdauer"
    explain.term.power_of: "{what}-Kraft"
    explain.term.resistance: "{what}-Resistenz"
    explain.term.distance: "Abstand zu {what:dative}"
    explain.term.distance.between: "der Abstand von {name:dative} zu {what:dative}"
    explain.term.x: Spalte
    explain.term.y: Zeile
    explain.term.stands_on: "{what}-Menge am Standort"
    explain.term.enemies_within: "Zahl der Feinde im Umkreis {what}"
    explain.term.allies_within: "Zahl der Verbündeten im Umkreis {what}"
    explain.term.blood_within: "Zahl der frischen Blutlachen im Umkreis {what}"
    explain.is.blood_within: "im Umkreis {what} um {name:object} frisches Blut liegt"
    explain.not.blood_within: "im Umkreis {what} um {name:object} kein frisches Blut liegt"
    explain.is.stands_on: "{name} auf {what} steht"
    explain.not.stands_on: "{name} nicht auf {what} steht"
    explain.is.exists: "es {name:a_object} gibt"
    explain.not.exists: "{name} fehlt"
    explain.is.alive: "{name} lebt"
    explain.not.alive: "{name} nicht lebt"
    explain.is.wounded: "{name} schwer verwundet ist"
    explain.not.wounded: "{name} nicht schwer verwundet ist"
    explain.is.has: "{name} von {what} betroffen ist"
    explain.not.has: "{name} nicht von {what} betroffen ist"
    explain.is.has_kind: "{name} etwas der Art {what} an sich hat"
    explain.not.has_kind: "{name} nichts der Art {what} an sich hat"
    explain.is.has_trait: "{name} das Merkmal {what} hat"
    explain.not.has_trait: "{name} nicht das Merkmal {what} hat"
    explain.is.tagged: "{name} als {what} gilt"
    explain.not.tagged: "{name} nicht als {what} gilt"
    explain.is.immune: "{name} gegen {what} immun ist"
    explain.not.immune: "{name} nicht gegen {what} immun ist"
    explain.is.is: "{name} {what} ist"
    explain.not.is: "{name} nicht {what} ist"
    explain.is.ally_of: "{name} mit {what:dative} verbündet ist"
    explain.not.ally_of: "{name} nicht mit {what:dative} verbündet ist"
    explain.is.carries: "{name} einen Gegenstand der Art {what} hat"
    explain.not.carries: "{name} keinen Gegenstand der Art {what} hat"
    explain.is.carries.any: "{name} einen Gegenstand hat"
    explain.not.carries.any: "{name} keinen Gegenstand hat"
    explain.is.wears: "{name} einen Gegenstand der Art {what} angelegt hat"
    explain.not.wears: "{name} keinen Gegenstand der Art {what} angelegt hat"
    explain.is.wears.any: "{name} Ausrüstung angelegt hat"
    explain.not.wears.any: "{name} keine Ausrüstung angelegt hat"
    explain.is.side: "{name} auf der Seite {what} steht"
    explain.not.side: "{name} nicht auf der Seite {what} steht"
    explain.is.sees: "{name} {what:object} sieht"
    explain.not.sees: "{name} {what:object} nicht sieht"
    explain.is.mind.asleep: "{name} schläft"
    explain.not.mind.asleep: "{name} nicht schläft"
    explain.is.mind.wandering: "{name} umherstreift"
    explain.not.mind.wandering: "{name} nicht umherstreift"
    explain.is.mind.hunting: "{name} jagt"
    explain.not.mind.hunting: "{name} nicht jagt"
    explain.is.mind.waiting: "{name} wartet"
    explain.not.mind.waiting: "{name} nicht wartet"
    explain.is.mind.fleeing: "{name} flieht"
    explain.not.mind.fleeing: "{name} nicht flieht"
    explain.is.cannot_act: "{name} nicht handeln kann"
    explain.not.cannot_act: "{name} handeln kann"
    explain.is.cannot_move: "{name} nicht gehen kann"
    explain.not.cannot_move: "{name} gehen kann"
    explain.is.cannot_attack: "{name} nicht zuschlagen kann"
    explain.not.cannot_attack: "{name} zuschlagen kann"
    explain.is.cannot_cast: "{name} keine Fähigkeiten einsetzen kann"
    explain.not.cannot_cast: "{name} Fähigkeiten einsetzen kann"
    explain.is.cannot_use_items: "{name} keine Gegenstände benutzen kann"
    explain.not.cannot_use_items: "{name} Gegenstände benutzen kann"
    explain.is.fleeing: "{name} Angst hat"
    explain.not.fleeing: "{name} keine Angst hat"
    explain.is.flying: "{name} fliegt"
    explain.not.flying: "{name} nicht fliegt"
    explain.is.unseen: "{name} verborgen ist"
    explain.not.unseen: "{name} nicht verborgen ist"
    explain.is.sees_unseen: "{name} verborgene Wesen sieht"
    explain.not.sees_unseen: "{name} verborgene Wesen nicht sieht"
    explain.is.hallucinating: "{name} halluziniert"
    explain.not.hallucinating: "{name} nicht halluziniert"
    explain.is.no_recovery: "{name} sich nicht erholen kann"
    explain.not.no_recovery: "{name} sich erholen kann"
    explain.is.dripping: "{name} Blut verliert"
    explain.not.dripping: "{name} kein Blut verliert"
    explain.is.ground.has: "am Boden {what} ist"
    explain.not.ground.has: "am Boden nichts der Art {what} ist"
    explain.term.ground.amount: "{what}-Menge am Boden"
    explain.is.ground.blood: dort frisches Blut liegt
    explain.not.ground.blood: dort kein frisches Blut liegt
    explain.is.ground.wall: dort eine Wand ist
    explain.not.ground.wall: dort keine Wand ist
    explain.term.ground.items: Zahl der Gegenstände am Boden
    explain.is.ground.items: dort ein Gegenstand liegt
    explain.not.ground.items: dort kein Gegenstand liegt
    explain.term.ground.x: Spalte jenes Felds
    explain.term.ground.y: Zeile jenes Felds
    explain.term.item.count: Anzahl
    explain.term.item.upgrade: Aufwertung
    explain.term.item.base_upgrade: eigene Aufwertung
    explain.term.item.charges: Ladungen
    explain.term.item.max_charges: Höchstzahl der Ladungen
    explain.is.item.exists: es einen solchen Gegenstand gibt
    explain.not.item.exists: es keinen solchen Gegenstand gibt
    explain.is.item.worn: "{name} angelegt ist"
    explain.not.item.worn: "{name} nicht angelegt ist"
    explain.term.flight.travelled: Flugstrecke
    explain.term.flight.creatures: Zahl der im Flug getroffenen Wesen
    explain.term.flight.objects: Zahl der im Flug getroffenen Dinge
    explain.term.flight.x: Spalte des Geschosses
    explain.term.flight.y: Zeile des Geschosses
    explain.term.flight.altitude: Flughöhe
    explain.is.flight.flying: das Geschoss fliegt
    explain.not.flight.flying: das Geschoss gelandet ist
    explain.term.attack.hit_bonus: Trefferbonus
    explain.term.attack.critical_bonus: Bonus auf kritische Treffer
    explain.term.attack.damage_bonus: Zusatzschaden des Schlags
    explain.term.attack.damage: Schaden des Schlags
    explain.is.attack.hit: der Schlag getroffen hat
    explain.not.attack.hit: der Schlag verfehlt hat
    explain.is.attack.critical: der Schlag kritisch war
    explain.not.attack.critical: der Schlag nicht kritisch war
    explain.term.damage.amount: Schadenshöhe
    explain.term.healing.amount: Heilung
    explain.term.move.dx: Schritt nach Osten
    explain.term.move.dy: Schritt nach Süden
    explain.is.move.forced: die Bewegung erzwungen ist
    explain.not.move.forced: die Bewegung freiwillig ist
    explain.term.cast.mana: Manapreis
    explain.term.cast.cooldown: Wartezeit der Fähigkeit
    explain.is.cast.ranged: die Fähigkeit auf Distanz wirkt
    explain.not.cast.ranged: die Fähigkeit nicht auf Distanz wirkt
    explain.is.ending.expired: die Zeit abgelaufen ist
    explain.not.ending.expired: der Effekt vorzeitig geendet hat
    explain.is.ending.died: sein Träger tot ist
    explain.not.ending.died: sein Träger lebt
    explain.term.ending.hp: LP-Stand vor dem Ende
    explain.term.ending.max_hp: LP-Maximum vor dem Ende

    tag.any: beliebig
    tag.attack: Angriff
    tag.critical: kritisch
    tag.walk: Schritt
    tag.push: Stoß
    tag.teleport: Teleport
    tag.swap: Platztausch
    tag.stairs: Treppe
    tag.fall: Sturz
    tag.monster: Monster
    tag.harmful: schädlich
    tag.helpful: hilfreich
    tag.damaging: Dauerschaden
    tag.fire: Feuer
    tag.cold: Frost
    tag.edged: scharf
    tag.blunt: stumpf
    tag.mind: Geist
    tag.undead: untot
    tag.asleep: schlafend
    tag.unaware: ahnungslos

    stat_part.base: Basis
    stat_part.wounds: schwere Wunden
    stat_part.floor: Untergrenze
    browser.keys: "↑↓: wählen  Esc: schließen"
    browser.tabs: "↑↓: wählen  ←→: Rubrik  Esc: schließen"
    browser.more: "↓ Leertaste: weiter"
