# Model-written translation.
game: dungeon

text:
  de:
    terrain.grass: hohes Gras
    terrain.fire: Feuer
    terrain.ash: Asche
    terrain.torch: Fackel
    terrain.water: Wasser
    terrain.steam: Dampf
    terrain.smoke: Rauch
    terrain.ice: Eis
    terrain.rime: Reif
    terrain.marsh_gas: Sumpfgas
    terrain.oil: Öl
    terrain.web: Spinnennetz
    terrain.chasm: Abgrund
    terrain.bones: trockene Knochen
    terrain.bloodwort: Blutwurz
    terrain.glowcap: Leuchtpilz
    terrain.spike_trap: Stachelfalle
    terrain.fire_trap: Feuerfalle
    terrain.gas_trap: Gasfalle
    terrain.tremor: drohender Schlag
    terrain.embers: glühender Boden
    terrain.eruption: Stichflamme
    terrain.topples: "{name} stößt eine Fackel um."
    terrain.falls: "{name} stürzt über die Kante ({n})!"
    terrain.restores: "{name} zieht Mana aus einem Leuchtpilz."
    terrain.soothes: "{name} tritt auf Blutwurz."
    terrain.spikes: "Stacheln treffen {name:object} ({n})."
    terrain.springs: "{name} löst eine Falle aus!"
    combo.seared: "Das Feuer schließt {name:dative} die Wunden."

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
