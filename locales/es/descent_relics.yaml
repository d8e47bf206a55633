game: descent

text:
  es:
    item.cinder_heart: {noun: corazón de ascua, plural: corazones de ascua}
    fx.cinder_heart: corazón de ascua
    item.about.cinder_heart: "El fuego no te daña, y matar te prende. Mientras ardes, tienes +{bonus}% de fuerza y tus golpes queman. El frío daña un {weakness}% más."
    item.rain_bell: {noun: campana de lluvia, gender: f, plural: campanas de lluvia}
    fx.rain_bell: campana de lluvia
    item.about.rain_bell: "Cada {every} turnos, si hay un enemigo cerca, moja a todos a {reach} casillas, y a ti también."
    item.storm_coil: {noun: bobina de tormenta, gender: f, plural: bobinas de tormenta}
    fx.storm_coil: bobina de tormenta
    item.about.storm_coil: "Si dañas a un enemigo mojado, todos los mojados a {reach} casillas de él reciben un {share}% como descarga. Tú también, si te mojas."
    item.winter_crown: {noun: corona de invierno, gender: f, plural: coronas de invierno}
    fx.winter_crown: corona de invierno
    item.about.winter_crown: "El enemigo que enfrías {layers} veces se congela, aun seco. Quien te ataca de cerca se enfría un {odds}% de las veces. El fuego daña un {weakness}% más."
    item.tar_pot: {noun: olla de brea, gender: f, plural: ollas de brea}
    fx.tar_pot: olla de brea
    item.about.tar_pot: "Tus golpes untan de aceite, y prenden al ya untado un {odds}% de las veces. El fuego te daña un {weakness}% más."
    item.serpent_idol: {noun: ídolo de serpiente, plural: ídolos de serpiente}
    fx.serpent_idol: ídolo de serpiente
    item.about.serpent_idol: "Tus dosis de veneno se suman, hasta potencia {most}, y un {odds}% de tus golpes envenena. Tus golpes dañan un {loss}% menos."
    item.red_thread: {noun: hilo rojo, plural: hilos rojos}
    fx.red_thread: hilo rojo
    item.about.red_thread: "Las heridas que abres sangran {theirs} turnos más, y las tuyas, {yours} más."
    item.blood_chalice: {noun: cáliz de sangre, plural: cálices de sangre}
    fx.blood_chalice: cáliz de sangre
    item.about.blood_chalice: "No se puede quitar. Si no sangras, cada casilla de sangre fresca junto a ti cura un {share}% de tu vida, y matar deja una. Descansar no te cura."
    item.plague_mask: {noun: máscara de peste, gender: f, plural: máscaras de peste}
    fx.plague_mask: máscara de peste
    item.about.plague_mask: "Al matar a un enemigo, sus efectos dañinos pasan a los enemigos a {reach} casillas de él. Te curas un {loss}% menos."
    item.witch_mirror: {noun: espejo de bruja, plural: espejos de bruja}
    fx.witch_mirror: espejo de bruja
    item.about.witch_mirror: "Tus efectos dañinos pasan al enemigo al que golpeas o apuntas con una habilidad. Hasta entonces, te dañan un {weakness}% más."
    item.penitent_chain: {noun: cadena de penitente, gender: f, plural: cadenas de penitente}
    fx.penitent_chain: cadena de penitente
    item.about.penitent_chain: "Haces +{bonus}% de daño por cada efecto dañino que sufres, hasta {most}. Los que no hieren ni aturden duran {rounds} turnos más."
    item.hex_doll: {noun: muñeca de maleficio, gender: f, plural: muñecas de maleficio}
    fx.hex_doll: muñeca de maleficio
    item.about.hex_doll: "El efecto dañino que causas a un enemigo alcanza también a los enemigos a {reach} casillas de él. Tus golpes dañan un {loss}% menos."
    item.glass_heart: {noun: corazón de cristal, plural: corazones de cristal}
    fx.glass_heart: corazón de cristal
    item.about.glass_heart: "Haces +{bonus}% de daño y tienes un {loss}% menos de vida máxima."
    item.loaded_die: {noun: dado trucado, plural: dados trucados}
    fx.loaded_die: dado trucado
    item.about.loaded_die: "Crítico +{odds}, y tus críticos hacen {factor} veces su daño. Tus otros golpes dañan un {loss}% menos."
    item.stone_idol: {noun: ídolo de piedra, plural: ídolos de piedra}
    fx.stone_idol: ídolo de piedra
    item.about.stone_idol: "Cada turno sin moverte da +1 de fuerza y defensa, hasta {most}. Tus pasos tardan un {slower}% más."
    item.dancers_sash: {noun: faja de bailarina, gender: f, plural: fajas de bailarina}
    fx.dancers_sash: faja de bailarina
    item.about.dancers_sash: "Tras cada paso, golpeas hasta a {foes} enemigos junto a ti. Tus golpes normales tardan un {slower}% más."
    item.far_lens: catalejo
    fx.far_lens: catalejo
    item.about.far_lens: "Haces +{bonus}% de daño por casilla hasta un enemigo lejano, hasta un {most}%, y un {loss}% menos al que tienes al lado."
    item.shuttered_lantern: {noun: linterna sorda, gender: f, plural: linternas sordas}
    fx.shuttered_lantern: linterna sorda
    item.about.shuttered_lantern: "Solo ves {near} casillas, pero percibes criaturas a {reach}. Sigilo +{quiet}, y haces {factor} veces el daño a los desprevenidos."
    item.hourglass: {noun: reloj de arena, plural: relojes de arena}
    fx.hourglass: reloj de arena
    item.about.hourglass: "Una muerte que da experiencia te da también {rounds} turnos al instante. Velocidad -{slower}."
    item.crimson_seal: {noun: sello carmesí, plural: sellos carmesíes}
    fx.crimson_seal: sello carmesí
    item.about.crimson_seal: "Las habilidades cuestan {cost} de vida por cada punto de maná, salvo que eso te mate, y vuelven un {sooner}% antes."
    item.debt_book: {noun: libro de deudas, plural: libros de deudas}
    fx.debt_book: libro de deudas
    item.about.debt_book: "Recibes un {share}% de todo daño más tarde, en {rounds} turnos, con un {interest}% de interés. Matar salda la deuda."
    fx.indebted: deuda
    item.golden_scales: {noun: balanza de oro, gender: f, plural: balanzas de oro}
    fx.golden_scales: balanza de oro
    item.about.golden_scales: "Tu oro paga un {share}% de todo daño, a {cost} por punto de vida. Matar da {bounty} de oro."
    item.pilgrim_shell: {noun: concha de peregrino, gender: f, plural: conchas de peregrino}
    fx.pilgrim_shell: concha de peregrino
    item.about.pilgrim_shell: "No se puede quitar. Cada nueva profundidad te cura del todo y da {gain} de vida máxima. Matar cura {healing}, pero descansar no."
    item.chimera_tooth: {noun: diente de quimera, plural: dientes de quimera}
    fx.chimera_tooth: diente de quimera
    item.about.chimera_tooth: "No se puede quitar. Te caben {room} mutaciones más, y haces +{bonus}% de daño por cada mutación o runa puesta. Las élites te dañan un {weakness}% más."
    item.bone_whistle: {noun: silbato de hueso, plural: silbatos de hueso}
    fx.bone_whistle: silbato de hueso
    item.about.bone_whistle: "Al matar, un {odds}% de las veces se alza un siervo por {rounds} turnos. Tienes un {loss}% menos de vida máxima."
    fx.borrowed_time: tiempo prestado
    fx.off.borrowed_time: "{name} se deshace en polvo."
    monster.bone_servant: {noun: siervo de hueso, plural: siervos de hueso}
    monster.about.bone_servant: "Lucha por quien tocó el silbato, hasta que se le acaba el tiempo."
    item.lodestone: {noun: piedra imán, gender: f, plural: piedras imán}
    fx.lodestone: piedra imán
    item.about.lodestone: "Matar da media carga a cada una de tus varitas. Tus golpes dañan un {loss}% menos."
    item.smiths_mark: {noun: marca de herrero, gender: f, plural: marcas de herrero}
    fx.smiths_mark: marca de herrero
    item.about.smiths_mark: "Tus armas, anillos y varitas cuentan con {gain} mejoras más. Te curas un {loss}% menos."
    item.alembic: alambique
    fx.alembic: alambique
    item.about.alembic: "Los objetos tardan un {faster}% menos. Al usar una poción, un pergamino u otra provisión, un {odds}% de las veces recibes una al azar."
    slot.relic: reliquia
    tag.relic: reliquia
    relic.clings: "Una reliquia no se puede quitar: {effect}."
    variable.rooted: la firmeza
    variable.owed: la deuda
    variable.deepest: la mayor profundidad
