# Model-written translation.
game: dungeon

text:
  es:
    fx.wet: humedad
    fxs.wet: "humedad"
    fx.about.wet: Apaga el fuego y vuelve vapor la próxima llama. El frío congela a quien se moja.
    fx.on.wet: "{name} se moja."
    fx.off.wet: "{name} se seca."
    fx.frozen: congelación
    fxs.frozen: "congel"
    fx.about.frozen: Se pierden turnos. Un golpe daña un 50 % más, o el doble si es contundente, y rompe el hielo.
    fx.on.frozen: "¡{name} se congela!"
    fx.off.frozen: "{name} empieza a descongelarse."
    fx.oiled: aceite
    fxs.oiled: aceite
    fx.about.oiled: El fuego daña el doble. Las telarañas no atrapan. El agua lo quita.
    fx.on.oiled: "El aceite cubre a {name:object}."
    fx.off.oiled: "{name} se libra del aceite."
    fx.webbed: telaraña
    fxs.webbed: "telaraña"
    fx.about.webbed: Impide andar y quita media agilidad. El fuego o el aceite liberan.
    fx.on.webbed: "{name} se enreda en una telaraña."
    fx.off.webbed: "{name} empieza a soltarse de la telaraña."
    fx.slipping: resbalón
    fxs.slipping: "resbal"
    fx.about.slipping: Menos agilidad. Un paso puede alargarse y un golpe hace patinar.
    fx.on.slipping: "{name} resbala en el hielo."
    fx.off.slipping: "{name} deja de resbalar."
    fx.covered: cobijo
    fxs.covered: "cobijo"
    fx.about.covered: Solo se ve desde al lado. Atacar o usar una habilidad aplasta la hierba.
    fx.on.covered: "La hierba oculta a {name:object}."
    fx.off.covered: "{name} se descubre."
    fx.vanished: invisibilidad
    fxs.vanished: invis
    fx.about.vanished: "Cuesta acertarle y no se ve, salvo para un enemigo contiguo. Termina al golpear."
    fx.on.vanished: "{name} se desvanece."
    fx.off.vanished: "{name} reaparece."
    fx.noisy: ruido
    fxs.noisy: ruido
    fx.about.noisy: Anula el sigilo.
    fx.on.noisy: "Crujen huesos bajo {name:object}."
    fx.off.noisy: "{name} deja de hacer ruido."
    fx.quickened: prisa
    fxs.quickened: prisa
    fx.about.quickened: Tres turnos en el tiempo de dos.
    fx.on.quickened: "{name} acelera."
    fx.off.quickened: "{name} pierde la prisa."
    fx.mired: lentitud
    fxs.mired: lento
    fx.about.mired: Unos dos turnos en el tiempo de tres.
    fx.on.mired: "{name} pierde velocidad."
    fx.off.mired: "{name} recupera el paso."
    fx.floating: levitación
    fxs.floating: levit
    fx.about.floating: Pasa sobre simas, trampas, agua y fuego. El gas sí llega.
    fx.on.floating: "{name} se eleva."
    fx.off.floating: "{name} se posa."
    fx.fireproof: amparo ígneo
    fxs.fireproof: "amparo"
    fx.about.fireproof: El fuego no hace nada.
    fx.on.fireproof: "El fuego no toca a {name:object}."
    fx.off.fireproof: "{name} puede volver a arder."
    fx.scared: miedo
    fxs.scared: miedo
    fx.about.scared: Huye de quien lo causó.
    fx.on.scared: "{name} se asusta."
    fx.off.scared: "{name} empieza a recobrar el valor."
    fx.beguiled: encanto
    fxs.beguiled: "encanto"
    fx.about.beguiled: Lucha por quien lo causó.
    fx.on.beguiled: "{name} cambia de bando."
    fx.off.beguiled: "{name} rompe el encanto."
    fx.dizzy: mareo
    fxs.dizzy: mareo
    fx.about.dizzy: Menos puntería, y un paso puede desviarse. Cuidado con los bordes.
    fx.on.dizzy: "{name} se marea."
    fx.off.dizzy: "{name} deja de tambalearse."
    fx.blinded: ceguera
    fxs.blinded: "ceguera"
    fx.about.blinded: Ve a una casilla y falla mucho. Mojarse limpia los ojos.
    fx.on.blinded: "{name} no ve nada."
    fx.off.blinded: "{name} vuelve a ver."
    fx.silenced: silencio
    fxs.silenced: "silencio"
    fx.about.silenced: Impide usar habilidades.
    fx.on.silenced: "{name} enmudece."
    fx.off.silenced: "{name} empieza a recuperar la voz."
    fx.marked: marca
    fxs.marked: marca
    fx.about.marked: Los golpes dañan más y no hay dónde ocultarse.
    fx.on.marked: "Una marca señala a {name:object}."
    fx.off.marked: "{name} pierde la marca."
    fx.corroded: ácido
    fxs.corroded: ácido
    fx.about.corroded: Cada capa resta 1 a la defensa y al arma. Mojarse lo quita.
    fx.on.corroded: "El ácido se pega a {name:object}."
    fx.off.corroded: "{name} se libra del ácido."
    fx.exposed: guardia baja
    fxs.exposed: "guardia baja"
    fx.about.exposed: "Sin defensa ni agilidad: es hora de golpear."
    fx.on.exposed: "¡{name} baja la guardia!"
    fx.off.exposed: "{name} se recompone."
    fx.winding_up: mazazo
    fxs.winding_up: mazazo
    fx.about.winding_up: En su próximo turno golpea las casillas vecinas (/). Apártate, aturde o congela.
    fx.on.winding_up: "{name} va a dar un mazazo. ¡Apártate!"
    fx.off.winding_up: "{name} pierde el impulso."
    fx.envenomed: ponzoña
    fxs.envenomed: "ponzoña"
    fx.about.envenomed: Cada acierto envenena y gasta una dosis.
    fx.on.envenomed: "{name} tiene la hoja envenenada."
    fx.off.envenomed: "{name} se queda sin ponzoña."
    fx.ice_armour: armadura de hielo
    fxs.ice_armour: "armadura"
    fx.about.ice_armour: Enfría a quien golpea desde al lado.
    fx.on.ice_armour: "La escarcha cubre a {name:object}."
    fx.off.ice_armour: "{name} pierde la escarcha."
    fx.undying: último aliento
    fxs.undying: aliento
    fx.about.undying: Sobrevive a una muerte y pierde los efectos dañinos.
    fx.on.undying: "{name} guarda un último aliento."
    fx.off.undying: "¡{name} se niega a morir!"
    fx.gorged: hartazgo
    fxs.gorged: harto
    fx.about.gorged: Cada casilla de sangre que bebe le da fuerza, vida y velocidad.
    fx.on.gorged: "{name} bebe la sangre y crece."
    fx.off.gorged: "{name} encoge."
    fx.lurking: acecho
    fxs.lurking: acecho
    fx.about.lurking: Solo se ve desde al lado, hasta que ataca o sufre daño.
    fx.on.lurking: "{name} acecha."
    fx.off.lurking: "{name} se yergue."
    fx.restless: desvelo
    fxs.restless: "desvelo"
    fx.about.restless: Se levanta una vez, salvo que caiga con fuego o frío.
    fx.on.restless: "{name} no halla descanso."
    fx.off.restless: "¡{name} cae y vuelve a levantarse!"
    fx.frenzied: frenesí
    fxs.frenzied: frenesí
    fx.about.frenzied: Más velocidad y menos defensa junto a sangre fresca.
    fx.on.frenzied: "La sangre enloquece a {name:object}."
    fx.off.frenzied: "{name} se sosiega."
    fx.rallied: arenga
    fxs.rallied: arenga
    fx.about.rallied: Más fuerza y puntería, y ningún miedo, cerca de un caudillo.
    fx.on.rallied: "{name} se crece."
    fx.off.rallied: "{name} se desanima."
    fx.parrying: parada
    fxs.parrying: parada
    fx.about.parrying: Mucha más defensa, y devuelve los golpes. Espera o aturde.
    fx.on.parrying: "{name} espera para contraatacar."
    fx.off.parrying: "{name} baja el escudo."
    fx.regrowth: rebrote
    fxs.regrowth: rebrote
    fx.about.regrowth: Se cura cada turno, salvo con fuego, veneno o frío.
    fx.on.regrowth: "{name} sana deprisa."
    fx.off.regrowth: "{name} deja de sanar."
    fx.granite: granito
    fxs.granite: "granito"
    fx.about.granite: Mucha más defensa y medio daño de frío, salvo tras un mazazo. Cae a media vida.
    fx.on.granite: "La piedra cubre a {name:object}."
    fx.off.granite: "{name} pierde la piedra."
    fx.more.gorged: "{name} bebe más sangre (x{n})."
    fx.more.corroded: "Más ácido se pega a {name:object} (x{n})."
