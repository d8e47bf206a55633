# Model-written translation.
game: dungeon

text:
  es:
    terrain.grass: hierba alta
    terrain.fire: fuego
    terrain.ash: ceniza
    terrain.torch: antorcha
    terrain.water: agua
    terrain.steam: vapor
    terrain.smoke: humo
    terrain.ice: hielo
    terrain.rime: escarcha
    terrain.marsh_gas: gas de pantano
    terrain.oil: aceite
    terrain.web: telaraña
    terrain.chasm: sima
    terrain.bones: huesos secos
    terrain.bloodwort: sanguinaria
    terrain.glowcap: seta luminosa
    terrain.spike_trap: trampa de pinchos
    terrain.fire_trap: trampa de fuego
    terrain.gas_trap: trampa de gas
    terrain.tremor: mazazo inminente
    terrain.embers: suelo al rojo
    terrain.eruption: llamarada
    terrain.topples: "{name} derriba una antorcha."
    terrain.falls: "¡{name} cae por el borde ({n})!"
    terrain.restores: "{name} saca maná de una seta luminosa."
    terrain.spikes: "Unos pinchos hieren a {name:object} ({n})."
    terrain.springs: "¡{name} activa una trampa!"
    combo.seared: "El fuego cierra las heridas de {name:object}."
