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
    terrain.spikes: "Stacheln treffen {name:object} ({n})."
    terrain.springs: "{name} löst eine Falle aus!"
    combo.seared: "Das Feuer schließt {name:dative} die Wunden."
