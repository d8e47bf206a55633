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

    throw.item: "{name} throws {item:a_object}."
    throw.breaks: "{item} breaks."
    throw.spot: "a spot nearby"
    refused.unthrowable: "{item} can't be thrown."
    refused.too_far: "{item} won't fly that far."
    refused.no_room: "There is no room to throw that way."
    projectile.thrown: "thrown thing"
