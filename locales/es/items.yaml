# Model-written translation.
game: dungeon

text:
  es:
    item.gold: {noun: moneda de oro, gender: f, plural: monedas de oro}
    item.healing_potion: {noun: poción curativa, gender: f, plural: pociones curativas}
    item.antidote: antídoto
    item.bandage: {noun: venda, gender: f}
    item.hand_axe:
      noun: hacha de mano
      gender: f
      the: el hacha de mano
      a: un hacha de mano
      plural: hachas de mano
    item.club: garrote
    item.sword: {noun: espada, gender: f}
    item.war_hammer: {noun: martillo de guerra, plural: martillos de guerra}
    item.battle_axe:
      noun: hacha de guerra
      gender: f
      the: el hacha de guerra
      a: un hacha de guerra
      plural: hachas de guerra
    item.leather_armour: {noun: jubón de cuero, plural: jubones de cuero}
    item.wolfskin_cloak: {noun: capa de lobo, gender: f, plural: capas de lobo}
    item.chain_mail: {noun: cota de malla, gender: f, plural: cotas de malla}
    item.plate_armour: {noun: coraza, gender: f}
    item.about.healing_potion: "Cura {healing} de vida."
    item.about.antidote: Quita el veneno, el sangrado y las quemaduras.
    item.about.bandage: "Corta el sangrado y cura {healing} de vida por turno durante {rounds} turnos."
    item.about.hand_axe: Su filo abre heridas.
    item.about.sword: Su filo abre heridas.
    item.about.battle_axe: Su filo abre heridas.
    item.about.club: "Contundente. El {odds} % de sus golpes aturde."
    item.about.war_hammer: "Contundente. El {odds} % de sus golpes aturde."
    use.item.healing_potion: "{name} bebe {item:a_object}."
    use.item.antidote: "{name} bebe {item:a_object}."
    use.item.bandage: "{name} se pone {item:a_object}."
    item.dagger: {noun: daga, gender: f}
    item.about.dagger: Su filo abre heridas.
    item.staff: {noun: bastón, plural: bastones}
    item.about.staff: "Contundente: bueno contra hielo y hueso."
    item.maul: mazo
    item.about.maul: "Contundente. El {odds} % de sus golpes empuja {cells} casillas."
    item.firebrand: {noun: tizón, plural: tizones}
    item.about.firebrand: "El {odds} % de sus golpes quema: {harm} de daño, {rounds} turnos."
    item.thirsty_blade: {noun: hoja sedienta, gender: f, plural: hojas sedientas}
    item.about.thirsty_blade: "Abre heridas. Acertar a quien sangra te cura {healing}."
    item.winter_staff: {noun: bastón invernal, plural: bastones invernales}
    item.about.winter_staff: Contundente. Sus golpes enfrían.
    item.robe: {noun: túnica, gender: f}
    item.about.robe: Ligera y silenciosa.
    item.rune_robe: {noun: túnica rúnica, gender: f, plural: túnicas rúnicas}
    item.about.rune_robe: Guarda más maná.
    item.shadow_cloak: {noun: capa de sombra, gender: f, plural: capas de sombra}
    item.about.shadow_cloak: Cuesta verte y acertarte.
    item.about.leather_armour: Protección ligera.
    item.about.wolfskin_cloak: Protege sin estorbar.
    item.about.chain_mail: Resistente, pero tintinea.
    item.about.plate_armour: La más fuerte y ruidosa.
    item.about.gold: Los buhoneros lo aceptan.
    item.mana_potion: {noun: poción de maná, gender: f, plural: pociones de maná}
    item.about.mana_potion: "Da {gain} de maná."
    use.item.mana_potion: &drinks "{name} bebe {item:a_object}."
    item.life_potion: {noun: poción de vida, gender: f, plural: pociones de vida}
    item.about.life_potion: "Vida máxima +{gain}, para siempre."
    use.item.life_potion: *drinks
    item.troll_potion: {noun: poción de trol, gender: f, plural: pociones de trol}
    item.about.troll_potion: "Cura {healing} de vida por turno durante {rounds} turnos."
    use.item.troll_potion: *drinks
    item.haste_potion: {noun: poción de prisa, gender: f, plural: pociones de prisa}
    item.about.haste_potion: "Tus próximos {rounds} turnos llegan un 50 % más rápido."
    use.item.haste_potion: *drinks
    item.feather_potion: {noun: poción de pluma, gender: f, plural: pociones de pluma}
    item.about.feather_potion: "Flotas sobre simas, trampas y fuego {rounds} turnos."
    use.item.feather_potion: *drinks
    item.fireproof_potion: {noun: poción ignífuga, gender: f, plural: pociones ignífugas}
    item.about.fireproof_potion: "El fuego no te toca durante {rounds} turnos."
    use.item.fireproof_potion: *drinks
    item.vanishing_potion: {noun: poción de sombra, gender: f, plural: pociones de sombra}
    item.about.vanishing_potion: "Desapareces {rounds} turnos, o hasta que golpees. Un enemigo contiguo aún te ve."
    use.item.vanishing_potion: *drinks
    item.blink_scroll: {noun: rollo de huida, plural: rollos de huida}
    item.about.blink_scroll: "Te lleva al azar hasta {reach} casillas."
    use.item.blink_scroll: &reads "{name} lee {item:a_object}."
    item.fear_scroll: {noun: rollo de miedo, plural: rollos de miedo}
    item.about.fear_scroll: "Los enemigos a {reach} casillas huyen {rounds} turnos."
    use.item.fear_scroll: *reads
    item.charm_scroll: {noun: rollo de encanto, plural: rollos de encanto}
    item.about.charm_scroll: "El enemigo más cercano, a {reach} casillas, se te une {rounds} turnos."
    use.item.charm_scroll: *reads
    item.gale_scroll: {noun: rollo de vendaval, plural: rollos de vendaval}
    item.about.gale_scroll: "Aturde a {reach} casillas, empuja {cells} y disipa el gas."
    use.item.gale_scroll: *reads
    item.blood_scroll: {noun: rollo de sangre, plural: rollos de sangre}
    item.about.blood_scroll: "Enemigos a {reach} casillas: {harm} de daño por casilla de sangre fresca."
    use.item.blood_scroll: *reads
    item.seed_pouch: {noun: bolsa de semillas, gender: f, plural: bolsas de semillas}
    item.about.seed_pouch: "Brota hierba alta a {reach} casillas."
    item.dart: dardo
    item.about.dart: "Se lanza: {harm} de daño y {wounds} heridas."
    item.fire_flask: {noun: frasco de fuego, plural: frascos de fuego}
    item.about.fire_flask: "Se lanza: 3x3 casillas de fuego, {rounds} turnos."
    item.water_flask: {noun: frasco de agua, plural: frascos de agua}
    item.about.water_flask: "Se lanza: un charco que moja, apaga y corta un rastro."
    item.oil_flask: {noun: frasco de aceite, plural: frascos de aceite}
    item.about.oil_flask: "Se lanza: aceite que frena, arde mucho y dobla el fuego."
    item.gas_flask: {noun: frasco de gas, plural: frascos de gas}
    item.about.gas_flask: "Se lanza: gas venenoso que se extiende y puede arder."
    item.frost_flask: {noun: frasco de hielo, plural: frascos de hielo}
    item.about.frost_flask: "Se lanza: congela a todos en 3x3 casillas, y el agua."
    item.blood_vial: {noun: vial de sangre, plural: viales de sangre}
    item.about.blood_vial: "Se lanza: sangre fresca, como cebo o para gastarla."
    combat.pricked: "Un dardo pincha a {name:object} ({n})."

    item.boomerang: {noun: bumerán, gender: m, plural: bumeranes}
    item.about.boomerang: "Lánzalo para golpear de lejos. Vuelve al cabo de {rounds} turnos."
    projectile.boomerang: "bumerán"
