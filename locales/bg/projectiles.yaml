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
