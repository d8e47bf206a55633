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

    throw.item: "{name} lanza {item:a_object}."
    throw.breaks: "{item} se rompe."
    throw.spot: "un punto cercano"
    refused.unthrowable: "{item} no se puede lanzar."
    refused.too_far: "{item} no llega tan lejos."
    refused.no_room: "No hay espacio para lanzar hacia ahí."
    projectile.thrown: "objeto lanzado"
