# Model-written translation.
game: dungeon

text:
  es:
    monster.goblin: trasgo
    monster.cave_bat: murciélago
    monster.blood_wolf: {noun: lobo de sangre, plural: lobos de sangre}
    monster.alpha_wolf: {noun: lobo alfa, plural: lobos alfa}
    monster.skeleton: esqueleto
    monster.cave_spider: {noun: araña, gender: f}
    monster.ember_imp: diablillo
    monster.frost_wight: {noun: espectro gélido, plural: espectros gélidos}
    monster.orc_warcaller: {noun: caudillo orco, plural: caudillos orcos}
    monster.guardian: {noun: Guardián, a: el Guardián, plural: Guardianes}
    item.fangs: colmillo
    item.venom_fangs: {noun: colmillo venenoso, plural: colmillos venenosos}
    item.frozen_hand: {noun: mano helada, gender: f, plural: manos heladas}
    ability.rend: desgarro
    use.ability.rend: "{name} salta para desgarrar."
    ability.flit: revoloteo
    use.ability.flit: "{name} revolotea."
    ability.spit_fire: escupitajo de fuego
    use.ability.spit_fire: "{name} escupe fuego a {other:object}."
    ability.shout: grito
    use.ability.shout: "{name} grita a {other:object}."
    monster.goblin_archer: {noun: trasgo arquero, plural: trasgos arqueros}
    monster.goblin_shaman: {noun: chamán trasgo, plural: chamanes trasgos}
    monster.grey_rat: {noun: rata gris, gender: f, plural: ratas grises}
    monster.giant_leech: {noun: sanguijuela, gender: f}
    monster.boar: {noun: jabalí, plural: jabalíes}
    monster.adder: {noun: víbora, gender: f}
    monster.bog_toad: sapo
    monster.puffball: {noun: bejín, plural: bejines}
    monster.bone_caller: nigromante
    monster.bone_hound: {noun: perro de hueso, plural: perros de hueso}
    monster.revenant: aparecido
    monster.ghoul: {noun: gul, plural: gules}
    monster.tar_ooze: {noun: limo de brea, plural: limos de brea}
    monster.acid_beetle: {noun: escarabajo ácido, plural: escarabajos ácidos}
    monster.grave_moth: {noun: polilla, gender: f}
    monster.ogre: ogro
    monster.shield_orc: {noun: orco escudero, plural: orcos escuderos}
    monster.blood_witch: {noun: bruja de sangre, gender: f, plural: brujas de sangre}
    monster.watcher: {noun: ojo vigía, plural: ojos vigías}
    monster.undine: {noun: ondina, gender: f}
    monster.salamander: {noun: salamandra, gender: f}
    monster.troll: {noun: trol, plural: troles}
    monster.shade: {noun: sombra, gender: f}
    monster.pedlar: buhonero
    monster.tinker: calderero
    monster.relic_seller: anticuario
    item.tar_touch: {noun: toque de brea, plural: toques de brea}
    item.acid_jaws: {noun: mandíbula ácida, gender: f, plural: mandíbulas ácidas}
    monster.first_phase: "{name} despierta en su piedra. ¡Apártate de su mazazo y golpea después!"
    monster.second_phase: "La piedra se desprende de {name:object} y el suelo quema. ¡No te pares!"
    monster.slams: "¡{name} descarga un mazazo!"
    monster.slammed: "El mazazo alcanza a {name:object} ({n})."
    monster.bursts: "{name} revienta en una nube de gas."
    monster.circles: "{name} se aparta y deja que las heridas sangren."
    monster.withdraws: "{name} retrocede para curarse."
    monster.turns_at_bay: "{name} no puede curarse y planta cara."
    monster.splits: "{name} se parte en dos."
    monster.hisses: "{name} sisea con el agua ({n})."
    ability.shoot_arrow: flecha
    ability.about.shoot_arrow: Un golpe a distancia.
    use.ability.shoot_arrow: "{name} dispara a {other:object}."
    ability.mend: sanación
    ability.about.mend: Cura a un aliado y corta su sangrado.
    use.ability.mend: "{name} atiende a {other:object}."
    ability.spur: acicate
    ability.about.spur: Acelera a un aliado.
    use.ability.spur: "{name} azuza a {other:object}."
    ability.about.flit: Cuesta más acertarle.
    ability.about.rend: Un mordisco que abre dos heridas a la vez.
    ability.about.spit_fire: Prende fuego a distancia.
    ability.about.shout: Debilita al objetivo.
    ability.howl: aullido
    ability.about.howl: Acelera a los lobos cercanos.
    use.ability.howl: "{name} aúlla."
    ability.charge: embestida
    ability.about.charge: Embiste, empuja y baja la guardia.
    use.ability.charge: "{name} embiste a {other:object}."
    ability.tongue: lengua
    ability.about.tongue: Atrae, moja y frena al objetivo.
    use.ability.tongue: "{name} atrapa a {other:object} con la lengua."
    ability.raise_bones: invocación
    ability.about.raise_bones: Llama a un perro de hueso, que cae con su amo.
    use.ability.raise_bones: "{name} levanta viejos huesos."
    ability.spin_web: telaraña
    ability.about.spin_web: Inmoviliza al objetivo.
    use.ability.spin_web: "{name} lanza su tela a {other:object}."
    ability.wing_dust: polvo de alas
    ability.about.wing_dust: Marea al objetivo.
    use.ability.wing_dust: "{name} echa polvo sobre {other:object}."
    ability.slam: &slam mazazo
    ability.stone_slam: *slam
    ability.about.slam: &about_slam En su próximo turno golpea todas las casillas vecinas.
    ability.about.stone_slam: *about_slam
    use.ability.slam: &use_slam "{name} alza los dos puños."
    use.ability.stone_slam: *use_slam
    ability.raise_guard: parada
    ability.about.raise_guard: Para los golpes y los devuelve.
    use.ability.raise_guard: "{name} alza el escudo."
    ability.open_wounds: maleficio
    ability.about.open_wounds: Abre heridas a distancia.
    use.ability.open_wounds: "{name} señala a {other:object}."
    ability.blood_bolt: rayo de sangre
    ability.about.blood_bolt: "Gasta la sangre fresca a {reach} casillas: hasta {most} de daño."
    use.ability.blood_bolt: "{name} vuelve la sangre contra {other:object}."
    ability.stare: mirada
    ability.about.stare: Marca y silencia al objetivo.
    use.ability.stare: "{name} mira fijamente a {other:object}."
    ability.water_jet: chorro de agua
    ability.about.water_jet: Daña, moja y empuja.
    use.ability.water_jet: "{name} lanza agua a {other:object}."
    ability.darken: tiniebla
    ability.about.darken: Ciega al objetivo.
    use.ability.darken: "{name} envuelve a {other:object} en tinieblas."
    ability.kindle_floor: brasas
    ability.about.kindle_floor: El suelo en torno al objetivo va a arder.
    use.ability.kindle_floor: "¡{name} pone al rojo (/) el suelo bajo {other:object}!"
    ability.drink_blood: trago
    ability.about.drink_blood: "Cura {healing} de vida por casilla de sangre fresca cercana."
    use.ability.drink_blood: "{name} absorbe la sangre derramada."
    ability.drag: cadena
    ability.about.drag: Atrae al objetivo.
    use.ability.drag: "{name} arrastra a {other:object} con una cadena."
    fx.winged: alas
    fx.swarming: enjambre
    fx.blood_feeder: festín
    fx.gas_filled: cuerpo de gas
    fx.bony: huesos
    fx.bound: vínculo
    fx.blood_scent: olor a sangre
    fx.splitting: división
    fx.war_drum: tambor de guerra
    fx.rime_trail: rastro de escarcha
    fx.water_born: curación acuática
    fx.fire_trail: rastro de fuego
    fx.flickering: parpadeo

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
