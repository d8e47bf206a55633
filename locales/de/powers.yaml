game: powers
text:
  de:
    powers.player: {noun: Spieler, gender: m, plural: Spieler}
    powers.enemy: {noun: Gegner, gender: m, plural: Gegner}
    powers.wave: "Welle {n}  {time}"
    powers.hint: "{move}: laufen  {stop}: halt  {fire}/Maus: Feuer  {help}: Tasten"
    powers.start: "Beliebige Taste: Start"
    powers.new_wave: "Welle {n}: Größere Zahlen kommen."
    powers.multiplied: "Dein Wert wird mit {n} multipliziert."

    powers.end.shot: Ein Schuss hat dich auf 1 halbiert.
    powers.end.touch: "Eine Berührung hat dich durch {n} geteilt."
    powers.end.hole: Du bist in ein Loch gefallen.
    powers.end.other: Du bist auf 1 geschrumpft.
    powers.end.unfinished: Du bist noch im Feld.
    powers.end.time: "Zeit: {time}, in Welle {n}"
    powers.end.best: "Größter Wert: {n}"
    powers.end.kills: "Besiegte Gegner: {n}"

    weapon.pistol: Pistole
    weapon.machine_gun: Maschinengewehr
    weapon.shotgun: Schrotflinte
    projectile.bullet: Kugel
    projectile.pellet: Schrotkorn
    projectile.enemy_shot: feindlicher Schuss
    stat.fire_rate: Feuerrate
    stat.firepower: Feuerkraft
    stat.spread: Streuung
    stat.extra_shots: Zusatzschüsse
    stat.pierce: Durchschlag

    fx.grace: Schonzeit
    fx.about.grace: Nichts kann dir schaden.
    fx.on.grace: "Schonzeit: Nichts kann dir schaden."
    fx.off.grace: Jetzt können sie dir schaden!

    fx.haste: Eile
    fx.about.haste: Du läufst schneller.
    fx.on.haste: "Eile: Du läufst schneller."
    fx.off.haste: Du wirst wieder langsamer.

    fx.frenzy: Rausch
    fx.about.frenzy: Du feuerst viel schneller.
    fx.on.frenzy: "Rausch: Du feuerst viel schneller."
    fx.off.frenzy: Der Rausch ist vorbei.

    fx.ward: Schutz
    fx.about.ward: Ramm sie, aber meide die Löcher!
    fx.on.ward: "Schutz: Ramm sie, aber meide die Löcher!"
    fx.off.ward: Der Schutz ist weg!

    fx.rapid: Schnellfeuer
    fxs.rapid: "schnell"
    fx.about.rapid: Deine Waffen laden schneller nach.
    fx.on.rapid: "Schnellfeuer: Deine Waffen laden schneller nach."
    fx.more.rapid: "Schnellfeuer ×{n}: Deine Waffen laden schneller nach."

    fx.heavy: schwere Kugeln
    fxs.heavy: "schwer"
    fx.about.heavy: Jeder Schuss schadet mehr.
    fx.on.heavy: "Schwere Kugeln: Jeder Schuss schadet mehr."
    fx.more.heavy: "Schwere Kugeln ×{n}: Jeder Schuss schadet mehr."

    fx.piercing: Durchschlag
    fxs.piercing: "Durchschlag"
    fx.about.piercing: Schüsse durchdringen Gegner.
    fx.on.piercing: "Durchschlag: Schüsse durchdringen Gegner."
    fx.more.piercing: "Durchschlag ×{n}: Schüsse durchdringen Gegner."

    fx.triple: Dreifachschuss
    fxs.triple: "dreifach"
    fx.about.triple: Zwei Schüsse mehr, alle schwächer.
    fx.on.triple: "Dreifachschuss: Zwei Schüsse mehr, alle schwächer."
    fx.more.triple: "Dreifachschuss ×{n}: Zwei Schüsse mehr, alle schwächer."

    fx.incendiary: Brandkugeln
    fxs.incendiary: Brand
    fx.about.incendiary: Was du triffst, brennt.
    fx.on.incendiary: "Brandkugeln: Was du triffst, brennt."
    fx.more.incendiary: "Brandkugeln ×{n}: Was du triffst, brennt."

    keys.powers.up: nach oben laufen
    keys.powers.left: nach links laufen
    keys.powers.down: nach unten laufen
    keys.powers.right: nach rechts laufen
    keys.powers.up_left: nach links oben laufen
    keys.powers.up_right: nach rechts oben laufen
    keys.powers.down_left: nach links unten laufen
    keys.powers.down_right: nach rechts unten laufen
    keys.powers.stop: anhalten
    keys.powers.fire: auf den nächsten Gegner feuern
    keys.powers.fire_up: nach oben feuern
    keys.powers.fire_left: nach links feuern
    keys.powers.fire_down: nach unten feuern
    keys.powers.fire_right: nach rechts feuern
    keys.powers.hold_fire: Feuer einstellen
    keys.powers.weapon_1: erste Waffe
    keys.powers.weapon_2: zweite Waffe
    keys.powers.weapon_3: dritte Waffe
    keys.powers.next_weapon: nächste Waffe
    keys.powers.pause: Pause
    keys.powers.help: diese Tasten und die Regeln
    rules.powers: |
      Du bist die Zahl in der Mitte und wächst durch Abschüsse. Schaden halbiert eine Zahl, und bei 1 stirbt sie. Ein Schuss (*) halbiert dich. Eine Berührung teilt dich durch den Gegner.
      Ein Gegner, dessen erster Wert auf 2 endete, jagt dich; bei 4 umkreist er dich; bei 8 hält er Abstand; bei 6 stürmt er seine Marken (×) entlang. Als <8> feuert er gleich.
      Wände (▓) versperren den Weg, Löcher (~) töten. Bei ! öffnet sich ein Loch; bei : wächst eine Wand, bei % zerfällt sie. Bei = schließt sich ein Loch. Lauf über [Beute], um sie zu nehmen.
      Im Terminal läufst und feuerst du weiter, bis du wechselst oder anhältst. Zwei Tasten zugleich ergeben eine Diagonale. Die Maus zielt; ihre linke Taste feuert, die rechte wechselt die Waffe.
