# Model-written translation.
game: dungeon

text:
  es:
    class.barbarian: bárbara
    ability.rage: ira
    ability.about.rage: "Fuerza +{bonus} los próximos {blows} turnos, a costa de defensa."
    use.ability.rage: "{name} ruge."
    ability.gash: tajo
    ability.about.gash: "Un golpe que abre {wounds} heridas más si acierta."
    use.ability.gash: "{name} lanza un tajo."
    ability.brace: guardia
    ability.about.brace: "Defensa +{bonus} durante {rounds} turnos."
    use.ability.brace: "{name} se pone en guardia."
    class.rogue: pícara
    class.ice_mage: maga de hielo
    hero.backstabs: "¡{name} ataca por sorpresa!"
    fx.backstab: puñalada
    fx.slipping_away: escapada
    ability.second_wind: nuevo aliento
    ability.about.second_wind: "Gasta la sangre fresca a {reach} casillas: {healing} de vida por cada una."
    use.ability.second_wind: "{name} saca fuerzas de la sangre derramada."
    ability.whirlwind: &whirlwind torbellino
    talent.whirlwind: *whirlwind
    ability.about.whirlwind: &about_whirlwind "Un golpe a cada enemigo vecino, con daño +{bonus}."
    talent.about.whirlwind: *about_whirlwind
    use.ability.whirlwind: "{name} gira con el arma."
    ability.shove: &shove empujón
    talent.shove: *shove
    ability.about.shove: &about_shove "Empuja {cells} casillas. Si choca: {harm} de daño y aturdimiento."
    talent.about.shove: *about_shove
    use.ability.shove: "{name} empuja a {other:object}."
    ability.war_cry: &war_cry grito de guerra
    talent.war_cry: *war_cry
    ability.about.war_cry: &about_war_cry "Los enemigos a {reach} casillas se debilitan y huyen {rounds} turnos."
    talent.about.war_cry: *about_war_cry
    use.ability.war_cry: "{name} lanza un grito de guerra."
    talent.deep_cuts: &deep_cuts cortes hondos
    fx.deep_cuts: *deep_cuts
    talent.about.deep_cuts: "Tus golpes hacen +{bonus} de daño por herida del enemigo."
    talent.bloodlust: &bloodlust sed de sangre
    fx.bloodlust: *bloodlust
    talent.about.bloodlust: "Matar con ira cura {healing} de vida y la alarga {rounds} turnos."
    talent.defiance: &defiance desafío
    fx.defiance: *defiance
    talent.about.defiance: "Fuerza +{bonus} al sangrar o con menos de media vida."
    ability.envenom: emponzoñar
    ability.about.envenom: "Tus próximos {blows} aciertos envenenan: {harm} de daño, {rounds} turnos."
    use.ability.envenom: "{name} destapa un frasco."
    ability.sidestep: finta
    ability.about.sidestep: "Cuesta mucho más acertarte durante {rounds} turnos."
    use.ability.sidestep: "{name} hace una finta."
    ability.smoke_bomb: bomba de humo
    ability.about.smoke_bomb: "Desapareces {rounds} turnos. Golpear por sorpresa daña x{factor}."
    use.ability.smoke_bomb: "{name} rompe una bomba de humo."
    ability.throw_knife: lanzar cuchillo
    ability.about.throw_knife: "Golpe a distancia, con heridas +{wounds}. La sangre atrae a las fieras."
    use.ability.throw_knife: "{name} lanza un cuchillo a {other:object}."
    ability.shadow_step: &shadow_step paso sombrío
    talent.shadow_step: *shadow_step
    ability.about.shadow_step: &about_shadow_step "Apareces junto a un enemigo y aciertas, con daño +{bonus}."
    talent.about.shadow_step: *about_shadow_step
    use.ability.shadow_step: "{name} cruza las sombras."
    ability.set_spikes: &set_spikes pinchos
    talent.set_spikes: *set_spikes
    ability.about.set_spikes: &about_set_spikes "Pone a tu lado hasta {traps} trampas (^) que los monstruos no ven."
    talent.about.set_spikes: *about_set_spikes
    use.ability.set_spikes: "{name} esparce pinchos."
    ability.blinding_dust: &blinding_dust polvo cegador
    talent.blinding_dust: *blinding_dust
    ability.about.blinding_dust: &about_blinding_dust "Ciega a tus vecinos {rounds} turnos: todo golpe es por sorpresa."
    talent.about.blinding_dust: *about_blinding_dust
    use.ability.blinding_dust: "{name} arroja polvo."
    talent.riposte: &riposte réplica
    fx.riposte: *riposte
    talent.about.riposte: Durante la finta devuelves cada golpe fallido.
    talent.virulence: &virulence virulencia
    fx.virulence: *virulence
    talent.about.virulence: "Tu veneno hace +{bonus} de daño por turno a quien sangra."
    talent.assassin: &assassin desvanecerse
    fx.assassin: *assassin
    talent.about.assassin: "Tras cada muerte desapareces {rounds} turnos."
    ability.ice_bolt: rayo de hielo
    ability.about.ice_bolt: "Daña tu fuerza +{harm} y enfría. Nunca falla."
    use.ability.ice_bolt: "{name} lanza un rayo de hielo a {other:object}."
    ability.wave: ola
    ability.about.wave: "Empuja {cells} casillas y moja a él y a sus vecinos. Luego, enfríalos."
    use.ability.wave: "{name} lanza una ola a {other:object}."
    ability.ice_armour: armadura de hielo
    ability.about.ice_armour: "Defensa +{bonus} durante {rounds} turnos, y quien te golpea se enfría."
    use.ability.ice_armour: "{name} invoca una armadura de hielo."
    ability.cold_snap: helada
    ability.about.cold_snap: "{harm} de daño y frío a {reach} casillas. Congela lo ya frío y el agua."
    use.ability.cold_snap: "El aire se hiela en torno a {name:object}."
    ability.ice_lance: &ice_lance lanza de hielo
    talent.ice_lance: *ice_lance
    ability.about.ice_lance: &about_ice_lance "{harm} de daño, o x{factor} a lo congelado. No cuenta como frío."
    talent.about.ice_lance: *about_ice_lance
    use.ability.ice_lance: "{name} arroja una lanza de hielo a {other:object}."
    ability.red_ice: &red_ice hielo rojo
    talent.red_ice: *red_ice
    ability.about.red_ice: &about_red_ice "{wounds} heridas y {harm} de daño, +{harm} por casilla de sangre cercana, hasta {most}."
    talent.about.red_ice: *about_red_ice
    use.ability.red_ice: "{name} lanza esquirlas rojas a {other:object}."
    ability.mist_step: &mist_step paso de niebla
    talent.mist_step: *mist_step
    ability.about.mist_step: &about_mist_step "Moja a tus vecinos y te lleva al azar hasta {reach} casillas."
    talent.about.mist_step: *about_mist_step
    use.ability.mist_step: "{name} se deshace en niebla."
    ability.hailstorm: &hailstorm granizada
    talent.hailstorm: *hailstorm
    ability.about.hailstorm: &about_hailstorm "{harm} de daño y frío a los enemigos a {reach} casillas del objetivo."
    talent.about.hailstorm: *about_hailstorm
    use.ability.hailstorm: "{name} invoca el granizo."
    talent.deep_cold: &deep_cold frío hondo
    fx.deep_cold: *deep_cold
    talent.about.deep_cold: "Tus golpes y hechizos hacen +{bonus} por capa de frío del enemigo."
    talent.cold_harvest: &cold_harvest cosecha fría
    fx.cold_harvest: *cold_harvest
    talent.about.cold_harvest: "Matar a un enemigo frío o congelado da {gain} de maná."
    talent.splinters: &splinters esquirlas
    fx.splinters: *splinters
    talent.about.splinters: "Al congelar a un enemigo, él y sus vecinos sufren {harm} de daño."
    talent.tough: aguante
    talent.about.tough: "Vida máxima +{max_hp}."
    talent.deep_well: pozo hondo
    talent.about.deep_well: "Maná máximo +{max_mana}."
    talent.keen_eye: ojo certero
    talent.about.keen_eye: "Crítico +{critical} y puntería +{accuracy}."
    talent.thick_skin: piel dura
    talent.about.thick_skin: "Defensa +{defense}."
    talent.fleet: pies ligeros
    talent.about.fleet: "Velocidad +{speed} %."
    talent.undying: último aliento
    talent.about.undying: "Una vez, sobrevives a la muerte con {left} de vida."
