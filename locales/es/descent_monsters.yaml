# Model-written translation.
game: descent

text:
  es:
    # The warrens
    monster.porcupine: {noun: puercoespín, plural: puercoespines}
    monster.about.porcupine: "Dos filas de púas hieren a quien lo golpea. Cualquier daño rompe una: lánzale algo primero."
    monster.bramble_creeper: {noun: zarza rastrera, gender: f, plural: zarzas rastreras}
    monster.about.bramble_creeper: Siembra zarzas en torno a su rival y las cruza sin daño. Deja que venga, o quémala.
    monster.goblin_trapper: {noun: trasgo trampero, plural: trasgos tramperos}
    monster.about.goblin_trapper: "Huye al ser herido y deja pinchos tras de sí. No sigas sus pasos: volverá."
    monster.wasp_nest: avispero
    monster.about.wasp_nest: Inofensivo si lo dejas, y puede guardar una poción. Cada herida suelta una avispa, salvo si arde, tiene frío o está envenenado.
    monster.wasp: {noun: avispa, gender: f}
    monster.about.wasp: Rápida y frágil; su picadura envenena.
    monster.den_bear: {noun: osa, gender: f}
    monster.about.den_bear: Se enfurece si ve morir a un aliado. Mátala primero, o aleja a los demás.
    monster.goblin_king: {noun: Rey Trasgo, plural: Reyes Trasgos, a: el Rey Trasgo}
    monster.about.goblin_king: Recibe la mitad de daño junto a un aliado y llama a tres guardias según se debilita. Mátalos, o sepáralo de ellos.
    monster.royal_guard: {noun: guardia real, plural: guardias reales}
    monster.about.royal_guard: Protege a su rey mientras está a su lado.
    monster.briar_mother:
      noun: Madre Zarza
      gender: f
      plural: Madres Zarza
      a: la Madre Zarza
    monster.about.briar_mother: Golpea el anillo lejano y luego el cercano. Acércate, apártate y ataca mientras está expuesta. Arde bien.
    ability.sow_brambles: siembra de zarzas
    use.ability.sow_brambles: "{name} rodea de zarzas a {other:object}."
    ability.call_guard: llamada a la guardia
    use.ability.call_guard: "{name} llama a un guardia."
    fx.unyielding: tenacidad
    fx.steeled: temple
    fx.on.steeled: "{name} resiste ahora el aturdimiento y la congelación."
    fx.off.steeled: "{name} pierde su temple."
    fx.thawed: deshielo
    fx.on.thawed: "{name} no puede congelarse durante un turno."
    fx.off.thawed: "{name} puede volver a congelarse."
    fx.about.thawed: "Acaba de descongelarse, y no puede volver a congelarse hasta que haya tenido un turno."
    fx.quilled: púas
    fx.on.quilled: "{name} eriza las púas."
    fx.off.quilled: "{name} se queda sin púas."
    fx.trap_laying: trampas
    fx.buzzing: avispas
    fx.protective: instinto protector
    fx.escorted: escolta
    monster.buzzes: "Sale una avispa de {name:object}."
    monster.covered: "Un aliado cubre a {name:object}."

    # The grotto
    monster.spark_eel: {noun: anguila, gender: f}
    monster.about.spark_eel: Electrocuta a todo el que esté mojado a cuatro casillas, incluso a sus aliados. No te mojes.
    monster.bullfrog: {noun: rana toro, gender: f, plural: ranas toro}
    monster.about.bullfrog: Se agazapa y cae sobre la casilla marcada. Hazte a un lado.
    monster.cave_crab: cangrejo
    monster.about.cave_crab: Su pinza te sujeta hasta que lo hieres. Ocúpate de él antes de tener que moverte.
    monster.balm_jelly: {noun: medusa balsámica, gender: f, plural: medusas balsámicas}
    monster.about.balm_jelly: Al morir cura a todos a dos casillas, amigos o no. Mátala la última, y de cerca.
    monster.snapping_turtle: {noun: tortuga mordedora, gender: f, plural: tortugas mordedoras}
    monster.about.snapping_turtle: Muerde muy fuerte, pero actúa un turno de cada dos. Golpea, retrocede y deja que vuelva.
    monster.midge_swarm: {noun: nube de mosquitos, gender: f, plural: nubes de mosquitos}
    monster.about.midge_swarm: Ningún golpe le quita más de un cuarto. Cualquier otro daño cuenta doble.
    monster.storm_eel:
      noun: Anguila del Trueno
      gender: f
      plural: Anguilas del Trueno
      a: la Anguila del Trueno
    monster.about.storm_eel: Inunda el suelo y luego carga toda el agua. Tienes dos pasos para llegar a lo seco; después queda expuesta.
    monster.slime_mother: {noun: Madre Limo, gender: f, plural: Madres Limo, a: la Madre Limo}
    monster.about.slime_mother: Suelta una cría por cada cuarto de su vida. Mata a cada una en cinco turnos, o la curará.
    monster.slimelet: {noun: cría de limo, gender: f, plural: crías de limo}
    monster.about.slimelet: Pronto vuelve a su madre y le cura el doble de la vida que le quede.
    item.pincer: {noun: pinza, gender: f}
    ability.eel_shock: descarga
    use.ability.eel_shock: "{name} chisporrotea."
    ability.flood_floor: inundación
    use.ability.flood_floor: "{name} inunda el suelo que pisa {other}."
    ability.charge_water: agua cargada
    use.ability.charge_water: "{name} carga el agua."
    fx.pinched: pinza
    fx.on.pinched: "Una pinza sujeta a {name:object}."
    fx.off.pinched: "La pinza suelta a {name:object}."
    fx.balm_filled: bálsamo
    fx.diffuse: mil cuerpos
    fx.shedding: desprendimiento
    fx.rejoining: regreso
    fx.on.rejoining: "{name} volverá pronto a su madre."
    fx.off.rejoining: "{name} vuelve a su madre."
    monster.shocked: "Una descarga sacude a {name:object} ({n})."
    monster.sheds: "{name} suelta una cría."

    # The catacombs
    monster.mummy: {noun: momia, gender: f}
    monster.about.mummy: Su toque reduce a la mitad la curación un tiempo. Bebe antes de que llegue, o aléjate primero. Arde bien.
    monster.banshee: {noun: plañidera, gender: f}
    monster.about.banshee: Toma aire tres turnos y luego gime. Golpéala antes, o sal de su vista.
    monster.poltergeist: {noun: duende burlón, plural: duendes burlones}
    monster.about.poltergeist: "Lanza a su rival a una casilla cercana: ninguna puerta es segura. Enfréntalo lejos de los demás."
    monster.brood_spider: {noun: araña nodriza, gender: f, plural: arañas nodrizas}
    monster.about.brood_spider: Al morir suelta tres crías, salvo que la mate el fuego, el frío o el veneno. Enfréntala en un pasillo.
    monster.spiderling: {noun: arañuela, gender: f}
    monster.about.spiderling: Diminuta, pero nunca sola.
    monster.grave_hexer: {noun: brujo de tumbas, plural: brujos de tumbas}
    monster.about.grave_hexer: Su maleficio hace que cada paso duela unos turnos. No te muevas y deja que venga.
    monster.crypt_knight: {noun: caballero de la cripta, plural: caballeros de la cripta}
    monster.about.crypt_knight: Recibe los golpes dirigidos a los aliados contiguos. Sepáralos, atúrdelo o mátalo primero.
    monster.spider_queen:
      noun: Reina Araña
      gender: f
      plural: Reinas Araña
      a: la Reina Araña
    monster.about.spider_queen: "Teje el suelo, retrocede y salta: pasa a una casilla libre. A media vida, nacen sus crías."
    monster.lich: {noun: Liche, a: el Liche}
    monster.about.lich: Recibe la mitad de daño mientras su urna siga en pie, y alza otra a media vida. Un paso recto esquiva su damero.
    monster.soul_urn: {noun: urna de almas, gender: f, plural: urnas de almas}
    monster.about.soul_urn: Protege a su amo. Rómpela primero.
    item.withering_hand: {noun: mano marchita, gender: f, plural: manos marchitas}
    ability.keen_wail: lamento
    use.ability.keen_wail: "{name} toma aire."
    ability.displace: zarandeo
    use.ability.displace: "{name} lanza a un lado a {other:object}."
    ability.hex_steps: maleficio
    use.ability.hex_steps: "{name} maldice a {other:object}."
    ability.weave_webs: tejido
    use.ability.weave_webs: "{name} rodea de telas a {other:object} y retrocede."
    ability.hatch_brood: nidada
    use.ability.hatch_brood: "{name} llama a sus crías."
    ability.raise_urn: urna
    use.ability.raise_urn: "{name} esconde su vida en una urna."
    fx.withered: marchitez
    fx.on.withered: "{name} se marchita: se cura la mitad."
    fx.wailing: lamento inminente
    fx.on.wailing: "{name} gemirá si nada la golpea."
    fx.off.wailing: "{name} se queda sin aire."
    fx.step_hex: pasos malditos
    fx.on.step_hex: "Cada paso dañará a {name:object}."
    fx.brooding: nidada
    fx.bodyguard: guardaespaldas
    fx.soul_keeping: vida guardada
    monster.wail_hits: "El lamento atraviesa a {name:object} ({n})."
    monster.brood_scatters: "Las crías de {name:object} se dispersan."
    monster.steps_in: "{name} se interpone."
    monster.urn_glows: "{name} brilla y amortigua el daño."

    # The forge
    monster.clockwork_bomb: {noun: bomba de cuerda, gender: f, plural: bombas de cuerda}
    monster.about.clockwork_bomb: Se acerca y prende su mecha. Tienes dos turnos para alejarte, romperla o apagarla con agua o frío.
    monster.iron_golem: {noun: gólem de hierro, plural: gólems de hierro}
    monster.about.iron_golem: Blindado, y cada golpe es más fuerte, pero el tercero lo recalienta. Defiéndete hasta entonces y ataca después.
    monster.flame_turret: {noun: torreta de llamas, gender: f, plural: torretas de llamas}
    monster.about.flame_turret: No se mueve y abrasa su fila y su columna. Acércate en diagonal.
    monster.orc_smith: {noun: herrero orco, plural: herreros orcos}
    monster.about.orc_smith: Calienta tu arma y cada golpe te quema. Haz otra cosa tres turnos, o mójate.
    monster.orc_reaver: {noun: segador orco, plural: segadores orcos}
    monster.about.orc_reaver: Sus tajos alcanzan a todos a su lado. Colócate para que sus amigos lo rodeen.
    monster.orc_jailer: {noun: carcelero orco, plural: carceleros orcos}
    monster.about.orc_jailer: Su grillete hiere a quien se aleja más de dos casillas. Mátalo de lejos, o quédate y lucha.
    monster.firebird: {noun: pájaro de fuego, plural: pájaros de fuego}
    monster.about.firebird: Al caer deja un huevo y renace en cinco turnos, salvo si cae mojado o helado. Rompe el huevo.
    monster.firebird_egg: {noun: huevo de fuego, plural: huevos de fuego}
    monster.about.firebird_egg: Rómpelo antes de que se abra.
    monster.forge_master:
      noun: Maestro Forjador
      plural: Maestros Forjadores
      a: el Maestro Forjador
    monster.about.forge_master: Un paso en diagonal esquiva su cruz. Tres golpes lo recalientan. Una vez herido, calienta tu arma.
    monster.twin_drake:
      noun: Draco Bicéfalo
      plural: Dracos Bicéfalos
      a: el Draco Bicéfalo
    monster.about.twin_drake: Exhala fuego por tu fila y luego escarcha por tu columna. Tras el fuego le daña más el frío; tras la escarcha, el fuego y los golpes.
    ability.light_fuse: mecha
    use.ability.light_fuse: "¡{name} prende su mecha!"
    ability.flame_lines: líneas de fuego
    use.ability.flame_lines: "{name} abre sus toberas."
    ability.heat_metal: metal al rojo
    use.ability.heat_metal: "{name} lanza aire ardiente a {other:object}."
    ability.throw_shackle: grillete
    use.ability.throw_shackle: "{name} lanza un grillete a {other:object}."
    ability.fire_breath: aliento de fuego
    use.ability.fire_breath: "{name} alza su cabeza roja."
    ability.frost_breath: aliento de escarcha
    use.ability.frost_breath: "{name} alza su cabeza blanca."
    fx.lit_fuse: mecha encendida
    fx.off.lit_fuse: "La mecha de {name:object} deja de sisear."
    fx.boiler: caldera
    fx.heating_up: calor
    fx.on.heating_up: "{name} se calienta."
    fx.overheated: recalentamiento
    fx.on.overheated: "¡{name} se recalienta y baja la guardia!"
    fx.off.overheated: "{name} se enfría."
    fx.hot_grip: mango al rojo
    fx.on.hot_grip: "Cada golpe que dé quemará a {name:object}."
    fx.shackled: grillete
    fx.on.shackled: "{name} no debe alejarse más de dos casillas."
    fx.wild_swings: tajos salvajes
    fx.rekindling: renacer
    fx.hatching: eclosión
    fx.on.hatching: "{name} se abrirá pronto."
    fx.off.hatching: "{name} se sacude la cáscara."
    fx.fire_head: cabeza roja
    fx.frost_head: cabeza blanca
    fx.on.fire_head: "{name} teme ahora el frío."
    fx.on.frost_head: "{name} teme ahora el fuego y los golpes."
    monster.swept: "El tajo alcanza también a {name:object} ({n})."
    monster.leaves_egg: "{name} se consume y deja un huevo."
    monster.hatches: "{name} se abre."

    # The glacier
    monster.yeti: yeti
    monster.about.yeti: "Arroja rocas a quien se mantiene lejos. Tienes dos pasos para salir de las marcas: úsalos para acercarte."
    monster.snow_lynx: {noun: lince de las nieves, plural: linces de las nieves}
    monster.about.snow_lynx: Muerde, salta atrás y desaparece, salvo si sangra o tiene frío. No lo persigas.
    monster.snow_owl: {noun: búho nival, plural: búhos nivales}
    monster.about.snow_owl: Golpea mucho más fuerte a quien baja de media vida. Cúrate pronto, o mátalo primero.
    monster.musk_ox: {noun: buey almizclero, plural: bueyes almizcleros}
    monster.about.musk_ox: Cada golpe te empuja, y duele más si no puedes ceder. Ten suelo libre a la espalda.
    monster.frost_sprite: {noun: duende de escarcha, plural: duendes de escarcha}
    monster.about.frost_sprite: Alza a tu espalda bloques de hielo que duran seis turnos. Retírate antes de que se acerque, o no lo hagas.
    monster.prism_beetle: {noun: escarabajo prisma, plural: escarabajos prisma}
    monster.about.prism_beetle: Devuelve la mitad del daño que llega de lejos. Combátelo de cerca.
    monster.living_snowball: {noun: bola de nieve, gender: f, plural: bolas de nieve}
    monster.about.living_snowball: "Golpea más fuerte por cada casilla que rueda. Cualquier daño le quita la nieve: ataca primero."
    monster.blizzard_spirit: {noun: espíritu de ventisca, plural: espíritus de ventisca}
    monster.about.blizzard_spirit: Cerca de él solo ves a dos casillas. Fíjate en dónde están los demás antes de que llegue.
    monster.kobold_pikeman: {noun: kóbold piquero, plural: kóbolds piqueros}
    monster.about.kobold_pikeman: "Pincha a dos casillas, por encima de sus amigos: un pasillo no te protege. De cerca es más débil."
    monster.frost_giant:
      noun: Gigante de Escarcha
      plural: Gigantes de Escarcha
      a: el Gigante de Escarcha
    monster.about.frost_giant: "Arroja rocas de lejos y machaca de cerca. Cada impacto rompe una de sus cuatro placas, y dos si es contundente o de fuego: guarda lo mejor para después."
    item.ox_horn: cuerno
    ability.hurl_boulder: roca
    use.ability.hurl_boulder: "{name} alza una roca y apunta a {other:object}."
    ability.bite_and_bolt: morder y huir
    use.ability.bite_and_bolt: "{name} se lanza sobre {other:object} y escapa."
    ability.wall_in: muro de hielo
    use.ability.wall_in: "{name} alza hielo detrás de {other:object}."
    ability.pike_thrust: lanzada
    use.ability.pike_thrust: "{name} ataca con la pica a {other:object}."
    ability.ice_over: helada
    use.ability.ice_over: "{name} sopla sobre su propia piel."
    fx.preying: ojo de cazador
    fx.prismatic: prisma
    fx.rolling: rodadura
    fx.gathered_snow: nieve
    fx.on.gathered_snow: "{name} acumula nieve."
    fx.blizzard: ventisca
    fx.snow_blind: ceguera blanca
    fx.ice_plates: placas de hielo
    fx.on.ice_plates: "Placas de hielo cubren a {name:object}."
    fx.off.ice_plates: "¡Cae la última placa de {name:object}!"
    monster.pinned: "{name} no tiene adónde ceder ({n})."

    # The library
    monster.biting_book: {noun: libro mordedor, plural: libros mordedores}
    monster.about.biting_book: Yace cerrado y parece un pergamino hasta que alguien se acerca. A menudo guarda uno de verdad. Arde bien.
    monster.potion_thief: {noun: ladrón de pociones, plural: ladrones de pociones}
    monster.about.potion_thief: Roba una poción de curación o de maná y huye. La suelta al morir.
    monster.illusionist: ilusionista
    monster.about.illusionist: Se oculta entre dobles que caen al tocarlos, o cuando él cae. Hiérelo primero y sigue la sangre.
    monster.false_double: doble
    monster.about.false_double: Se parece a su creador, pero cae al tocarlo.
    monster.mana_wisp: {noun: fuego fatuo, plural: fuegos fatuos}
    monster.about.mana_wisp: Su toque bebe maná. Gasta el tuyo antes, o quédate cerca cuando muera para recuperarlo.
    monster.bookworm: {noun: gusano de biblioteca, plural: gusanos de biblioteca}
    monster.about.bookworm: Se fortalece con cada habilidad que te ve usar. De los golpes simples no aprende nada.
    monster.usher: ujier
    monster.about.usher: Envía a sus aliados justo a tu lado, tres veces como mucho. Mátalo primero, o sal de su vista.
    monster.doom_scribe: {noun: escriba funesto, plural: escribas funestos}
    monster.about.doom_scribe: Escribe una condena que cae a los siete turnos. Mátalo antes, o quédate fuera de su vista.
    monster.paper_knight: {noun: caballero de papel, plural: caballeros de papel}
    monster.about.paper_knight: Tras un golpe se pliega grueso y resiste los golpes. Otro daño lo pliega fino y lo deja expuesto. Varía tus ataques.
    monster.warding_lamp: {noun: farol protector, plural: faroles protectores}
    monster.about.warding_lamp: Inofensivo, pero los aliados a tres casillas reciben la mitad de daño. Rómpelo primero.
    monster.archivist: {noun: Archivera, gender: f, a: la Archivera}
    monster.about.archivist: "Prende papel bajo tus pies y golpea en cruz: no te pares. Se escabulle por cada cuarto de su vida."
    ability.cast_doubles: dobles
    use.ability.cast_doubles: "{name} se desdibuja, y ya son tres."
    ability.show_in: acomodo
    use.ability.show_in: "{name} abre paso a {other:object}."
    ability.write_doom: condena
    use.ability.write_doom: "{name} anota el nombre de {other:object}."
    ability.turn_page: página siguiente
    use.ability.turn_page: "{name} pasa la página."
    ability.scatter_pages: páginas ardientes
    use.ability.scatter_pages: "¡{name} esparce páginas y brilla (/) el suelo que pisa {other}!"
    fx.shut_book: disfraz
    fx.light_fingers: dedos ligeros
    fx.seeming: semejanza
    fx.mana_hoard: sed de maná
    fx.studious: estudio
    fx.well_read: saber
    fx.on.well_read: "{name} observa y aprende."
    fx.written_doom: condena
    fx.on.written_doom: "Una condena amenaza a {name:object}."
    fx.refolding: pliegues
    fx.folded_thick: pliegue grueso
    fx.folded_thin: pliegue fino
    fx.on.folded_thick: "{name} se pliega contra los golpes."
    fx.on.folded_thin: "{name} se despliega y se expone a los golpes."
    fx.lamplight: luz del farol
    fx.lamp_ward: amparo del farol
    monster.snaps_open: "¡{name} se abre de golpe!"
    monster.steals: "¡{name} roba una poción!"
    monster.drains: "{name} pierde maná."
    monster.mana_returns: "{name} recupera el maná."

    # The finale
    monster.red_regent: {noun: Regente Rojo, plural: Regentes Rojos, a: el Regente Rojo}
    monster.about.red_regent: "Primero para y salta. Luego vuelve la sangre contra ti: lucha en suelo limpio. Al final golpea en cruz, machaca y queda expuesto."
    monster.regents_shadow: {noun: sombra del regente, gender: f, plural: sombras del regente}
    monster.about.regents_shadow: El Regente Rojo suelta una cada vez que cambia su forma de luchar.
    monster.deep_heart:
      noun: Corazón del Abismo
      plural: Corazones del Abismo
      a: el Corazón del Abismo
    monster.about.deep_heart: "Late tres veces: anillo lejano, damero, anillo cercano. Luego queda expuesto. Al debilitarse late más rápido, y pide ayuda dos veces."
    ability.call_shadow: sombra desprendida
    use.ability.call_shadow: "{name} suelta una sombra y cambia de guardia."
    ability.call_cold_and_fire: llamada del abismo
    use.ability.call_cold_and_fire: "{name} late más rápido, y algo responde."

    # Shared by all regions
    ability.pounce: salto
    use.ability.pounce: "{name} se agazapa para saltar sobre {other:object}."
    ability.strike_cross: cruz
    use.ability.strike_cross: "{name} traza una cruz a los pies de {other:object}."
    ability.strike_chequer: damero
    use.ability.strike_chequer: "{name} traza un damero a los pies de {other:object}."
    ability.strike_ring: anillo lejano
    use.ability.strike_ring: "{name} apunta a lo lejos."
    ability.strike_near: anillo cercano
    use.ability.strike_near: "{name} se yergue."
    fx.striking: golpe inminente
    fx.striking_fire: llama inminente
    fx.striking_frost: helada inminente
    fx.striking_hard: mazazo inminente
    fx.pouncing: salto inminente
    fx.about.striking: Está a punto de golpear las casillas marcadas. Aturdirlo lo impide.
    fx.on.striking: "¡{name} golpeará las casillas marcadas!"
    fx.off.striking: "{name} ha golpeado."
    fx.rooted: inmovilidad
    fx.harmless: sin golpes
    monster.struck: "El golpe alcanza a {name:object} ({n})."
    tag.boss: jefe
    tag.final_boss: jefe final
    tag.plant: planta
    tag.amphibious: anfibio
    tag.snow_born: hijo de la nieve
    tag.warrens_dweller: habitante de las madrigueras
    tag.warrens_boss: jefe de las madrigueras
    tag.grotto_dweller: habitante de la gruta
    tag.grotto_boss: jefe de la gruta
    tag.catacombs_dweller: habitante de las catacumbas
    tag.catacombs_boss: jefe de las catacumbas
    tag.forge_dweller: habitante de la forja
    tag.forge_boss: jefe de la forja
    tag.glacier_dweller: habitante del glaciar
    tag.glacier_boss: jefe del glaciar
    tag.library_dweller: habitante de la biblioteca
    tag.library_boss: jefe de la biblioteca
