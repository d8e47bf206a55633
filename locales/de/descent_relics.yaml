game: descent

text:
  de:
    item.cinder_heart:
      noun: Glutherz
      gender: n
      plural: Glutherzen
      genitive: des Glutherzens
      dative: dem Glutherzen
      a_dative: einem Glutherzen
    fx.cinder_heart: Glutherz
    item.about.cinder_heart: "Feuer schadet dir nicht, und ein Sieg entzündet dich. Brennend hast du +{bonus}% Stärke, und deine Treffer entzünden. Kälte schadet {weakness}% mehr."
    item.rain_bell: {noun: Regenglocke, gender: f, plural: Regenglocken}
    fx.rain_bell: Regenglocke
    item.about.rain_bell: "Ist ein Feind nah, durchnässt sie alle {every} Züge jeden im Umkreis von {reach} Feldern, auch dich."
    item.storm_coil: {noun: Sturmspule, gender: f, plural: Sturmspulen}
    fx.storm_coil: Sturmspule
    item.about.storm_coil: "Verletzt du einen nassen Feind, trifft ein Blitz mit {share}% davon alle Nassen im Umkreis von {reach} Feldern. Auch dich, wenn du nass bist."
    item.winter_crown: {noun: Winterkrone, gender: f, plural: Winterkronen}
    fx.winter_crown: Winterkrone
    item.about.winter_crown: "Wen du {layers}-mal auskühlst, der gefriert, auch trocken. Nahe Angreifer kühlen zu {odds}% aus. Feuer schadet {weakness}% mehr."
    item.tar_pot: {noun: Teertopf, plural: Teertöpfe}
    fx.tar_pot: Teertopf
    item.about.tar_pot: "Deine Treffer ölen Feinde ein und entzünden eingeölte zu {odds}%. Feuer schadet dir {weakness}% mehr."
    item.serpent_idol: {noun: Schlangenidol, gender: n, plural: Schlangenidole}
    fx.serpent_idol: Schlangenidol
    item.about.serpent_idol: "Deine Giftdosen addieren sich bis zur Kraft {most}, und {odds}% deiner Treffer vergiften. Deine Schläge schaden {loss}% weniger."
    item.red_thread: {noun: Blutfaden, plural: Blutfäden}
    fx.red_thread: Blutfaden
    item.about.red_thread: "Wunden, die du schlägst, bluten {theirs} Züge länger, deine eigenen {yours} Züge länger."
    item.blood_chalice: {noun: Blutkelch, plural: Blutkelche}
    fx.blood_chalice: Blutkelch
    item.about.blood_chalice: "Nie mehr ablegbar. Blutest du nicht, heilt jedes Feld mit frischem Blut neben dir {share}% deiner LP, und ein Sieg hinterlässt eines. Rast heilt nicht."
    item.plague_mask: {noun: Pestmaske, gender: f, plural: Pestmasken}
    fx.plague_mask: Pestmaske
    item.about.plague_mask: "Tötest du einen Feind, gehen seine schädlichen Effekte auf Feinde im Umkreis von {reach} Feldern über. Du heilst {loss}% weniger."
    item.witch_mirror: {noun: Hexenspiegel, plural: Hexenspiegel}
    fx.witch_mirror: Hexenspiegel
    item.about.witch_mirror: "Deine schädlichen Effekte gehen auf einen Feind über, den du triffst oder mit einer Fähigkeit anvisierst. Bis dahin schaden sie dir {weakness}% mehr."
    item.penitent_chain: {noun: Büßerkette, gender: f, plural: Büßerketten}
    fx.penitent_chain: Büßerkette
    item.about.penitent_chain: "+{bonus}% Schaden für jeden schädlichen Effekt auf dir, bis zu {most}. Solche, die weder verletzen noch betäuben, dauern {rounds} Züge länger."
    item.hex_doll: {noun: Fluchpuppe, gender: f, plural: Fluchpuppen}
    fx.hex_doll: Fluchpuppe
    item.about.hex_doll: "Ein schädlicher Effekt, den du einem Feind gibst, trifft auch Feinde im Umkreis von {reach} Feldern. Deine Schläge schaden {loss}% weniger."
    item.glass_heart:
      noun: Glasherz
      gender: n
      plural: Glasherzen
      genitive: des Glasherzens
      dative: dem Glasherzen
      a_dative: einem Glasherzen
    fx.glass_heart: Glasherz
    item.about.glass_heart: "Du machst +{bonus}% Schaden und hast {loss}% weniger maximale LP."
    item.loaded_die: {noun: Trickwürfel, plural: Trickwürfel}
    fx.loaded_die: Trickwürfel
    item.about.loaded_die: "Kritisch +{odds}, und kritische Treffer machen {factor}-fachen Schaden. Deine anderen Schläge schaden {loss}% weniger."
    item.stone_idol: {noun: Steinidol, gender: n, plural: Steinidole}
    fx.stone_idol: Steinidol
    item.about.stone_idol: "Jeder Zug auf demselben Feld gibt +1 Stärke und Abwehr, bis zu {most}. Deine Schritte dauern {slower}% länger."
    item.dancers_sash: {noun: Tanzschärpe, gender: f, plural: Tanzschärpen}
    fx.dancers_sash: Tanzschärpe
    item.about.dancers_sash: "Nach jedem Schritt schlägst du bis zu {foes} Feinde neben dir. Gewöhnliche Schläge dauern {slower}% länger."
    item.far_lens: {noun: Fernglas, gender: n, plural: Ferngläser, genitive: des Fernglases}
    fx.far_lens: Fernglas
    item.about.far_lens: "+{bonus}% Schaden je Feld bis zu einem fernen Feind, höchstens {most}%, und {loss}% weniger gegen einen neben dir."
    item.shuttered_lantern: {noun: Blendlaterne, gender: f, plural: Blendlaternen}
    fx.shuttered_lantern: Blendlaterne
    item.about.shuttered_lantern: "Du siehst nur {near} Felder weit, spürst aber Wesen bis {reach}. Heimlichkeit +{quiet} und {factor}-facher Schaden gegen Ahnungslose."
    item.hourglass: {noun: Sanduhr, gender: f, plural: Sanduhren}
    fx.hourglass: Sanduhr
    item.about.hourglass: "Ein Sieg, der Erfahrung bringt, schenkt dir sofort {rounds} Züge. Tempo -{slower}."
    item.crimson_seal: {noun: Purpursiegel, gender: n, plural: Purpursiegel}
    fx.crimson_seal: Purpursiegel
    item.about.crimson_seal: "Fähigkeiten kosten {cost} LP statt jedes Punkts Mana, sofern dich das nicht tötet, und sind {sooner}% früher bereit."
    item.debt_book: {noun: Schuldbuch, gender: n, plural: Schuldbücher}
    fx.debt_book: Schuldbuch
    item.about.debt_book: "{share}% jedes Schadens erleidest du später, über {rounds} Züge und mit {interest}% Zins. Ein Sieg tilgt die Schuld."
    fx.indebted: Schuld
    item.golden_scales: {noun: Goldwaage, gender: f, plural: Goldwaagen}
    fx.golden_scales: Goldwaage
    item.about.golden_scales: "Dein Gold zahlt {share}% jedes Schadens, {cost} für jeden LP. Ein Sieg bringt {bounty} Gold."
    item.pilgrim_shell: {noun: Pilgermuschel, gender: f, plural: Pilgermuscheln}
    fx.pilgrim_shell: Pilgermuschel
    item.about.pilgrim_shell: "Nie mehr ablegbar. Jede neue Tiefe heilt dich ganz und gibt {gain} maximale LP. Ein Sieg heilt {healing} LP, Rast aber nichts."
    item.chimera_tooth: {noun: Chimärenzahn, plural: Chimärenzähne}
    fx.chimera_tooth: Chimärenzahn
    item.about.chimera_tooth: "Nie mehr ablegbar. Du hast Platz für {room} weitere Mutationen und machst +{bonus}% Schaden je Mutation oder getragener Rune. Eliten schaden dir {weakness}% mehr."
    item.bone_whistle: {noun: Knochenpfeife, gender: f, plural: Knochenpfeifen}
    fx.bone_whistle: Knochenpfeife
    item.about.bone_whistle: "Ein Sieg ruft zu {odds}% einen Diener für {rounds} Züge. Du hast {loss}% weniger maximale LP."
    fx.borrowed_time: geliehene Zeit
    fx.off.borrowed_time: "{name} zerfällt zu Staub."
    monster.bone_servant: {noun: Knochendiener, plural: Knochendiener}
    monster.about.bone_servant: "Kämpft für die, die gepfiffen hat, bis seine Zeit um ist."
    item.lodestone: {noun: Magnetstein, plural: Magnetsteine}
    fx.lodestone: Magnetstein
    item.about.lodestone: "Ein Sieg gibt jedem deiner Zauberstäbe eine halbe Ladung. Deine Schläge schaden {loss}% weniger."
    item.smiths_mark: {noun: Schmiedezeichen, gender: n, plural: Schmiedezeichen}
    fx.smiths_mark: Schmiedezeichen
    item.about.smiths_mark: "Deine Waffen, Ringe und Zauberstäbe gelten als {gain} Stufen besser. Du heilst {loss}% weniger."
    item.alembic: {noun: Brennkolben, plural: Brennkolben}
    fx.alembic: Brennkolben
    item.about.alembic: "Gegenstände brauchen {faster}% weniger Zeit. Benutzt du einen Trank, eine Rolle oder anderen Vorrat, erhältst du zu {odds}% einen zufälligen."
    slot.relic: Relikt
    tag.relic: Relikt
    relic.clings: "Ein Relikt lässt sich nicht ablegen: {effect}."
    variable.rooted: die Standfestigkeit
    variable.owed: die Schuld
    variable.deepest: die größte Tiefe
