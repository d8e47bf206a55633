game: descent

text:
  es:
    payload.about.frost: "daño de frío, y un frío que congela a los mojados"
    payload.about.rain: "debilidad, y humedad, que potencia el frío y las descargas"
    payload.about.acid: "ácido, que daña y corroe arma y armadura"
    payload.about.storm: "una descarga, doble en los mojados"
    payload.about.gale: "una ráfaga que daña y puede empujar"
    stat.potency: "potencia"
    item.about.trait_vial: "Sangre de élite. Liga su rasgo a un arma o armadura como runa: cada pieza admite una, dos desde +2 y tres desde +4. O bébela como mutación, por una décima parte de tu vida máxima. Normalmente te caben dos. Cada rasgo da potencia, que refuerza tus rasgos."
    trigger.about.gaze: "Al enemigo más cercano a 4 casillas, si está alerta, cada 4 pasos, golpes o habilidades: {payload}."
