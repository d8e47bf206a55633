# Model-written translation.
game: dungeon

text:
  de:
    monster.goblin: {noun: Goblin, plural: Goblins}
    monster.cave_bat: {noun: Fledermaus, gender: f, plural: Fledermäuse}
    monster.blood_wolf: {noun: Blutwolf, plural: Blutwölfe}
    monster.alpha_wolf: {noun: Leitwolf, plural: Leitwölfe}
    monster.skeleton: {noun: Skelett, gender: n, plural: Skelette}
    monster.cave_spider: {noun: Giftspinne, gender: f, plural: Giftspinnen}
    monster.ember_imp: {noun: Glutteufel, plural: Glutteufel}
    monster.frost_wight: {noun: Frostgeist, genitive: des Frostgeistes, plural: Frostgeister}
    monster.orc_warcaller: {noun: Orkschreier, plural: Orkschreier}
    monster.guardian:
      noun: Wächter
      a: der Wächter
      a_object: den Wächter
      a_dative: dem Wächter
      plural: Wächter
    item.fangs: {noun: Reißzahn, plural: Reißzähne}
    item.venom_fangs: {noun: Giftzahn, plural: Giftzähne}
    item.frozen_hand: {noun: Frosthand, gender: f, plural: Frosthände}
    ability.rend: Reißen
    use.ability.rend: "{name} springt zum Biss."
    ability.flit: Flattern
    use.ability.flit: "{name} flattert umher."
    ability.spit_fire: Feuerspucken
    use.ability.spit_fire: "{name} spuckt Feuer auf {other:object}."
    ability.shout: Schrei
    use.ability.shout: "{name} brüllt {other:object} an."
    monster.goblin_archer:
      noun: Goblinschütze
      plural: Goblinschützen
      oblique: Goblinschützen
      genitive: des Goblinschützen
    monster.goblin_shaman:
      noun: Goblinschamane
      plural: Goblinschamanen
      oblique: Goblinschamanen
      genitive: des Goblinschamanen
    monster.grey_rat: {noun: Ratte, gender: f, plural: Ratten}
    monster.giant_leech: {noun: Riesenegel, plural: Riesenegel}
    monster.boar: {noun: Keiler, plural: Keiler}
    monster.adder: {noun: Kreuzotter, gender: f, plural: Kreuzottern}
    monster.bog_toad: {noun: Sumpfkröte, gender: f, plural: Sumpfkröten}
    monster.puffball: {noun: Bovist, plural: Boviste}
    monster.bone_caller: {noun: Totenrufer, plural: Totenrufer}
    monster.bone_hound: {noun: Knochenhund, plural: Knochenhunde}
    monster.revenant: {noun: Wiedergänger, plural: Wiedergänger}
    monster.ghoul: {noun: Ghul, plural: Ghule}
    monster.tar_ooze: {noun: Teerschleim, plural: Teerschleime}
    monster.acid_beetle: {noun: Säurekäfer, plural: Säurekäfer}
    monster.grave_moth: {noun: Grabmotte, gender: f, plural: Grabmotten}
    monster.ogre: {noun: Oger, plural: Oger}
    monster.shield_orc: {noun: Schildork, plural: Schildorks}
    monster.blood_witch: {noun: Bluthexe, gender: f, plural: Bluthexen}
    monster.watcher: {noun: Späherauge, gender: n, plural: Späheraugen}
    monster.undine: {noun: Nixe, gender: f, plural: Nixen}
    monster.salamander: {noun: Salamander, plural: Salamander}
    monster.troll: {noun: Troll, plural: Trolle}
    monster.shade: {noun: Schatten, plural: Schatten}
    monster.pedlar: {noun: Krämer, plural: Krämer}
    monster.tinker: {noun: Kesselflicker, plural: Kesselflicker}
    monster.relic_seller: {noun: Trödler, plural: Trödler}
    item.tar_touch: {noun: Teergriff, plural: Teergriffe}
    item.acid_jaws: {noun: Säurekiefer, plural: Säurekiefer}
    monster.first_phase: "{name} regt sich im Stein. Weiche dem Schlag aus, dann triff!"
    monster.second_phase: "Der Stein fällt von {name:dative} ab, und der Boden glüht. Bleib in Bewegung!"
    monster.slams: "{name} schmettert auf den Boden!"
    monster.slammed: "Der Schlag erwischt {name:object} ({n})."
    monster.bursts: "{name} platzt zu einer Gaswolke."
    monster.circles: "{name} weicht zurück und lässt die Wunden bluten."
    monster.withdraws: "{name} zieht sich zurück, um zu heilen."
    monster.turns_at_bay: "{name} kann nicht heilen und stellt sich zum Kampf."
    monster.splits: "{name} teilt sich."
    monster.hisses: "{name} zischt vor Nässe ({n})."
    ability.shoot_arrow: Pfeil
    ability.about.shoot_arrow: Ein Treffer aus der Ferne.
    use.ability.shoot_arrow: "{name} schießt auf {other:object}."
    ability.mend: Heilen
    ability.about.mend: Heilt einen Verbündeten und stillt seine Blutung.
    use.ability.mend: "{name} versorgt {other:object}."
    ability.spur: Ansporn
    ability.about.spur: Macht einen Verbündeten schneller.
    use.ability.spur: "{name} spornt {other:object} an."
    ability.about.flit: Macht schwerer zu treffen.
    ability.about.rend: Ein Biss, der zwei Wunden zugleich öffnet.
    ability.about.spit_fire: Setzt das Ziel aus der Ferne in Brand.
    ability.about.shout: Schwächt das Ziel.
    ability.howl: Heulen
    ability.about.howl: Macht die Wölfe ringsum schneller.
    use.ability.howl: "{name} heult."
    ability.charge: Ansturm
    ability.about.charge: Stürmt heran, stößt zurück und gibt sich eine Blöße.
    use.ability.charge: "{name} stürmt auf {other:object} zu."
    ability.tongue: Zunge
    ability.about.tongue: Zieht das Ziel heran, nass und langsam.
    use.ability.tongue: "{name} zieht {other:object} mit der Zunge heran."
    ability.raise_bones: Beschwörung
    ability.about.raise_bones: Ruft einen Knochenhund, der mit seinem Herrn fällt.
    use.ability.raise_bones: "{name} ruft alte Knochen herbei."
    ability.spin_web: Netz
    ability.about.spin_web: Hält das Ziel fest.
    use.ability.spin_web: "{name} wirft ein Netz auf {other:object}."
    ability.wing_dust: Flügelstaub
    ability.about.wing_dust: Macht das Ziel schwindlig.
    use.ability.wing_dust: "{name} stäubt {other:object} ein."
    ability.slam: &slam Wuchtschlag
    ability.stone_slam: *slam
    ability.about.slam: &about_slam Trifft im nächsten Zug alle Nachbarfelder.
    ability.about.stone_slam: *about_slam
    use.ability.slam: &use_slam "{name} hebt beide Fäuste."
    use.ability.stone_slam: *use_slam
    ability.raise_guard: Parade
    ability.about.raise_guard: Blockt Schläge und erwidert sie.
    use.ability.raise_guard: "{name} hebt den Schild."
    ability.open_wounds: Wundfluch
    ability.about.open_wounds: Öffnet Wunden aus der Ferne.
    use.ability.open_wounds: "{name} deutet auf {other:object}."
    ability.blood_bolt: Blutpfeil
    ability.about.blood_bolt: "Verbraucht frisches Blut im Umkreis von {reach}: bis zu {most} Schaden."
    use.ability.blood_bolt: "{name} lenkt das vergossene Blut auf {other:object}."
    ability.stare: Starren
    ability.about.stare: Zeichnet das Ziel und lässt es verstummen.
    use.ability.stare: "{name} starrt {other:object} an."
    ability.water_jet: Wasserstrahl
    ability.about.water_jet: Verletzt, durchnässt und stößt zurück.
    use.ability.water_jet: "{name} schleudert Wasser auf {other:object}."
    ability.darken: Finsternis
    ability.about.darken: Blendet das Ziel.
    use.ability.darken: "{name} hüllt {other:object} in Finsternis."
    ability.kindle_floor: Glut
    ability.about.kindle_floor: Der Boden um das Ziel wird gleich brennen.
    use.ability.kindle_floor: "{name} lässt den Boden unter {other:dative} glühen (/)!"
    ability.drink_blood: Trunk
    ability.about.drink_blood: "Heilt {healing} LP je Feld mit frischem Blut in der Nähe."
    use.ability.drink_blood: "{name} saugt das vergossene Blut auf."
    ability.drag: Kette
    ability.about.drag: Zieht das Ziel heran.
    use.ability.drag: "{name} zieht {other:object} an einer Kette heran."
    fx.winged: Flügel
    fx.swarming: Schwarm
    fx.blood_feeder: Fressen
    fx.gas_filled: Gaskörper
    fx.bony: Knochen
    fx.bound: Bindung
    fx.blood_scent: Blutgeruch
    fx.splitting: Teilung
    fx.war_drum: Kriegstrommel
    fx.rime_trail: Reifspur
    fx.water_born: Wasserheilung
    fx.fire_trail: Feuerspur
    fx.flickering: Flackern

    monster.about.goblin: Seine Keule kann betäuben. Er ruft seine Bande und flieht, wenn er verliert.
    monster.about.goblin_archer: Schießt von fern und weicht zurück. Warte hinter einer Ecke.
    monster.about.goblin_shaman: Heilt und beschleunigt Verbündete, bis sein Mana ausgeht.
    monster.about.cave_bat: Schnell und fliegend. Solange sie flattert, ist sie schwer zu treffen.
    monster.about.grey_rat: Beißt mit jedem Verbündeten in der Nähe fester. Stelle sie im Gang.
    monster.about.blood_wolf: Sein Biss schlägt Wunden. Er folgt dem Blut und fällt jeden an, der blutet.
    monster.about.alpha_wolf: Sein Biss reißt zwei Wunden, dann weicht er zurück. Sein Heulen treibt das Rudel an.
    monster.about.giant_leech: Langsam, doch er nährt sich von frischem Blut und wächst. Töte ihn früh.
    monster.about.boar: Stürmt an, wirft zurück und ist dann ungedeckt. Achte darauf, was hinter dir ist.
    monster.about.adder: Lauert unsichtbar, bis jemand nahe kommt. Schwach, aber giftig.
    monster.about.bog_toad: Ihre Zunge zieht den Gegner über alles, was dazwischen liegt.
    monster.about.puffball: Platzt beim Tod zu Giftgas. Töte ihn aus der Ferne.
    monster.about.skeleton: Blutet nicht und ist gegen Gift gefeit, doch stumpfe Schläge brechen es.
    monster.about.bone_caller: Ruft Knochenhunde, die mit ihm fallen.
    monster.about.bone_hound: Schnell und schwach. Er zerfällt, wenn sein Rufer stirbt.
    monster.about.revenant: Steht einmal wieder auf, außer er fällt brennend oder frierend.
    monster.about.ghoul: Wittert Blut von weitem und ist daneben schneller.
    monster.about.cave_spider: Wirft Netze, und ihr Biss vergiftet.
    monster.about.ember_imp: Spuckt Feuer. Kälte schadet ihm mehr, und Wasser schützt vor ihm.
    monster.about.tar_ooze: Eine Schneide teilt ihn. Er brennt gut, und seine Berührung ölt ein.
    monster.about.acid_beetle: Gepanzert, und sein Biss ätzt. Wunden und Gift dringen durch; Wasser wäscht die Säure ab.
    monster.about.grave_moth: Ihr Staub lässt Schritte fehlgehen. Feuer ist für sie tödlich.
    monster.about.ogre: Holt zu einem gewaltigen Schlag aus. Weiche zurück und triff ihn danach.
    monster.about.orc_warcaller: Sein Schrei schwächt, und Verbündete in seiner Nähe sind stärker.
    monster.about.shield_orc: Solange er pariert, schlägt er zurück. Warte ab oder betäube ihn.
    monster.about.blood_witch: Öffnet Wunden aus der Ferne und macht aus frischem Blut Geschosse.
    monster.about.watcher: Sein Blick zeichnet und macht stumm, und es ruft die Besatzung.
    monster.about.frost_wight: Seine Berührung kühlt, und er hinterlässt Reif. Meide Wasser. Feuer schadet ihm mehr.
    monster.about.undine: Heilt im Wasser, und ihr Strahl durchnässt und stößt. Locke sie aufs Trockene.
    monster.about.salamander: Hinterlässt Feuer. Wasser schadet ihm und löscht ihn.
    monster.about.troll: Heilt jeden Zug und weicht dafür zurück, außer bei Brand, Gift oder Kälte.
    monster.about.shade: Blendet und entweicht nach jedem Schlag, außer er friert.
    monster.about.guardian: Als Stein holt er nach drei Hieben aus und ist dann offen. In Raserei verbrennt er, wer stillsteht, und trinkt Blut.
    monster.about.pedlar: Gehe gegen ihn, um seine Waren zu sehen.
    monster.about.tinker: Gehe gegen ihn, um seine Waren zu sehen.
    monster.about.relic_seller: Gehe gegen ihn, um seine Waren zu sehen.
