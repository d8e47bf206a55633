# Model-written translation.
game: descent

text:
  es:
    terrain.brambles: zarzas
    terrain.about.brambles: Cortan y retrasan al primero que las cruza. Arden.
    terrain.spores: hongo de esporas
    terrain.about.spores: Pisarlo marea a todos los que estén al lado.
    terrain.mud: barro
    terrain.about.mud: Entrar en él cuesta medio turno más, y apaga las llamas.
    terrain.dust: polvo
    terrain.about.dust: El paso de un ser vivo levanta una nube que tapa la vista.
    terrain.lava: lava
    terrain.about.lava: Quema mucho y prende lo que tiene al lado. El agua vertida encima la enfría.
    terrain.bridge: puente
    terrain.about.bridge: Suelo seguro.
    terrain.vent: fumarola
    terrain.about.vent: Moja a quien la pisa y lo envuelve en vapor.
    terrain.black_powder: pólvora
    terrain.about.black_powder: "El fuego avanza por ella: brilla y luego estalla. El agua la estropea."
    terrain.snow: nieve honda
    terrain.about.snow: El primer paso por ella cuesta medio turno más. Cubre la sangre, y el fuego la derrite.
    terrain.icicles: carámbanos
    terrain.about.icicles: Caen una vez sobre quien pasa, y enfrían. Los monstruos no los ven.
    terrain.ice_block: bloque de hielo
    terrain.about.ice_block: Detiene pasos y disparos hasta que se derrite.
    terrain.paper: papeles sueltos
    terrain.about.paper: El fuego corre por ellos.
    terrain.bookshelf: estantería
    terrain.about.bookshelf: Tapa el paso y la vista. Arde mucho rato.
    terrain.blink_glyph: glifo de salto
    terrain.about.blink_glyph: Envía a quien lo pisa hasta a siete casillas, una vez.
    terrain.silence_glyph: glifo de silencio
    terrain.about.silence_glyph: Pisarlo silencia a todos a dos casillas, una vez.
    terrain.haste_glyph: glifo de prisa
    terrain.about.haste_glyph: Acelera al primero que lo pisa, sea quien sea.
    terrain.locked_gate: verja cerrada
    terrain.about.locked_gate: Se abre con una llave de hierro.
    terrain.portcullis: rastrillo
    terrain.about.portcullis: Lo alza una palanca de este nivel.
    terrain.lever: palanca
    terrain.about.lever: Písala para alzar los rastrillos de este nivel.
    terrain.warning: casilla marcada
    terrain.about.warning: Aquí caerá un golpe tras tu próximo turno.
    terrain.early_warning: casilla apenas marcada
    terrain.about.early_warning: Aquí caerá un golpe dentro de dos turnos.
    item.iron_key: {noun: llave de hierro, gender: f, plural: llaves de hierro}
    item.about.iron_key: Abre una verja cerrada.
    terrain.puffs: "{name} pisa un hongo de esporas."
    terrain.scorches: "La lava abrasa a {name:object} ({n})."
    terrain.icicles_fall: "Caen carámbanos sobre {name:object} ({n})."
    terrain.flares: "Un glifo destella a los pies de {name:object}."
