game: descent

text:
  es:
    tag.ring: anillo
    tag.wand: varita
    tag.supply: provisión
    tag.flask: frasco
    tag.gear: equipo
    tag.arms: arma
    tag.garb: armadura
    item.ring_of_briars: {noun: anillo de zarzas, plural: anillos de zarzas}
    fx.ring_of_briars: anillo de zarzas
    item.about.ring_of_briars: "Quien te golpea de cerca pierde {harm} de vida, +{step} por mejora."
    item.ring_of_feasting: {noun: anillo de festín, plural: anillos de festín}
    fx.ring_of_feasting: anillo de festín
    item.about.ring_of_feasting: "Matar cura {healing} de vida, +{step} por mejora."
    item.ring_of_focus: {noun: anillo de concentración, plural: anillos de concentración}
    fx.ring_of_focus: anillo de concentración
    item.about.ring_of_focus: "Un golpe da 1 de maná un {odds}% de las veces, +{step} por mejora."
    item.ring_of_ambush: {noun: anillo de emboscada, plural: anillos de emboscada}
    fx.ring_of_ambush: anillo de emboscada
    item.about.ring_of_ambush: "Tus golpes hacen +{harm} de daño a un enemigo ileso, +{step} por mejora."
    item.ring_of_warding: {noun: anillo de amparo, plural: anillos de amparo}
    fx.ring_of_warding: anillo de amparo
    item.about.ring_of_warding: "Los efectos dañinos te duran {rounds} turno menos, +{step} por mejora."
    item.ring_of_malice: {noun: anillo de malicia, plural: anillos de malicia}
    fx.ring_of_malice: anillo de malicia
    item.about.ring_of_malice: "El sangrado, el veneno y el fuego que causas hacen +{harm} de daño por turno, +{step} por mejora."
    item.ring_of_tides: {noun: anillo de mareas, plural: anillos de mareas}
    fx.ring_of_tides: anillo de mareas
    item.about.ring_of_tides: "Con humedad: velocidad +{faster} y defensa +{bonus}, +{step} por mejora."
    item.ring_of_resolve: {noun: anillo de entereza, plural: anillos de entereza}
    fx.ring_of_resolve: anillo de entereza
    item.about.ring_of_resolve: "Al bajar de media vida, recibes un escudo por {rounds} turnos: defensa +{bonus}, +{step} por mejora."
    item.ring_of_echoes: {noun: anillo de ecos, plural: anillos de ecos}
    fx.ring_of_echoes: anillo de ecos
    item.about.ring_of_echoes: "Una habilidad vuelve al instante un {odds}% de las veces, +{step} por mejora."
    item.wand_of_flame: {noun: varita de llamas, gender: f, plural: varitas de llamas}
    item.about.wand_of_flame: "Prende a un enemigo y su casilla. Hace {harm} más tu nivel, +{step} por mejora."
    item.wand_of_lightning: {noun: varita de rayos, gender: f, plural: varitas de rayos}
    item.about.wand_of_lightning: "Hace {harm} más tu nivel, +{step} por mejora. Desde un enemigo mojado golpea de nuevo a todos los mojados a {reach} casillas."
    item.wand_of_rain: {noun: varita de lluvia, gender: f, plural: varitas de lluvia}
    item.about.wand_of_rain: "Inunda las casillas en torno a un enemigo. Moja a quien esté allí y lo frena {rounds} turnos, +{step} por mejora."
    item.wand_of_force: {noun: varita de empuje, gender: f, plural: varitas de empuje}
    item.about.wand_of_force: "Empuja a un enemigo {cells} casillas. Si choca, queda aturdido y pierde {harm} más tu nivel, +{step} por mejora."
    item.wand_of_banishing: {noun: varita de destierro, gender: f, plural: varitas de destierro}
    item.about.wand_of_banishing: "Envía a un enemigo hasta a {reach} casillas, ciego por {rounds} turnos, +{step} por mejora."
    item.wand_of_charming: {noun: varita de encanto, gender: f, plural: varitas de encanto}
    item.about.wand_of_charming: "Un enemigo lucha por ti {rounds} turnos, +{step} por mejora."
    item.wand_of_webs: {noun: varita de telarañas, gender: f, plural: varitas de telarañas}
    item.about.wand_of_webs: "Sujeta a un enemigo y a los enemigos junto a él {rounds} turnos, +{step} por mejora."
    item.wand_of_draining: {noun: varita de drenaje, gender: f, plural: varitas de drenaje}
    item.about.wand_of_draining: "Pasa vida de un enemigo a ti: {harm} más tu nivel, +{step} por mejora."
    item.wand_of_ruin: {noun: varita de ruina, gender: f, plural: varitas de ruina}
    item.about.wand_of_ruin: "Da a un enemigo {layers} capas de ácido y lo marca {rounds} turnos. Cada mejora añade una capa y {step} turnos."
    item.frost_blade: {noun: hoja de escarcha, gender: f, plural: hojas de escarcha}
    item.about.frost_blade: "Con filo. Sus golpes enfrían, y así congelan a quien esté mojado."
    item.venom_kris: {noun: kris de veneno, plural: krises de veneno}
    item.about.venom_kris: "Sus golpes envenenan {rounds} turnos, con potencia {harm}, +1 cada dos mejoras."
    item.rapier: estoque
    item.about.rapier: "Débil pero rápido: conviene a todo lo que ocurre al golpear."
    item.siege_hammer: {noun: martillo de asedio, plural: martillos de asedio}
    item.about.siege_hammer: "Contundente, pesado y lento. Sus golpes empujan."
    item.reapers_scythe: {noun: guadaña, gender: f}
    item.about.reapers_scythe: "Con filo. Un golpe hace también un {share}% de su daño a los demás enemigos junto a ti."
    item.pike: {noun: pica, gender: f}
    item.about.pike: Úsala empuñada para golpear a un enemigo a dos casillas.
    item.hooked_chain: {noun: cadena con gancho, gender: f, plural: cadenas con gancho}
    item.about.hooked_chain: "Contundente. Úsala empuñada para arrastrar a un enemigo hasta ti, por lo que haya en medio, y golpearlo."
    item.storm_staff: {noun: bastón de tormenta, plural: bastones de tormenta}
    item.about.storm_staff: "Contundente. Úsalo empuñado para dar a distancia una descarga igual a tu fuerza, o {factor} veces eso a un mojado."
    item.spiked_mail: {noun: cota de pinchos, gender: f, plural: cotas de pinchos}
    fx.spiked_mail: cota de pinchos
    item.about.spiked_mail: Quien te golpea de cerca recibe una herida.
    item.eelskin_coat: {noun: abrigo de anguila, plural: abrigos de anguila}
    fx.eelskin_coat: abrigo de anguila
    item.about.eelskin_coat: "No te afectan descargas ni congelación, así que puedes mojarte."
    item.mirror_mail: {noun: coraza de espejo, gender: f, plural: corazas de espejo}
    fx.mirror_mail: coraza de espejo
    item.about.mirror_mail: "El daño que no es un golpe baja un {share}%."
    item.bearskin: {noun: piel de oso, gender: f, plural: pieles de oso}
    fx.bearskin: piel de oso
    item.about.bearskin: "Tras recibir un golpe, tienes +{bonus} de fuerza hasta que golpeas."
    item.bastion_plate: {noun: coraza de bastión, gender: f, plural: corazas de bastión}
    fx.bastion_plate: coraza de bastión
    item.about.bastion_plate: "Nadie puede empujarte, pero tus pasos son lentos."
    item.silk_tunic: {noun: túnica de seda, gender: f, plural: túnicas de seda}
    fx.silk_tunic: túnica de seda
    item.about.silk_tunic: "Tus pasos son rápidos. Tras uno, tienes +{bonus} de esquiva hasta tu próximo turno."
    variable.provoked: el enojo
    variable.moving: el impulso
    item.storm_flask: {noun: frasco de tormenta, plural: frascos de tormenta}
    item.about.storm_flask: "Al lanzarlo, da a los cercanos una descarga de {harm} más tu nivel, y a los mojados, {factor} veces eso."
    item.acid_flask: {noun: frasco de ácido, plural: frascos de ácido}
    item.about.acid_flask: "Al lanzarlo, da a los cercanos {layers} capas de ácido, que corroe armaduras y armas."
    item.stone_potion: {noun: poción de piedra, gender: f, plural: pociones de piedra}
    item.about.stone_potion: "Defensa +{bonus} durante {rounds} turnos."
    item.purity_potion: {noun: poción de pureza, gender: f, plural: pociones de pureza}
    item.about.purity_potion: Acaba con tus efectos dañinos.
    item.renewal_scroll: {noun: pergamino de renovación, plural: pergaminos de renovación}
    item.about.renewal_scroll: "Llena tu maná y tus varitas, y deja listas tus habilidades."
    item.about.healing_potion: "Cura un {share}% de tu vida máxima, y al menos {healing}."
    tag.reforging: reforja
    item.reforging_kit: {noun: equipo de forja, plural: equipos de forja}
    item.about.reforging_kit: "Úsalo en un arma o armadura del inventario. Te la pones, e intercambia mejoras y runas con la que llevabas."
    item.whetstone: {noun: piedra de afilar, gender: f, plural: piedras de afilar}
    item.about.whetstone: "Mejora un nivel un arma, una armadura, un anillo o una varita, hasta {most}."
    monster.apothecary: boticario
    monster.about.apothecary: "Vende pociones, frascos y pergaminos."
    monster.armourer: armero
    monster.about.armourer: Vende armas y armaduras.
    monster.wandwright: {noun: tallador de varitas, plural: talladores de varitas}
    monster.about.wandwright: Vende varitas y anillos.
    monster.curio_dealer: {noun: vendedor de rarezas, plural: vendedores de rarezas}
    monster.about.curio_dealer: "Vende reliquias, y caras."
