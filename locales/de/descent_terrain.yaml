# Model-written translation.
game: descent

text:
  de:
    terrain.brambles: Dornen
    terrain.about.brambles: Sie schneiden und bremsen, wer zuerst hindurchbricht. Sie brennen.
    terrain.spores: Sporenpilz
    terrain.about.spores: Ein Tritt darauf macht alle daneben schwindlig.
    terrain.mud: Schlamm
    terrain.about.mud: Ein Schritt hinein dauert einen halben Zug länger und löscht Flammen.
    terrain.dust: Staub
    terrain.about.dust: Der Schritt eines Lebenden wirbelt eine Wolke auf, die die Sicht nimmt.
    terrain.lava: Lava
    terrain.about.lava: Verbrennt schwer und entzündet, was daneben liegt. Daraufgegossenes Wasser kühlt sie ab.
    terrain.bridge: Brücke
    terrain.about.bridge: Sicherer Boden.
    terrain.vent: Dampfschlot
    terrain.about.vent: Durchnässt, wer darauf tritt, und hüllt in Dampf.
    terrain.black_powder: Schwarzpulver
    terrain.about.black_powder: "Feuer kriecht daran entlang: Es glüht und lodert dann auf. Wasser verdirbt es."
    terrain.snow: Tiefschnee
    terrain.about.snow: Der erste Schritt hindurch dauert einen halben Zug länger. Er deckt Blut zu, und Feuer schmilzt ihn.
    terrain.icicles: Eiszapfen
    terrain.about.icicles: Sie fallen einmal auf den, der darunter geht, und unterkühlen. Monster sehen sie nicht.
    terrain.ice_block: Eisblock
    terrain.about.ice_block: Hält Schritte und Schüsse auf, bis er schmilzt.
    terrain.paper: loses Papier
    terrain.about.paper: Feuer rast darüber hinweg.
    terrain.bookshelf: Bücherregal
    terrain.about.bookshelf: Versperrt Weg und Sicht. Es brennt lange.
    terrain.blink_glyph: Sprungglyphe
    terrain.about.blink_glyph: Versetzt einmal, wer darauf tritt, um bis zu sieben Felder.
    terrain.silence_glyph: Schweigeglyphe
    terrain.about.silence_glyph: Ein Tritt darauf lässt einmal alle in zwei Feldern verstummen.
    terrain.haste_glyph: Eilglyphe
    terrain.about.haste_glyph: Beschleunigt, wer zuerst darauf tritt, ob Heldin oder Monster.
    terrain.locked_gate: verschlossenes Tor
    terrain.about.locked_gate: Ein Eisenschlüssel öffnet es.
    terrain.portcullis: Fallgitter
    terrain.about.portcullis: Ein Hebel auf dieser Ebene hebt es.
    terrain.lever: Hebel
    terrain.about.lever: Tritt darauf, um die Fallgitter dieser Ebene zu heben.
    terrain.warning: markiertes Feld
    terrain.about.warning: Nach deinem nächsten Zug schlägt es hier ein.
    terrain.early_warning: schwach markiertes Feld
    terrain.about.early_warning: Nach zwei weiteren Zügen schlägt es hier ein.
    item.iron_key: {noun: Eisenschlüssel, plural: Eisenschlüssel}
    item.about.iron_key: Öffnet ein verschlossenes Tor.
    terrain.puffs: "{name} tritt auf einen Sporenpilz."
    terrain.scorches: "Die Lava versengt {name:object} ({n})."
    terrain.icicles_fall: "Eiszapfen fallen auf {name:object} ({n})."
    terrain.flares: "Eine Glyphe flammt unter {name:dative} auf."
