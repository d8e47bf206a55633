# Model-written translation.
game: dungeon

text:
  de:
    item.gold: {noun: Goldstück, gender: n, plural: Goldstücke}
    item.healing_potion: {noun: Heiltrank, plural: Heiltränke}
    item.antidote: {noun: Gegengift, gender: n, plural: Gegengifte}
    item.bandage: {noun: Verband, plural: Verbände}
    item.hand_axe: {noun: Handbeil, gender: n, plural: Handbeile}
    item.club: {noun: Keule, gender: f, plural: Keulen}
    item.sword: {noun: Schwert, gender: n, plural: Schwerter}
    item.war_hammer: {noun: Kriegshammer, plural: Kriegshämmer}
    item.battle_axe: {noun: Streitaxt, gender: f, plural: Streitäxte}
    item.leather_armour:
      noun: Lederwams
      gender: n
      genitive: des Lederwamses
      plural: Lederwämser
    item.wolfskin_cloak: {noun: Wolfsmantel, plural: Wolfsmäntel}
    item.chain_mail: {noun: Kettenhemd, gender: n, plural: Kettenhemden}
    item.plate_armour: {noun: Plattenpanzer, plural: Plattenpanzer}
    item.about.healing_potion: "Heilt {healing} LP."
    item.about.antidote: Beendet Gift, Blutung und Brand.
    item.about.bandage: "Stillt Blutungen und heilt {rounds} Züge lang je {healing} LP."
    item.about.hand_axe: Die Schneide schlägt Wunden.
    item.about.sword: Die Schneide schlägt Wunden.
    item.about.battle_axe: Die Schneide schlägt Wunden.
    item.about.club: "Stumpf. {odds} % der Treffer betäuben."
    item.about.war_hammer: "Stumpf. {odds} % der Treffer betäuben."
    use.item.healing_potion: "{name} trinkt {item:a_object}."
    use.item.antidote: "{name} trinkt {item:a_object}."
    use.item.bandage: "{name} legt {item:a_object} an."
    item.dagger: {noun: Dolch, plural: Dolche}
    item.about.dagger: Die Schneide schlägt Wunden.
    item.staff: {noun: Stab, plural: Stäbe}
    item.about.staff: "Stumpf: gut gegen Eis und Knochen."
    item.maul: {noun: Schlägel, plural: Schlägel}
    item.about.maul: "Stumpf. {odds} % der Treffer stoßen {cells} Felder weit."
    item.firebrand: {noun: Brandeisen, gender: n, plural: Brandeisen}
    item.about.firebrand: "{odds} % der Treffer entzünden: {rounds} Züge je {harm} Schaden."
    item.thirsty_blade: {noun: Durstklinge, gender: f, plural: Durstklingen}
    item.about.thirsty_blade: "Schlägt Wunden. Treffer an Blutenden heilen {healing} LP."
    item.winter_staff: {noun: Winterstab, plural: Winterstäbe}
    item.about.winter_staff: Stumpf. Treffer kühlen aus.
    item.robe: {noun: Robe, gender: f, plural: Roben}
    item.about.robe: Leicht und leise.
    item.rune_robe: {noun: Runenrobe, gender: f, plural: Runenroben}
    item.about.rune_robe: Fasst mehr Mana.
    item.shadow_cloak: {noun: Schattenmantel, plural: Schattenmäntel}
    item.about.shadow_cloak: Schwer zu bemerken und zu treffen.
    item.about.leather_armour: Leichter Schutz.
    item.about.wolfskin_cloak: Schützt, ohne zu behindern.
    item.about.chain_mail: Stark, aber es klirrt.
    item.about.plate_armour: Am stärksten und am lautesten.
    item.about.gold: Krämer nehmen es.
    item.mana_potion: {noun: Manatrank, plural: Manatränke}
    item.about.mana_potion: "Gibt {gain} Mana."
    use.item.mana_potion: &drinks "{name} trinkt {item:a_object}."
    item.life_potion: {noun: Lebenstrank, plural: Lebenstränke}
    item.about.life_potion: "Maximale LP +{gain}, für immer."
    use.item.life_potion: *drinks
    item.troll_potion: {noun: Trolltrank, plural: Trolltränke}
    item.about.troll_potion: "Heilt {rounds} Züge lang je {healing} LP."
    use.item.troll_potion: *drinks
    item.haste_potion: {noun: Eiltrank, plural: Eiltränke}
    item.about.haste_potion: "Deine nächsten {rounds} Züge sind anderthalbmal so schnell."
    use.item.haste_potion: *drinks
    item.feather_potion: {noun: Federtrank, plural: Federtränke}
    item.about.feather_potion: "Schwebe {rounds} Züge über Abgründe, Fallen und Feuer."
    use.item.feather_potion: *drinks
    item.fireproof_potion: {noun: Löschtrank, plural: Löschtränke}
    item.about.fireproof_potion: "Feuer schadet dir {rounds} Züge lang nicht."
    use.item.fireproof_potion: *drinks
    item.vanishing_potion: {noun: Schattentrank, plural: Schattentränke}
    item.about.vanishing_potion: "Verschwinde für {rounds} Züge oder bis du zuschlägst. Ein Feind neben dir sieht dich noch."
    use.item.vanishing_potion: *drinks
    item.blink_scroll: {noun: Fluchtrolle, gender: f, plural: Fluchtrollen}
    item.about.blink_scroll: "Versetzt dich zufällig bis zu {reach} Felder."
    use.item.blink_scroll: &reads "{name} liest {item:a_object}."
    item.fear_scroll: {noun: Furchtrolle, gender: f, plural: Furchtrollen}
    item.about.fear_scroll: "Feinde im Umkreis von {reach} fliehen {rounds} Züge."
    use.item.fear_scroll: *reads
    item.charm_scroll: {noun: Bannrolle, gender: f, plural: Bannrollen}
    item.about.charm_scroll: "Der nächste Feind im Umkreis von {reach} hilft dir {rounds} Züge."
    use.item.charm_scroll: *reads
    item.gale_scroll: {noun: Sturmrolle, gender: f, plural: Sturmrollen}
    item.about.gale_scroll: "Betäubt im Umkreis von {reach}, stößt {cells} Felder, verweht Gas."
    use.item.gale_scroll: *reads
    item.blood_scroll: {noun: Blutrolle, gender: f, plural: Blutrollen}
    item.about.blood_scroll: "Feinde im Umkreis von {reach}: {harm} Schaden je Feld frischen Bluts."
    use.item.blood_scroll: *reads
    item.seed_pouch: {noun: Saatbeutel, plural: Saatbeutel}
    item.about.seed_pouch: "Hohes Gras sprießt im Umkreis von {reach}."
    item.dart: {noun: Wurfpfeil, plural: Wurfpfeile}
    item.about.dart: "Geworfen: {harm} Schaden und {wounds} Wunden."
    item.fire_flask: {noun: Feuerflasche, gender: f, plural: Feuerflaschen}
    item.about.fire_flask: "Geworfen: 3x3 Felder Feuer für {rounds} Züge."
    item.water_flask: {noun: Wasserflasche, gender: f, plural: Wasserflaschen}
    item.about.water_flask: "Geworfen: eine Lache, die nässt, löscht und Spuren tilgt."
    item.oil_flask: {noun: Ölflasche, gender: f, plural: Ölflaschen}
    item.about.oil_flask: "Geworfen: Öl, das bremst, lange brennt und Feuer verdoppelt."
    item.gas_flask: {noun: Gasflasche, gender: f, plural: Gasflaschen}
    item.about.gas_flask: "Geworfen: Giftgas, das treibt und Feuer fangen kann."
    item.frost_flask: {noun: Frostflasche, gender: f, plural: Frostflaschen}
    item.about.frost_flask: "Geworfen: vereist alle auf 3x3 Feldern, auch Wasser."
    item.blood_vial: {noun: Blutphiole, gender: f, plural: Blutphiolen}
    item.about.blood_vial: "Geworfen: frisches Blut, als Köder oder zum Verbrauchen."
    combat.pricked: "Ein Wurfpfeil sticht {name:object} ({n})."

    item.boomerang: {noun: Bumerang, gender: m, plural: Bumerangs}
    item.about.boomerang: "Geworfen trifft er aus der Ferne. Nach {rounds} Zügen kehrt er zurück."
    projectile.boomerang: "Bumerang"
