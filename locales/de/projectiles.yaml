text:
  de:
    projectile.arrow: Pfeil
    projectile.dart: Wurfpfeil
    projectile.bolt: Bolzen
    projectile.frost_bolt: Frostgeschoss
    projectile.fire_bolt: Feuergeschoss
    projectile.flask: Flasche
    projectile.web: Netz
    projectile.stone: Stein

    throw.item: "{name} wirft {item:a_object}."
    throw.breaks: "{item} zerbricht."
    throw.spot: "eine Stelle in der Nähe"
    refused.unthrowable: "{item} lässt sich nicht werfen."
    refused.too_far: "{item} fliegt nicht so weit."
    refused.no_room: "Dorthin ist kein Platz zum Werfen."
    projectile.thrown: "Wurfgeschoss"
