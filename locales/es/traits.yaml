game: dungeon
text:
  es:
    trigger.strike: "golpe de {payload}"
    trigger.affix.strike: "con golpe de {payload}"
    trigger.skin: "piel de {payload}"
    trigger.affix.skin: "con piel de {payload}"
    trigger.gaze: "mirada de {payload}"
    trigger.affix.gaze: "con mirada de {payload}"
    trigger.burst: "estallido de {payload}"
    trigger.affix.burst: "con estallido de {payload}"
    trigger.knell: "eco de {payload}"
    trigger.affix.knell: "con eco de {payload}"
    trigger.trail: "rastro de {payload}"
    trigger.affix.trail: "con rastro de {payload}"
    trigger.feast: "festín de {payload}"
    trigger.affix.feast: "con festín de {payload}"
    trigger.dance: "danza de {payload}"
    trigger.affix.dance: "con danza de {payload}"
    trigger.heart: "corazón de {payload}"
    trigger.affix.heart: "con corazón de {payload}"

    payload.frost: hielo
    payload.rain: lluvia
    payload.oil: aceite
    payload.flame: fuego
    payload.venom: veneno
    payload.barb: espinas
    payload.acid: ácido
    payload.storm: rayo
    payload.gale: vendaval
    payload.web: telaraña
    payload.dread: pavor
    payload.cinder: brasas
    payload.sleet: escarcha
    payload.smoke: humo
    payload.tar: brea
    payload.tide: agua
    payload.wind: viento
    payload.stone: piedra
    payload.wrath: ira
    payload.life: vida
    payload.shadow: sombra

    trigger.about.strike: "A quien alcanza con un golpe o una habilidad a distancia: {payload}."
    trigger.about.skin: "A quien golpea al portador: {payload}."
    trigger.about.gaze: "Al enemigo más cercano a 4 casillas, cada 4 pasos, golpes o habilidades: {payload}."
    trigger.about.burst: "A los enemigos a 2 casillas, al bajar a media vida: {payload}."
    trigger.about.knell: "A los enemigos contiguos al morir, y a 2 casillas de sus víctimas: {payload}."
    trigger.about.trail: "Tras cada paso, con un enemigo a 6 casillas: {payload}."
    trigger.about.feast: "Si hiere a un enemigo y este queda a media vida o menos, gana {payload}."
    trigger.about.dance: "Cuando un golpe no le alcanza, gana {payload}."
    trigger.about.heart: "Al bajar a media vida, gana {payload}."
    payload.about.frost: "frío, que congela a los mojados"
    payload.about.rain: "humedad, que potencia el frío y las descargas"
    payload.about.oil: "lentitud y aceite, que duplica el fuego"
    payload.about.flame: quemadura
    payload.about.venom: veneno
    payload.about.barb: hemorragia
    payload.about.acid: "ácido, que corroe arma y armadura"
    payload.about.storm: "una descarga, más o menos triple en los mojados"
    payload.about.gale: una ráfaga que puede empujar
    payload.about.web: una telaraña
    payload.about.dread: miedo
    payload.about.cinder: fuego
    payload.about.sleet: "escarcha, que enfría"
    payload.about.smoke: "humo, que oculta"
    payload.about.tar: "aceite, que arde"
    payload.about.tide: agua
    payload.about.wind: prisa
    payload.about.stone: un escudo
    payload.about.wrath: furia
    payload.about.life: regeneración
    payload.about.shadow: invisibilidad

    fx.marsh_blood: sangre de ciénaga
    affix.marsh_blood: con sangre de ciénaga
    fx.blood_thirst: sed de sangre
    affix.blood_thirst: con sed de sangre
    fx.ice_breaker: rompehielos
    affix.ice_breaker: con rompehielos
    fx.fire_hunger: hambre de fuego
    affix.fire_hunger: con hambre de fuego
    fx.mirror_skin: piel de espejo
    affix.mirror_skin: con piel de espejo
    fx.about.marsh_blood: Con humedad es más veloz y se cura hasta media vida.
    fx.about.blood_thirst: Sus golpes dañan un 50 % más a quien sangra.
    fx.about.ice_breaker: Atacar a alguien congelado lanza esquirlas contra él y los enemigos contiguos.
    fx.about.fire_hunger: "El fuego le hace la mitad, y se cura un tercio del daño que causa a quien arde."
    fx.about.mirror_skin: El enemigo que le causa un efecto dañino también lo sufre.
    family.on.trait: "{name} obtiene {effect}."
    family.off.trait: "{name} pierde {effect}."

    tag.trait: rasgo
    tag.shock: descarga
    tag.never_elite: nunca de élite
    stat.mutations: mutaciones extra
    variable.countdown: cuenta atrás
    fx.elite: élite
    fx.about.elite: Resistente y de sueño profundo. Deja un vial con su rasgo.
    fxs.elite: élite
    fx.on.elite: "{name} pasa a ser de élite."
    fx.off.elite: "{name} deja de ser de élite."
    item.trait_vial: {noun: vial, gender: m}
    item.about.trait_vial: "Sangre de élite. Liga su rasgo a un arma o armadura como runa: cada pieza admite una, o dos desde +2. O bébela como una de dos mutaciones, por una décima parte de tu vida máxima."
    verb.use_on.trait_vial: ligar al equipo como runa
    verb.use.trait_vial: "beber, por el 10 % de la vida máxima"
    use.item.trait_vial: "{name} bebe {item:a_object}."
    use_on.item.trait_vial: "{name} liga {item:a_object} a {other:object}."
    trait.price: "{name} paga para siempre {n} de vida máxima."
    fx.thin_blood: "sangre aguada"
    fxs.thin_blood: "aguada"
    fx.about.thin_blood: "Un nivel por cada rasgo bebido. Cada trago costó una décima parte de la vida máxima."
    fx.on.thin_blood: "{name} tiene ahora la sangre más débil."
    fx.more.thin_blood: "{name} tiene ahora la sangre más débil."
    fx.off.thin_blood: "{name} ya no tiene la sangre aguada."
