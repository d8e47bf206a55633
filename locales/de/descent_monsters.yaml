# Model-written translation.
game: descent

text:
  de:
    # The warrens
    monster.porcupine: {noun: Stachelschwein, gender: n, plural: Stachelschweine}
    monster.about.porcupine: Zwei Reihen Stacheln verletzen, wer es schlägt. Jeder Schaden bricht eine, also wirf zuerst etwas.
    monster.bramble_creeper: {noun: Dornenranke, gender: f, plural: Dornenranken}
    monster.about.bramble_creeper: Sät Dornen um den Gegner und kriecht frei hindurch. Lass sie kommen oder verbrenne sie.
    monster.goblin_trapper: {noun: Fallensteller, plural: Fallensteller}
    monster.about.goblin_trapper: "Flieht verletzt und legt hinter sich Stachelfallen. Folge nicht seiner Spur: Er kommt zurück."
    monster.wasp_nest: {noun: Wespennest, gender: n, plural: Wespennester}
    monster.about.wasp_nest: Harmlos, wenn man es in Ruhe lässt, und birgt oft einen Trank. Jeder Schaden lässt eine Wespe frei, außer es brennt, friert oder ist vergiftet.
    monster.wasp: {noun: Wespe, gender: f, plural: Wespen}
    monster.about.wasp: Schnell und schwach, und ihr Stich vergiftet.
    monster.den_bear:
      noun: Höhlenbär
      plural: Höhlenbären
      oblique: Höhlenbären
      genitive: des Höhlenbären
    monster.about.den_bear: Gerät in Wut, wenn er einen Verbündeten sterben sieht. Töte ihn zuerst oder locke die anderen fort.
    monster.goblin_king:
      noun: Goblinkönig
      plural: Goblinkönige
      a: der Goblinkönig
      a_object: den Goblinkönig
      a_dative: dem Goblinkönig
    monster.about.goblin_king: Nimmt neben einem Verbündeten halben Schaden und ruft nach und nach drei Wachen. Töte sie oder trenne ihn von ihnen.
    monster.royal_guard: {noun: Leibwache, gender: f, plural: Leibwachen}
    monster.about.royal_guard: Schützt ihren König, solange sie neben ihm steht.
    monster.briar_mother:
      noun: Dornenmutter
      gender: f
      plural: Dornenmütter
      a: die Dornenmutter
      a_dative: der Dornenmutter
    monster.about.briar_mother: Trifft erst den äußeren Ring, dann den inneren. Tritt heran, tritt zurück und schlag zu, solange sie offen steht. Sie brennt gut.
    ability.sow_brambles: Dornensaat
    use.ability.sow_brambles: "{name} sät Dornen um {other:object}."
    ability.call_guard: Wachruf
    use.ability.call_guard: "{name} ruft eine Wache."
    fx.unyielding: Unbeugsamkeit
    fx.steeled: Abhärtung
    fx.on.steeled: "{name} ist gegen Betäubung und Einfrieren gestählt."
    fx.off.steeled: "{name} kann wieder betäubt werden."
    fx.thawed: aufgetaut
    fx.on.thawed: "{name} kann einen Zug lang nicht einfrieren."
    fx.off.thawed: "{name} kann wieder einfrieren."
    fx.about.thawed: "Gerade aufgetaut: Erst nach einem eigenen Zug kann es wieder einfrieren."
    fx.quilled: Stacheln
    fx.on.quilled: "{name} sträubt die Stacheln."
    fx.off.quilled: "{name} hat keine Stacheln mehr."
    fx.trap_laying: Fallen
    fx.buzzing: Wespen
    fx.protective: Schutztrieb
    fx.escorted: Geleit
    monster.buzzes: "Eine Wespe fliegt aus {name:dative}."
    monster.covered: "Ein Verbündeter deckt {name:object}."

    # The grotto
    monster.spark_eel: {noun: Zitteraal, plural: Zitteraale}
    monster.about.spark_eel: Versetzt allen Nassen in vier Feldern einen Schlag, auch Verbündeten. Bleib trocken.
    monster.bullfrog:
      noun: Ochsenfrosch
      plural: Ochsenfrösche
      genitive: des Ochsenfrosches
    monster.about.bullfrog: Duckt sich und landet dann auf dem markierten Feld. Tritt zur Seite.
    monster.cave_crab: {noun: Höhlenkrabbe, gender: f, plural: Höhlenkrabben}
    monster.about.cave_crab: Ihre Schere hält dich fest, bis du sie verletzt. Erledige sie, bevor du ausweichen musst.
    monster.balm_jelly: {noun: Balsamqualle, gender: f, plural: Balsamquallen}
    monster.about.balm_jelly: Ihr Tod heilt alle in zwei Feldern, Freund wie Feind. Töte sie zuletzt und aus der Nähe.
    monster.snapping_turtle: {noun: Schnappschildkröte, gender: f, plural: Schnappschildkröten}
    monster.about.snapping_turtle: Beißt sehr hart, handelt aber nur jeden zweiten Zug. Schlag zu, tritt zurück und lass sie wiederkommen.
    monster.midge_swarm: {noun: Mückenschwarm, plural: Mückenschwärme}
    monster.about.midge_swarm: Kein Hieb nimmt ihm mehr als ein Viertel. Jeder andere Schaden zählt doppelt.
    monster.storm_eel:
      noun: Sturmaal
      plural: Sturmaale
      a: der Sturmaal
      a_object: den Sturmaal
      a_dative: dem Sturmaal
    monster.about.storm_eel: Flutet den Boden und lädt dann alles Wasser auf. Du hast zwei Züge bis aufs Trockene, danach steht er offen.
    monster.slime_mother:
      noun: Schleimmutter
      gender: f
      plural: Schleimmütter
      a: die Schleimmutter
      a_dative: der Schleimmutter
    monster.about.slime_mother: Wirft für jedes Viertel ihrer LP einen Schleimling ab. Töte ihn in fünf Zügen, sonst heilt er sie.
    monster.slimelet: {noun: Schleimling, plural: Schleimlinge}
    monster.about.slimelet: Fließt bald in seine Mutter zurück und heilt sie um das Doppelte seiner übrigen LP.
    item.pincer: {noun: Schere, gender: f, plural: Scheren}
    ability.eel_shock: Entladung
    use.ability.eel_shock: "{name} knistert."
    ability.flood_floor: Flut
    use.ability.flood_floor: "{name} flutet den Boden unter {other:dative}."
    ability.charge_water: geladenes Wasser
    use.ability.charge_water: "{name} lädt das Wasser auf."
    fx.pinched: Klemme
    fx.on.pinched: "Eine Schere hält {name:object} fest."
    fx.off.pinched: "Die Schere lässt {name:object} los."
    fx.balm_filled: Balsam
    fx.diffuse: viele Leiber
    fx.shedding: Abwerfen
    fx.rejoining: Rückkehr
    fx.on.rejoining: "{name} fließt bald zurück."
    fx.off.rejoining: "{name} fließt zurück."
    monster.shocked: "Ein Schlag durchfährt {name:object} ({n})."
    monster.sheds: "{name} wirft einen Schleimling ab."

    # The catacombs
    monster.mummy: {noun: Mumie, gender: f, plural: Mumien}
    monster.about.mummy: Ihre Berührung halbiert eine Weile jede Heilung. Trink, bevor sie da ist, oder weiche erst zurück. Sie brennt gut.
    monster.banshee: {noun: Todesfee, gender: f, plural: Todesfeen}
    monster.about.banshee: Holt drei Züge lang Luft und heult dann. Triff sie vorher oder geh aus ihrer Sicht.
    monster.poltergeist:
      noun: Poltergeist
      plural: Poltergeister
      genitive: des Poltergeistes
    monster.about.poltergeist: Versetzt den Gegner auf ein nahes Feld, also ist keine Tür sicher. Stell ihn fern der anderen.
    monster.brood_spider: {noun: Brutspinne, gender: f, plural: Brutspinnen}
    monster.about.brood_spider: Ihr Tod lässt drei Jungspinnen frei, außer Feuer, Kälte oder Gift töten sie. Stell sie in einem Gang.
    monster.spiderling: {noun: Jungspinne, gender: f, plural: Jungspinnen}
    monster.about.spiderling: Winzig, aber nie allein.
    monster.grave_hexer: {noun: Grabhexer, plural: Grabhexer}
    monster.about.grave_hexer: Sein Fluch lässt einige Züge lang jeden Schritt schmerzen. Bleib stehen und lass ihn kommen.
    monster.crypt_knight: {noun: Gruftritter, plural: Gruftritter}
    monster.about.crypt_knight: Fängt die Schläge ab, die Verbündeten neben ihm gelten. Trenne sie, betäube ihn oder töte ihn zuerst.
    monster.spider_queen:
      noun: Spinnenkönigin
      gender: f
      plural: Spinnenköniginnen
      a: die Spinnenkönigin
      a_dative: der Spinnenkönigin
    monster.about.spider_queen: "Spinnt Netze, springt zurück und stürzt heran: Tritt auf ein freies Feld. Bei halben LP schlüpft ihre Brut."
    monster.lich:
      noun: Totenfürst
      plural: Totenfürsten
      oblique: Totenfürsten
      genitive: des Totenfürsten
      a: der Totenfürst
      a_object: den Totenfürsten
      a_dative: dem Totenfürsten
    monster.about.lich: Nimmt halben Schaden, solange seine Urne steht, und ruft bei halben LP eine zweite. Ein gerader Schritt entgeht seinem Schachbrett.
    monster.soul_urn: {noun: Seelenurne, gender: f, plural: Seelenurnen}
    monster.about.soul_urn: Schützt ihren Herrn. Zerbrich sie zuerst.
    item.withering_hand: {noun: Dörrhand, gender: f, plural: Dörrhände}
    ability.keen_wail: Klageruf
    use.ability.keen_wail: "{name} holt tief Luft."
    ability.displace: Versetzen
    use.ability.displace: "{name} wirbelt {other:object} fort."
    ability.hex_steps: Fluch
    use.ability.hex_steps: "{name} verflucht {other:object}."
    ability.weave_webs: Weben
    use.ability.weave_webs: "{name} spinnt Netze um {other:object} und springt zurück."
    ability.hatch_brood: Brut
    use.ability.hatch_brood: "{name} ruft ihre Brut."
    ability.raise_urn: Urne
    use.ability.raise_urn: "{name} birgt sein Leben in einer Urne."
    fx.withered: Dörre
    fx.on.withered: "{name} verdorrt: Heilung wirkt nur halb."
    fx.wailing: naher Klageruf
    fx.on.wailing: "{name} wird heulen, wenn nichts sie trifft."
    fx.off.wailing: "{name} ist außer Atem."
    fx.step_hex: Schrittfluch
    fx.on.step_hex: "Jeder Schritt wird {name:object} verletzen."
    fx.brooding: Brut
    fx.bodyguard: Leibwächter
    fx.soul_keeping: gehütetes Leben
    monster.wail_hits: "Der Klageruf durchdringt {name:object} ({n})."
    monster.brood_scatters: "Jungspinnen stieben von {name:dative} fort."
    monster.steps_in: "{name} tritt dazwischen."
    monster.urn_glows: "{name} leuchtet und mildert den Schaden."

    # The forge
    monster.clockwork_bomb: {noun: Uhrwerkbombe, gender: f, plural: Uhrwerkbomben}
    monster.about.clockwork_bomb: Läuft heran und zündet ihre Lunte. Du hast zwei Züge, um zu fliehen, sie zu zerschlagen oder mit Wasser oder Kälte zu löschen.
    monster.iron_golem: {noun: Eisengolem, plural: Eisengolems}
    monster.about.iron_golem: Gepanzert, und jeder Hieb wird härter, doch der dritte überhitzt ihn. Verteidige dich bis dahin und schlag dann zu.
    monster.flame_turret: {noun: Flammenturm, plural: Flammentürme}
    monster.about.flame_turret: Steht fest und verbrennt seine Zeile und Spalte. Nähere dich schräg.
    monster.orc_smith: {noun: Orkschmied, plural: Orkschmiede}
    monster.about.orc_smith: Erhitzt deine Waffe, sodass dich jeder Hieb verbrennt. Tu drei Züge lang etwas anderes oder werde nass.
    monster.orc_reaver: {noun: Orkwüterich, plural: Orkwüteriche}
    monster.about.orc_reaver: Seine Hiebe treffen alle neben ihm. Stell dich so, dass seine Freunde ihn umdrängen.
    monster.orc_jailer: {noun: Kerkermeister, plural: Kerkermeister}
    monster.about.orc_jailer: Seine Fessel verletzt, wer sich mehr als zwei Felder entfernt. Töte ihn aus der Ferne oder bleib und kämpfe.
    monster.firebird: {noun: Feuervogel, plural: Feuervögel}
    monster.about.firebird: Wird im Tod zum Ei und schlüpft nach fünf Zügen neu, außer er fällt nass oder unterkühlt. Zerbrich das Ei.
    monster.firebird_egg: {noun: Feuerei, gender: n, plural: Feuereier}
    monster.about.firebird_egg: Zerbrich es, bevor es schlüpft.
    monster.forge_master:
      noun: Schmiedemeister
      plural: Schmiedemeister
      a: der Schmiedemeister
      a_object: den Schmiedemeister
      a_dative: dem Schmiedemeister
    monster.about.forge_master: Ein schräger Schritt entgeht seinem Kreuz. Drei Hiebe überhitzen ihn. Verletzt erhitzt er deine Waffe.
    monster.twin_drake:
      noun: Zwillingsdrache
      plural: Zwillingsdrachen
      oblique: Zwillingsdrachen
      genitive: des Zwillingsdrachen
      a: der Zwillingsdrache
      a_object: den Zwillingsdrachen
      a_dative: dem Zwillingsdrachen
    monster.about.twin_drake: Speit Feuer über deine Zeile, dann Frost über deine Spalte. Nach Feuer schadet ihm Kälte mehr, nach Frost Feuer und Hiebe.
    ability.light_fuse: Lunte
    use.ability.light_fuse: "{name} zündet die Lunte!"
    ability.flame_lines: Flammenbahnen
    use.ability.flame_lines: "{name} öffnet die Düsen."
    ability.heat_metal: heißes Metall
    use.ability.heat_metal: "{name} bläst {other:dative} Glutwind entgegen."
    ability.throw_shackle: Fessel
    use.ability.throw_shackle: "{name} wirft eine Fessel nach {other:dative}."
    ability.fire_breath: Feueratem
    use.ability.fire_breath: "{name} hebt den roten Kopf."
    ability.frost_breath: Frostatem
    use.ability.frost_breath: "{name} hebt den weißen Kopf."
    fx.lit_fuse: brennende Lunte
    fx.off.lit_fuse: "Die Lunte {name:genitive} zischt nicht mehr."
    fx.boiler: Kessel
    fx.heating_up: Hitze
    fx.on.heating_up: "{name} wird heiß."
    fx.overheated: Überhitzung
    fx.on.overheated: "{name} überhitzt und steht offen!"
    fx.off.overheated: "{name} kühlt ab."
    fx.hot_grip: heißer Griff
    fx.on.hot_grip: "Jeder eigene Hieb wird {name:object} verbrennen."
    fx.shackled: Fessel
    fx.on.shackled: "{name} darf sich nur zwei Felder entfernen."
    fx.wild_swings: wilde Hiebe
    fx.rekindling: Wiedergeburt
    fx.hatching: Schlüpfen
    fx.on.hatching: "{name} schlüpft bald."
    fx.off.hatching: "{name} schüttelt die Schale ab."
    fx.fire_head: roter Kopf
    fx.frost_head: weißer Kopf
    fx.on.fire_head: "{name} fürchtet jetzt Kälte."
    fx.on.frost_head: "{name} fürchtet jetzt Feuer und Hiebe."
    monster.swept: "Der Hieb trifft auch {name:object} ({n})."
    monster.leaves_egg: "{name} verglüht zu einem Ei."
    monster.hatches: "{name} bricht auf."

    # The glacier
    monster.yeti: {noun: Yeti, plural: Yetis}
    monster.about.yeti: "Wirft Felsen nach allen, die Abstand halten. Du hast zwei Züge, um die Marken zu verlassen: Nutze sie, um heranzukommen."
    monster.snow_lynx:
      noun: Schneeluchs
      plural: Schneeluchse
      genitive: des Schneeluchses
    monster.about.snow_lynx: Beißt, springt zurück und verschwindet, außer er blutet oder friert. Jag ihm nicht nach.
    monster.snow_owl: {noun: Schnee-Eule, gender: f, plural: Schnee-Eulen}
    monster.about.snow_owl: Trifft Gegner unter halben LP viel härter. Heile dich früh oder töte sie zuerst.
    monster.musk_ox:
      noun: Moschusochse
      plural: Moschusochsen
      oblique: Moschusochsen
      genitive: des Moschusochsen
    monster.about.musk_ox: Jeder Stoß treibt dich zurück und schmerzt mehr, wenn du nicht weichen kannst. Halte dir den Rücken frei.
    monster.frost_sprite: {noun: Frostelfe, gender: f, plural: Frostelfen}
    monster.about.frost_sprite: Lässt hinter dir Eisblöcke wachsen, die sechs Züge halten. Zieh dich zurück, bevor sie nah ist, oder gar nicht.
    monster.prism_beetle: {noun: Prismenkäfer, plural: Prismenkäfer}
    monster.about.prism_beetle: Wirft die Hälfte jedes Schadens aus der Ferne zurück. Bekämpfe ihn aus der Nähe.
    monster.living_snowball: {noun: Schneekugel, gender: f, plural: Schneekugeln}
    monster.about.living_snowball: Trifft mit jedem gerollten Feld härter. Jeder Schaden schlägt den Schnee ab, also triff zuerst.
    monster.blizzard_spirit: {noun: Sturmgeist, plural: Sturmgeister, genitive: des Sturmgeistes}
    monster.about.blizzard_spirit: In seiner Nähe siehst du nur zwei Felder weit. Merk dir vorher, wo die anderen sind.
    monster.kobold_pikeman: {noun: Pikenkobold, plural: Pikenkobolde}
    monster.about.kobold_pikeman: Sticht aus zwei Feldern Abstand an seinen Freunden vorbei, also schützt kein Gang. Aus der Nähe ist er schwächer.
    monster.frost_giant:
      noun: Frostriese
      plural: Frostriesen
      oblique: Frostriesen
      genitive: des Frostriesen
      a: der Frostriese
      a_object: den Frostriesen
      a_dative: dem Frostriesen
    monster.about.frost_giant: "Wirft Felsen in die Ferne und stampft in der Nähe. Jeder Treffer bricht eine seiner vier Eisplatten, ein stumpfer oder feuriger zwei: Spar dein Bestes auf."
    item.ox_horn: {noun: Horn, gender: n, plural: Hörner}
    ability.hurl_boulder: Felswurf
    use.ability.hurl_boulder: "{name} hebt einen Felsen und zielt auf {other:object}."
    ability.bite_and_bolt: Biss und Flucht
    use.ability.bite_and_bolt: "{name} schnellt auf {other:object} zu und davon."
    ability.wall_in: Eiswand
    use.ability.wall_in: "{name} lässt Eis hinter {other:dative} wachsen."
    ability.pike_thrust: Pikenstoß
    use.ability.pike_thrust: "{name} stößt mit der Pike nach {other:dative}."
    ability.ice_over: Vereisen
    use.ability.ice_over: "{name} haucht auf die eigene Haut."
    fx.preying: Jägerblick
    fx.prismatic: Prisma
    fx.rolling: Rollen
    fx.gathered_snow: gesammelter Schnee
    fx.on.gathered_snow: "{name} sammelt Schnee."
    fx.blizzard: Schneesturm
    fx.snow_blind: Schneetreiben
    fx.ice_plates: Eisplatten
    fx.on.ice_plates: "Eisplatten bedecken {name:object}."
    fx.off.ice_plates: "Die letzte Platte fällt von {name:dative} ab!"
    monster.pinned: "{name} kann nicht ausweichen ({n})."

    # The library
    monster.biting_book:
      noun: Beißbuch
      gender: n
      plural: Beißbücher
      genitive: des Beißbuches
    monster.about.biting_book: Liegt zugeklappt da und gleicht einer Schriftrolle, bis jemand nah ist. Oft enthält es eine echte. Es brennt gut.
    monster.potion_thief: {noun: Trankdieb, plural: Trankdiebe}
    monster.about.potion_thief: Stiehlt einen Heil- oder Manatrank und rennt davon. Stirbt er, lässt er ihn fallen.
    monster.illusionist: {noun: Gaukler, plural: Gaukler}
    monster.about.illusionist: Versteckt sich unter Trugbildern, die bei Berührung oder mit ihm fallen. Verwunde ihn zuerst und folge dem Blut.
    monster.false_double: {noun: Trugbild, gender: n, plural: Trugbilder}
    monster.about.false_double: Gleicht seinem Schöpfer, fällt aber bei Berührung.
    monster.mana_wisp: {noun: Irrlicht, gender: n, plural: Irrlichter}
    monster.about.mana_wisp: Seine Berührung trinkt Mana. Verbrauche deines vorher oder sei nah, wenn es stirbt, um es zurückzubekommen.
    monster.bookworm: {noun: Bücherwurm, plural: Bücherwürmer}
    monster.about.bookworm: Wird mit jeder Fähigkeit stärker, die er dich einsetzen sieht. Aus schlichten Hieben lernt er nichts.
    monster.usher: {noun: Saaldiener, plural: Saaldiener}
    monster.about.usher: Schickt seine Verbündeten direkt neben dich, höchstens dreimal. Töte ihn zuerst oder geh aus seiner Sicht.
    monster.doom_scribe: {noun: Unheilschreiber, plural: Unheilschreiber}
    monster.about.doom_scribe: Schreibt ein Unheil, das nach sieben Zügen eintritt. Töte ihn bis dahin oder sei außer Sicht.
    monster.paper_knight: {noun: Papierritter, plural: Papierritter}
    monster.about.paper_knight: Nach einem Hieb faltet er sich dick und widersteht Hieben. Anderer Schaden faltet ihn dünn und macht ihn anfällig. Wechsle deine Angriffe.
    monster.warding_lamp: {noun: Schutzlampe, gender: f, plural: Schutzlampen}
    monster.about.warding_lamp: Harmlos, doch Verbündete in drei Feldern nehmen halben Schaden. Zerbrich sie zuerst.
    monster.archivist:
      noun: Archivarin
      gender: f
      plural: Archivarinnen
      a: die Archivarin
      a_dative: der Archivarin
    monster.about.archivist: "Entzündet Papier unter dir und schlägt ein Kreuz: Bleib in Bewegung. Für jedes Viertel ihrer LP entwischt sie einmal."
    ability.cast_doubles: Trugbilder
    use.ability.cast_doubles: "{name} verschwimmt, und es sind drei."
    ability.show_in: Einlass
    use.ability.show_in: "{name} weist {other:dative} den Weg."
    ability.write_doom: Unheil
    use.ability.write_doom: "{name} trägt {other:object} ins Buch ein."
    ability.turn_page: nächste Seite
    use.ability.turn_page: "{name} blättert um."
    ability.scatter_pages: brennende Seiten
    use.ability.scatter_pages: "{name} verstreut Seiten, und der Boden glüht (/) unter {other:dative}!"
    fx.shut_book: Tarnung
    fx.light_fingers: lange Finger
    fx.seeming: Ebenbild
    fx.mana_hoard: Manadurst
    fx.studious: Lerneifer
    fx.well_read: Wissen
    fx.on.well_read: "{name} sieht zu und lernt."
    fx.written_doom: Unheil
    fx.on.written_doom: "Unheil schwebt über {name:dative}."
    fx.refolding: Falten
    fx.folded_thick: dicke Faltung
    fx.folded_thin: dünne Faltung
    fx.on.folded_thick: "{name} faltet sich dick gegen Hiebe."
    fx.on.folded_thin: "{name} faltet sich dünn und ist offen für Hiebe."
    fx.lamplight: Lampenschein
    fx.lamp_ward: Lampenschutz
    monster.snaps_open: "{name} klappt auf!"
    monster.steals: "{name} schnappt sich einen Trank!"
    monster.drains: "{name} verliert Mana."
    monster.mana_returns: "{name} erhält das Mana zurück."

    # The finale
    monster.red_regent:
      noun: Blutregent
      plural: Blutregenten
      oblique: Blutregenten
      genitive: des Blutregenten
      a: der Blutregent
      a_object: den Blutregenten
      a_dative: dem Blutregenten
    monster.about.red_regent: Erst pariert und springt er. Dann wendet er vergossenes Blut gegen dich, also kämpfe auf sauberem Boden. Zuletzt schlägt er ein Kreuz, stampft und steht offen.
    monster.regents_shadow: {noun: Regentenschatten, plural: Regentenschatten}
    monster.about.regents_shadow: Der Blutregent wirft einen ab, sooft er seine Kampfweise ändert.
    monster.deep_heart:
      noun: Tiefenherz
      gender: n
      plural: Tiefenherzen
      dative: dem Tiefenherzen
      genitive: des Tiefenherzens
      a: das Tiefenherz
      a_dative: dem Tiefenherzen
    monster.about.deep_heart: "Schlägt dreimal: äußerer Ring, Schachbrett, innerer Ring. Dann steht es offen. Geschwächt schlägt es schneller und ruft zweimal Hilfe."
    ability.call_shadow: abgeworfener Schatten
    use.ability.call_shadow: "{name} wirft einen Schatten ab und wechselt die Haltung."
    ability.call_cold_and_fire: Ruf der Tiefe
    use.ability.call_cold_and_fire: "{name} schlägt schneller, und etwas antwortet."

    # Shared by all regions
    ability.pounce: Sprung
    use.ability.pounce: "{name} duckt sich zum Sprung auf {other:object}."
    ability.strike_cross: Kreuz
    use.ability.strike_cross: "{name} zeichnet ein Kreuz unter {other:object}."
    ability.strike_chequer: Schachbrett
    use.ability.strike_chequer: "{name} legt ein Schachbrett um {other:object}."
    ability.strike_ring: äußerer Ring
    use.ability.strike_ring: "{name} holt weit aus."
    ability.strike_near: innerer Ring
    use.ability.strike_near: "{name} bäumt sich auf."
    fx.striking: naher Schlag
    fx.striking_fire: nahe Flamme
    fx.striking_frost: naher Frost
    fx.striking_hard: naher Wuchtschlag
    fx.pouncing: naher Sprung
    fx.about.striking: Gleich trifft der Schlag die markierten Felder. Eine Betäubung verhindert ihn.
    fx.on.striking: "{name} wird die markierten Felder treffen!"
    fx.off.striking: "{name} hat zugeschlagen."
    fx.rooted: fester Stand
    fx.harmless: keine Hiebe
    monster.struck: "Der Schlag erwischt {name:object} ({n})."
    tag.boss: Boss
    tag.final_boss: Endgegner
    tag.plant: Pflanze
    tag.amphibious: amphibisch
    tag.snow_born: schneegeboren
    tag.warrens_dweller: Bewohner der Baue
    tag.warrens_boss: Boss der Baue
    tag.grotto_dweller: Bewohner der Grotte
    tag.grotto_boss: Boss der Grotte
    tag.catacombs_dweller: Bewohner der Katakomben
    tag.catacombs_boss: Boss der Katakomben
    tag.forge_dweller: Bewohner der Schmiede
    tag.forge_boss: Boss der Schmiede
    tag.glacier_dweller: Bewohner des Gletschers
    tag.glacier_boss: Boss des Gletschers
    tag.library_dweller: Bewohner der Bibliothek
    tag.library_boss: Boss der Bibliothek
