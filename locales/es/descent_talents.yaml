game: descent

text:
  es:
    fx.seasoned: veteranía
    fx.spellcraft: hechicería
    tag.spell: hechizo
    talent.onrush: &onrush arremetida
    ability.onrush: *onrush
    talent.about.onrush: &about_onrush "Cargas contra un enemigo, golpeas con +{bonus} de daño y lo aturdes."
    ability.about.onrush: *about_onrush
    talent.rupture: &rupture rotura
    ability.rupture: *rupture
    talent.about.rupture: &about_rupture "Corta el sangrado de un enemigo y hace un {share}% de tu fuerza por herida. Deja sangre en el suelo."
    ability.about.rupture: *about_rupture
    talent.retaliation: &retaliation represalia
    fx.retaliation: *retaliation
    talent.about.retaliation: "Mientras tienes escudo, como el de guardia, devuelves el golpe a cada atacante junto a ti."
    talent.burning_rage: &burning_rage ira ardiente
    fx.burning_rage: *burning_rage
    talent.about.burning_rage: "Con ira, tus golpes queman {harm} por turno, y el fuego te daña un {share}% menos."
    talent.finisher: &finisher remate
    fx.finisher: *finisher
    talent.about.finisher: "Tus golpes hacen +{bonus}% de daño a un enemigo con menos de media vida."
    talent.forked_spark: &forked_spark chispa ramificada
    ability.forked_spark: *forked_spark
    talent.about.forked_spark: &about_forked_spark "Da una descarga de {harm} a un enemigo, y luego a cada enemigo mojado a {reach} casillas de él."
    ability.about.forked_spark: *about_forked_spark
    talent.long_winter: &long_winter largo invierno
    fx.long_winter: *long_winter
    talent.about.long_winter: "Tu congelación dura {rounds} turno más. Tu frío retrasa al enemigo un {slower}% de turno por capa."
    talent.rime_shell: &rime_shell coraza de escarcha
    fx.rime_shell: *rime_shell
    talent.about.rime_shell: "Al enfriar o congelar a un enemigo, ganas defensa +{bonus} por {rounds} turnos."
    talent.drowning_wave: &drowning_wave agua honda
    fx.drowning_wave: *drowning_wave
    talent.about.drowning_wave: "Los enemigos que mojas quedan mudos y débiles {rounds} turnos."
    talent.spellblade: &spellblade toque frío
    fx.spellblade: *spellblade
    talent.about.spellblade: "Tus golpes enfrían. Uno a un enemigo ya enfriado da {gain} de maná."
    talent.catalyst: &catalyst catalizador
    ability.catalyst: *catalyst
    talent.about.catalyst: &about_catalyst "Acaba con el veneno de un enemigo y hace {factor} veces el daño que le quedaba."
    ability.about.catalyst: *about_catalyst
    talent.knife_fan: &knife_fan abanico de cuchillos
    ability.knife_fan: *knife_fan
    talent.about.knife_fan: &about_knife_fan "Un golpe a cada uno de hasta {foes} enemigos a {reach} casillas."
    ability.about.knife_fan: *about_knife_fan
    talent.death_mark: &death_mark marca de caza
    ability.death_mark: *death_mark
    talent.about.death_mark: &about_death_mark "Marca a un enemigo {rounds} turnos, y los golpes le dañan más. No lleva tiempo."
    ability.about.death_mark: *about_death_mark
    talent.opportunist: &opportunist oportunismo
    fx.opportunist: *opportunist
    talent.about.opportunist: "Crítico +{bonus} por cada efecto dañino del enemigo."
    talent.choking_smoke: &choking_smoke humo asfixiante
    fx.choking_smoke: *choking_smoke
    talent.about.choking_smoke: "Al volverte invisible, los enemigos a {reach} casillas se envenenan: {harm} por turno, durante {rounds} turnos."
    talent.wand_lore: &wand_lore saber de varitas
    fx.wand_lore: *wand_lore
    talent.about.wand_lore: "Recibes una varita al azar, y tus varitas cuentan con {gain} mejora más."
    talent.ring_lore: &ring_lore saber de anillos
    fx.ring_lore: *ring_lore
    talent.about.ring_lore: "Recibes un anillo al azar, y tus anillos cuentan con {gain} mejora más."
    talent.fire_lore: &fire_lore saber del fuego
    fx.fire_lore: *fire_lore
    talent.about.fire_lore: "Recibes {flasks} frascos de fuego, y tu fuego hace +{bonus}% de daño."
    talent.forager: &forager rebusca
    fx.forager: *forager
    talent.about.forager: "En cada nueva profundidad hallas {finds} provisiones al azar."
    talent.hardy: &hardy cura rápida
    fx.hardy: *hardy
    talent.about.hardy: "Las pociones y otras curas te dan +{bonus}% de vida."
