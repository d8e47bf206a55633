# Model-written translation.
# What the look key says.
game: dungeon

text:
  de:
    look.keys: "Tab: weiter  Pfeile: bewegen  Esc: schließen"
    look.keys_more: "Tab: weiter  Pfeile: bewegen  Enter: Details  Esc: schließen"
    look.unknown: Unerforscht.
    look.sensed: "Zu spüren, aber nicht zu sehen."
    look.waiting: "Wartet hier auf den Befehl zu folgen."
    look.blocks: "Versperrt den Weg."
    look.corpse: "Die Überreste von {other:a_dative}."
    look.fresh_blood: Frisches Blut, das Jäger wittern.
    look.blood: Blut.
    look.wall: Eine Wand.
    look.floor: Boden.
    look.door: Eine geschlossene Tür.
    look.open_door: Eine offene Tür.
    look.stairs_up: Eine Treppe nach oben.
    look.stairs_down: Eine Treppe nach unten.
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
    terrain.about.grass: Verbirgt, wer darin steht, und brennt.
    terrain.about.fire: Setzt in Brand, schließt aber Wunden.
    terrain.about.torch: Fällt um und entfacht ein Feuer, wenn jemand hineinläuft.
    terrain.about.water: Durchnässt, löscht Feuer und unterbricht eine Blutspur.
    terrain.about.steam: Nimmt die Sicht.
    terrain.about.smoke: Nimmt die Sicht.
    terrain.about.ice: Schritte und Schläge lassen rutschen. Feuer schmilzt es.
    terrain.about.rime: Kühlt, wer darauf tritt, und lässt Wasser gefrieren.
    terrain.about.marsh_gas: Vergiftet, breitet sich aus und fängt Feuer.
    terrain.about.oil: Brennt lange und verdoppelt Feuerschaden für jeden, der hineintritt.
    terrain.about.web: Hält fest, wer hineinläuft. Es brennt.
    terrain.about.chasm: Ein schmerzhafter Sturz auf die nächste Ebene.
    terrain.about.bones: Sie knacken und verderben jedes Schleichen.
    terrain.about.bloodwort: "Tritt verletzt darauf: Sie stillt Blut und heilt."
    terrain.about.glowcap: Tritt darauf, um Mana zu gewinnen.
    terrain.about.spike_trap: Schlägt einmal Wunden. Monster sehen sie nicht.
    terrain.about.fire_trap: Geht einmal in Flammen auf. Monster sehen sie nicht.
    terrain.about.gas_trap: Setzt einmal Giftgas frei. Monster sehen sie nicht.
    terrain.about.tremor: Hier schlägt es gleich ein.
    terrain.about.embers: Gleich schießt hier Feuer empor.
    terrain.about.eruption: Verletzt und setzt in Brand.
