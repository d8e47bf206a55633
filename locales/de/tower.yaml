game: tower
text:
  de:
    tower.slime: {noun: Schleim, gender: m, plural: Schleime}
    tower.how.tap: "{left} und {right} lenken, und zwar so lange, bis {stop} dich anhält."
    tower.how.hold: "Halte {left} oder {right}, um zu lenken."
    tower.how.ice: "{fire} schießt Eis auf den nächsten Gegner; ein Klick dorthin, wohin du zeigst. Auf Gefrorenem kannst du landen."
    tower.start: Start
    tower.go_on: weiter
    tower.again: noch einmal
    tower.exit: beenden
    tower.button.left: links
    tower.button.right: rechts
    tower.button.stop: halt
    tower.button.fire: Eis
    tower.button.pause: Pause
    tower.button.help: Tasten
    tower.best: "Rekord: {n}"
    tower.record: Rekord
    tower.floor: "Etage {n}"
    tower.fast: schnell, feuerfest
    tower.new_floor: "Du erreichst Etage {n}."
    tower.ledge: Nichts ist in Reichweite, also wächst ein Sims.

    tower.end.title: Die Lava hat dich
    tower.end.touch: "{enemy:the} hat dich verbrannt."
    tower.end.fall: Du bist in die Flammen gefallen.
    tower.end.other: Du bist geschmolzen.
    tower.end.unfinished: Du kletterst noch.
    tower.end.height: "Höhe: {n}, auf Etage {floor}"

    platform.normal: {noun: Plattform, gender: f, plural: Plattformen}
    platform.unstable: {noun: Bröckelplattform, gender: f, plural: Bröckelplattformen}
    platform.lava: {noun: Lavaplattform, gender: f, plural: Lavaplattformen}
    platform.fire_slime: {noun: Feuerschleim, gender: m, plural: Feuerschleime}
    projectile.ice_ball: Eiskugel
    stat.heat: Hitze
    stat.bounce: Sprungkraft
    stat.fire_rate: Feuerrate

    fx.frozen: gefroren
    fx.about.frozen: Für immer kalt und starr; man kann darauf landen.
    fx.immune: immun
    fx.about.immune: Feuer schadet dir nicht, bis dieser Sprung endet.
    fx.on.immune: Feuer schadet dir nicht, bis du landest.
    fx.off.immune: Hüte dich wieder vor Feuer.

    keys.tower.left: nach links lenken
    keys.tower.right: nach rechts lenken
    keys.tower.stop: anhalten
    keys.tower.fire: starten; Eis auf den nächsten Gegner schießen
    keys.tower.fire_up: nach oben schießen
    keys.tower.fire_left: nach links oben schießen
    keys.tower.fire_right: nach rechts oben schießen
    keys.tower.fire_down: nach unten schießen
    keys.tower.pause: Pause
    keys.tower.help: diese Tasten und die Regeln
    rules.tower: |
      Du hüpfst bei jeder Landung. Steig auf, und fall nicht unten hinaus. Im Terminal lenkst du weiter, bis du wendest oder anhältst. Ein Klick schießt dorthin, wohin du zeigst.
      Eine Plattform mit einer Zahl zerbricht nach so vielen Landungen. Eine auf Punkten gleitet an ihnen entlang. Eine mit ^ wirft dich höher; eine mit ↑↑ so schnell, dass Feuer dir bis zur Landung nicht schadet.
      Lava (≈) und Feuerschleime töten bei Berührung, von jeder Seite. Eis friert sie für immer ein, und dann sind sie Plattformen.
