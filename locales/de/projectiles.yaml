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
