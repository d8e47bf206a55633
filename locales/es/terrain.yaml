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
    terrain.soothes: "{name} pisa sanguinaria."
    terrain.spikes: "Unos pinchos hieren a {name:object} ({n})."
    terrain.springs: "¡{name} activa una trampa!"
    combo.seared: "El fuego cierra las heridas de {name:object}."

    terrain.about.grass: Oculta a quien está dentro, y arde.
    terrain.about.fire: Prende a las criaturas, pero cierra sus heridas.
    terrain.about.torch: Cae y prende fuego si alguien tropieza con ella.
    terrain.about.water: Moja, apaga el fuego y corta un rastro de sangre.
    terrain.about.steam: Tapa la vista.
    terrain.about.smoke: Tapa la vista.
    terrain.about.ice: Los pasos y los golpes hacen resbalar. El fuego lo derrite.
    terrain.about.rime: Enfría a quien la pisa y congela el agua.
    terrain.about.marsh_gas: Envenena, se esparce y se inflama.
    terrain.about.oil: Arde mucho y duplica el daño del fuego a quien lo pisa.
    terrain.about.web: Atrapa a quien entra. Arde.
    terrain.about.chasm: Una caída dolorosa al piso de abajo.
    terrain.about.bones: Crujen al pisarlos y estropean el sigilo.
    terrain.about.bloodwort: "Písala con heridas: corta el sangrado y cura."
    terrain.about.glowcap: Písala para recuperar maná.
    terrain.about.spike_trap: Abre heridas, una vez. Los monstruos no la ven.
    terrain.about.fire_trap: Estalla en llamas, una vez. Los monstruos no la ven.
    terrain.about.gas_trap: Suelta gas venenoso, una vez. Los monstruos no la ven.
    terrain.about.tremor: Aquí va a caer un mazazo.
    terrain.about.embers: Está a punto de estallar.
    terrain.about.eruption: Daña y prende fuego.
