game: dungeon
text:
  de:
    trigger.strike: "{payload}hieb"
    trigger.affix.strike: "mit {payload}hieb"
    trigger.skin: "{payload}haut"
    trigger.affix.skin: "mit {payload}haut"
    trigger.gaze: "{payload}blick"
    trigger.affix.gaze: "mit {payload}blick"
    trigger.burst: "{payload}stoß"
    trigger.affix.burst: "mit {payload}stoß"
    trigger.knell: "{payload}echo"
    trigger.affix.knell: "mit {payload}echo"
    trigger.trail: "{payload}spur"
    trigger.affix.trail: "mit {payload}spur"
    trigger.feast: "{payload}mahl"
    trigger.affix.feast: "mit {payload}mahl"
    trigger.dance: "{payload}tanz"
    trigger.affix.dance: "mit {payload}tanz"
    trigger.heart: "{payload}herz"
    trigger.affix.heart: "mit {payload}herz"

    payload.frost: Frost
    payload.rain: Regen
    payload.oil: Öl
    payload.flame: Flammen
    payload.venom: Gift
    payload.barb: Dornen
    payload.acid: Säure
    payload.storm: Blitz
    payload.gale: Sturm
    payload.web: Netz
    payload.dread: Schreckens
    payload.cinder: Glut
    payload.sleet: Raureif
    payload.smoke: Rauch
    payload.tar: Teer
    payload.tide: Wasser
    payload.wind: Wind
    payload.stone: Stein
    payload.wrath: Zornes
    payload.life: Lebens
    payload.shadow: Schatten

    trigger.about.strike: "Für jeden, den ein Schlag oder eine Fernfähigkeit trifft: {payload}."
    trigger.about.skin: "Für jeden, der den Träger trifft: {payload}."
    trigger.about.gaze: "Für den nächsten Gegner bis 4 Felder weit, bei jedem 4. Schritt, Schlag oder Zauber: {payload}."
    trigger.about.burst: "Für Gegner bis 2 Felder weit, wenn die LP auf die Hälfte fallen: {payload}."
    trigger.about.knell: "Für Gegner neben dem sterbenden Träger und bis 2 Felder um seine Opfer: {payload}."
    trigger.about.trail: "Hinter jedem Schritt, mit einem Gegner bis 6 Felder weit: {payload}."
    trigger.about.feast: "Bleibt einem verletzten Gegner höchstens die Hälfte der LP, für den Träger: {payload}."
    trigger.about.dance: "Wenn ein Schlag den Träger verfehlt, für ihn: {payload}."
    trigger.about.heart: "Wenn die LP auf die Hälfte fallen, für den Träger: {payload}."
    payload.about.frost: "Kälte, die Nasse einfriert"
    payload.about.rain: "Nässe, die Frost und Schock verstärkt"
    payload.about.oil: "Trägheit und Öl, das Feuer verdoppelt"
    payload.about.flame: Brand
    payload.about.venom: Gift
    payload.about.barb: Blutung
    payload.about.acid: "Säure, die Waffe und Rüstung zerfrisst"
    payload.about.storm: "ein Schock, bei Nassen etwa dreifach"
    payload.about.gale: "eine Böe, die wegstoßen kann"
    payload.about.web: ein Netz
    payload.about.dread: Furcht
    payload.about.cinder: Feuer
    payload.about.sleet: "Raureif, der auskühlt"
    payload.about.smoke: "Rauch, der verbirgt"
    payload.about.tar: "Öl, das brennen kann"
    payload.about.tide: Wasser
    payload.about.wind: Eile
    payload.about.stone: ein Schild
    payload.about.wrath: Wut
    payload.about.life: Regeneration
    payload.about.shadow: Unsichtbarkeit

    fx.marsh_blood: Sumpfblut
    affix.marsh_blood: mit Sumpfblut
    fx.blood_thirst: Blutdurst
    affix.blood_thirst: mit Blutdurst
    fx.ice_breaker: Eisbruch
    affix.ice_breaker: mit Eisbruch
    fx.fire_hunger: Feuerhunger
    affix.fire_hunger: mit Feuerhunger
    fx.mirror_skin: Spiegelhaut
    affix.mirror_skin: mit Spiegelhaut
    fx.about.marsh_blood: Nass ist der Träger schneller und heilt bis zur Hälfte der LP.
    fx.about.blood_thirst: Schläge gegen Blutende richten die Hälfte mehr an.
    fx.about.ice_breaker: Ein Schlag auf Gefrorene treibt Splitter in sie und in Gegner daneben.
    fx.about.fire_hunger: "Feuer schadet halb, und ein Drittel des Schadens an Brennenden heilt den Träger."
    fx.about.mirror_skin: "Wer dem Träger einen schädlichen Effekt gibt, bekommt ihn auch."
    family.on.trait: "{name} erhält {effect}."
    family.off.trait: "{name} verliert {effect}."

    tag.trait: Eigenschaft
    tag.shock: Schock
    tag.never_elite: nie Elite
    stat.mutations: weitere Mutationen
    variable.countdown: Countdown
    fx.elite: Elite
    fx.about.elite: Zäh und mit tiefem Schlaf. Hinterlässt eine Phiole mit der Eigenschaft.
    fxs.elite: Elite
    fx.on.elite: "{name} gehört nun zur Elite."
    fx.off.elite: "{name} gehört nicht mehr zur Elite."
    item.trait_vial: {noun: Phiole, gender: f, plural: Phiolen}
    item.about.trait_vial: "Eliteblut. Binde die Eigenschaft als Rune an Waffe oder Rüstung: Ein Stück trägt eine, ab +2 zwei. Oder trink sie als eine von zwei Mutationen, für ein Zehntel deiner maximalen LP."
    verb.use_on.trait_vial: "binden, als Rune an Ausrüstung"
    verb.use.trait_vial: "trinken, für 10 % der maximalen LP"
    use.item.trait_vial: "{name} trinkt {item:a_object}."
    use_on.item.trait_vial: "{name} bindet {item:a_object} an {other:object}."
    trait.price: "{name} zahlt für immer {n} maximale LP."
    fx.thin_blood: "dünnes Blut"
    fxs.thin_blood: "dünn"
    fx.about.thin_blood: "Eine Stufe für jede getrunkene Eigenschaft. Jeder Trunk kostete ein Zehntel der maximalen LP."
    fx.on.thin_blood: "{name} hat nun dünneres Blut."
    fx.more.thin_blood: "{name} hat nun dünneres Blut."
    fx.off.thin_blood: "{name} hat kein dünnes Blut mehr."
