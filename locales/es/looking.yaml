# Model-written translation.
# What the look key says.
game: dungeon

text:
  es:
    look.keys: "Tab: siguiente  Flechas: mover  Esc: cerrar"
    look.keys_more: "Tab: siguiente  Flechas: mover  Intro: detalles  Esc: cerrar"
    look.unknown: Sin explorar.
    look.sensed: "Se percibe, pero no se ve."
    look.waiting: "Espera aquí hasta que se le mande seguir."
    look.blocks: "Bloquea el paso."
    look.corpse: "Los restos de {other:a_object}."
    look.fresh_blood: Sangre fresca, que los cazadores huelen.
    look.blood: Sangre.
    look.wall: Una pared.
    look.floor: Suelo.
    look.door: Una puerta cerrada.
    look.open_door: Una puerta abierta.
    look.stairs_up: Escalera de subida.
    look.stairs_down: Escalera de bajada.
    monster.about.goblin: Su garrote puede aturdir. Llama a su banda y huye si va perdiendo.
    monster.about.goblin_archer: Dispara de lejos y retrocede. Espéralo tras una esquina.
    monster.about.goblin_shaman: Cura y acelera a sus aliados hasta quedarse sin maná.
    monster.about.cave_bat: Vuela y es veloz. Mientras revolotea, cuesta acertarle.
    monster.about.grey_rat: Muerde más fuerte por cada aliado cercano. Recíbelas en un pasillo.
    monster.about.blood_wolf: Su mordisco abre heridas. Sigue la sangre y ataca a quien sangre.
    monster.about.alpha_wolf: Su desgarro abre dos heridas, y se aparta mientras sangran. Aúlla para acelerar a su manada.
    monster.about.giant_leech: Es lenta, pero se alimenta de sangre fresca y crece. Mátala pronto.
    monster.about.boar: Embiste, empuja y luego queda expuesto. Vigila qué tienes detrás.
    monster.about.adder: Acecha sin ser vista hasta que alguien se acerca. Frágil, pero venenosa.
    monster.about.bog_toad: Su lengua arrastra al enemigo sobre lo que haya en medio.
    monster.about.puffball: Al morir estalla en gas venenoso. Mátalo de lejos.
    monster.about.skeleton: No sangra ni se envenena, pero los golpes contundentes lo rompen.
    monster.about.bone_caller: Alza perros de hueso, que caen cuando él cae.
    monster.about.bone_hound: Veloz y frágil. Cae cuando muere quien lo alzó.
    monster.about.revenant: Se levanta una vez, salvo que caiga ardiendo o con frío.
    monster.about.ghoul: Huele la sangre de muy lejos y es más rápido junto a ella.
    monster.about.cave_spider: Lanza telarañas, y su mordedura envenena.
    monster.about.ember_imp: Escupe fuego. El frío le daña más, y el agua protege de él.
    monster.about.tar_ooze: Un filo lo parte en dos. Arde bien, y su contacto unta de aceite.
    monster.about.acid_beetle: Acorazado; su mordisco corroe. Heridas y veneno lo atraviesan; el agua quita el ácido.
    monster.about.grave_moth: Su polvo desvía los pasos. El fuego le es mortal.
    monster.about.ogre: Prepara un gran mazazo. Apártate y golpea mientras está expuesto.
    monster.about.orc_warcaller: Su grito debilita, y los aliados cercanos son más fuertes.
    monster.about.shield_orc: Mientras para, contraataca. Espera a que acabe o atúrdelo.
    monster.about.blood_witch: Abre heridas de lejos y convierte la sangre fresca en dardos.
    monster.about.watcher: Su mirada marca y silencia, y avisa a la guarnición.
    monster.about.frost_wight: Su contacto enfría y deja escarcha. Evita el agua cerca. El fuego le daña más.
    monster.about.undine: Se cura en el agua, y su chorro moja y empuja. Sácala a suelo seco.
    monster.about.salamander: Deja fuego al pasar. El agua la daña y la apaga.
    monster.about.troll: Se cura cada turno y retrocede para ello, salvo con fuego, veneno o frío.
    monster.about.shade: Ciega y se escurre tras cada golpe, salvo que tenga frío.
    monster.about.guardian: De piedra, da un mazazo tras tres golpes y queda abierto. Con furia, quema a quien se para y bebe sangre.
    monster.about.pedlar: Ve hacia él para ver su género.
    monster.about.tinker: Ve hacia él para ver su género.
    monster.about.relic_seller: Ve hacia él para ver su género.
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
