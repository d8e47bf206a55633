text:
  bg:
    projectile.arrow: стрела
    projectile.dart: стреличка
    projectile.bolt: болт
    projectile.frost_bolt: ледена стрела
    projectile.fire_bolt: огнена стрела
    projectile.flask: стъкленица
    projectile.web: паяжина
    projectile.stone: камък

    throw.item: "{name} хвърля {item:a_object}."
    throw.breaks: "{item} се чупи."
    throw.spot: "едно място наблизо"
    refused.unthrowable: "{item} не може да се хвърля."
    refused.too_far: "{item} не лети толкова далеч."
    refused.no_room: "Натам няма място за хвърляне."
    projectile.thrown: "хвърлен предмет"
