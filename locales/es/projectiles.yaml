text:
  es:
    projectile.arrow: flecha
    projectile.dart: dardo
    projectile.bolt: virote
    projectile.frost_bolt: rayo de escarcha
    projectile.fire_bolt: rayo de fuego
    projectile.flask: frasco
    projectile.web: telaraña
    projectile.stone: piedra
