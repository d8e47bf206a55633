text:
  en:
    projectile.arrow: arrow
    projectile.dart: dart
    projectile.bolt: bolt
    projectile.frost_bolt: frost bolt
    projectile.fire_bolt: fire bolt
    projectile.flask: flask
    projectile.web: web
    projectile.stone: stone
