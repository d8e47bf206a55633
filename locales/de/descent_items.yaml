game: descent

text:
  de:
    tag.ring: Ring
    tag.wand: Zauberstab
    tag.supply: Vorrat
    tag.flask: Flasche
    tag.gear: Ausrüstung
    tag.arms: Waffe
    tag.garb: Rüstung
    item.ring_of_briars: {noun: Dornenring, plural: Dornenringe}
    fx.ring_of_briars: Dornenring
    item.about.ring_of_briars: "Wer dich aus der Nähe trifft, verliert {harm} LP, +{step} je Stufe."
    item.ring_of_feasting: {noun: Festmahlring, plural: Festmahlringe}
    fx.ring_of_feasting: Festmahlring
    item.about.ring_of_feasting: "Ein Sieg heilt {healing} LP, +{step} je Stufe."
    item.ring_of_focus: {noun: Fokusring, plural: Fokusringe}
    fx.ring_of_focus: Fokusring
    item.about.ring_of_focus: "Ein Treffer gibt zu {odds}% 1 Mana, +{step} je Stufe."
    item.ring_of_ambush: {noun: Lauerring, plural: Lauerringe}
    fx.ring_of_ambush: Lauerring
    item.about.ring_of_ambush: "Deine Schläge machen +{harm} Schaden gegen Unverletzte, +{step} je Stufe."
    item.ring_of_warding: {noun: Schutzring, plural: Schutzringe}
    fx.ring_of_warding: Schutzring
    item.about.ring_of_warding: "Schädliche Effekte auf dir enden {rounds} Zug früher, +{step} je Stufe."
    item.ring_of_malice: {noun: Tückering, plural: Tückeringe}
    fx.ring_of_malice: Tückering
    item.about.ring_of_malice: "Blutung, Gift und Brand von dir machen +{harm} Schaden pro Zug, +{step} je Stufe."
    item.ring_of_tides: {noun: Gezeitenring, plural: Gezeitenringe}
    fx.ring_of_tides: Gezeitenring
    item.about.ring_of_tides: "Solange du nass bist: Tempo +{faster} und Abwehr +{bonus}, +{step} je Stufe."
    item.ring_of_resolve: {noun: Trotzring, plural: Trotzringe}
    fx.ring_of_resolve: Trotzring
    item.about.ring_of_resolve: "Fällst du unter die Hälfte deiner LP, schützt dich {rounds} Züge ein Schild: Abwehr +{bonus}, +{step} je Stufe."
    item.ring_of_echoes: {noun: Echoring, plural: Echoringe}
    fx.ring_of_echoes: Echoring
    item.about.ring_of_echoes: "Eine Fähigkeit ist zu {odds}% sofort wieder bereit, +{step} je Stufe."
    item.wand_of_flame: {noun: Flammenstab, plural: Flammenstäbe}
    item.about.wand_of_flame: "Entzündet einen Feind und sein Feld. Schaden: {harm} plus dein Level, +{step} je Stufe."
    item.wand_of_lightning: {noun: Blitzstab, plural: Blitzstäbe}
    item.about.wand_of_lightning: "Schaden: {harm} plus dein Level, +{step} je Stufe. Ist der Feind nass, trifft er nochmals alle nassen im Umkreis von {reach} Feldern."
    item.wand_of_rain: {noun: Regenstab, plural: Regenstäbe}
    item.about.wand_of_rain: "Flutet die Felder um einen Feind. Wer dort steht, wird nass und {rounds} Züge träge, +{step} je Stufe."
    item.wand_of_force: {noun: Stoßstab, plural: Stoßstäbe}
    item.about.wand_of_force: "Stößt einen Feind {cells} Felder weit. Prallt er auf, ist er betäubt und verliert {harm} plus dein Level, +{step} je Stufe."
    item.wand_of_banishing: {noun: Bannstab, plural: Bannstäbe}
    item.about.wand_of_banishing: "Versetzt einen Feind bis zu {reach} Felder weit und blendet ihn {rounds} Züge, +{step} je Stufe."
    item.wand_of_charming: {noun: Lockstab, plural: Lockstäbe}
    item.about.wand_of_charming: "Ein Feind kämpft {rounds} Züge für dich, +{step} je Stufe."
    item.wand_of_webs: {noun: Netzstab, plural: Netzstäbe}
    item.about.wand_of_webs: "Hält einen Feind und die Feinde neben ihm {rounds} Züge fest, +{step} je Stufe."
    item.wand_of_draining: {noun: Zehrstab, plural: Zehrstäbe}
    item.about.wand_of_draining: "Überträgt LP von einem Feind auf dich: {harm} plus dein Level, +{step} je Stufe."
    item.wand_of_ruin: {noun: Zerfallsstab, plural: Zerfallsstäbe}
    item.about.wand_of_ruin: "Gibt einem Feind {layers} Schichten Säure und zeichnet ihn {rounds} Züge. Jede Stufe bringt eine Schicht und {step} Züge mehr."
    item.frost_blade: {noun: Frostklinge, gender: f, plural: Frostklingen}
    item.about.frost_blade: Scharf. Treffer kühlen aus und lassen so Nasse gefrieren.
    item.venom_kris: {noun: Giftkris, plural: Giftkrise, genitive: des Giftkrises}
    item.about.venom_kris: "Treffer vergiften {rounds} Züge mit der Kraft {harm}, +1 für jede zweite Stufe."
    item.rapier: {noun: Degen, plural: Degen}
    item.about.rapier: "Schwach, aber schnell: gut für alles, was bei einem Treffer geschieht."
    item.siege_hammer: {noun: Rammhammer, plural: Rammhämmer}
    item.about.siege_hammer: "Stumpf, schwer und langsam. Treffer stoßen zurück."
    item.reapers_scythe: {noun: Sense, gender: f, plural: Sensen}
    item.about.reapers_scythe: "Scharf. Ein Treffer fügt den anderen Feinden neben dir {share}% seines Schadens zu."
    item.pike: {noun: Pike, gender: f, plural: Piken}
    item.about.pike: "Benutze sie in der Hand, um einen Feind in zwei Feldern Abstand zu treffen."
    item.hooked_chain: {noun: Hakenkette, gender: f, plural: Hakenketten}
    item.about.hooked_chain: "Stumpf. Benutze sie in der Hand, um einen Feind über alles dazwischen heranzuziehen und zu schlagen."
    item.storm_staff: {noun: Sturmstab, plural: Sturmstäbe}
    item.about.storm_staff: "Stumpf. Benutze ihn in der Hand für einen Blitz in Höhe deiner Stärke, {factor}-fach gegen Nasse."
    item.spiked_mail: {noun: Stachelpanzer, plural: Stachelpanzer}
    fx.spiked_mail: Stachelpanzer
    item.about.spiked_mail: "Wer dich aus der Nähe trifft, erhält eine Wunde."
    item.eelskin_coat: {noun: Aalhautmantel, plural: Aalhautmäntel}
    fx.eelskin_coat: Aalhautmantel
    item.about.eelskin_coat: "Weder Blitze noch Gefrieren treffen dich, also darfst du nass sein."
    item.mirror_mail: {noun: Spiegelpanzer, plural: Spiegelpanzer}
    fx.mirror_mail: Spiegelpanzer
    item.about.mirror_mail: "Schaden, der kein Schlag ist, sinkt um {share}%."
    item.bearskin: {noun: Bärenfell, gender: n, plural: Bärenfelle}
    fx.bearskin: Bärenfell
    item.about.bearskin: "Wirst du getroffen, hast du +{bonus} Stärke, bis du zuschlägst."
    item.bastion_plate: {noun: Bollwerkpanzer, plural: Bollwerkpanzer}
    fx.bastion_plate: Bollwerkpanzer
    item.about.bastion_plate: "Niemand kann dich stoßen, aber deine Schritte sind langsam."
    item.silk_tunic: {noun: Seidentunika, gender: f, plural: Seidentuniken}
    fx.silk_tunic: Seidentunika
    item.about.silk_tunic: "Deine Schritte sind schnell. Nach einem hast du bis zum nächsten Zug +{bonus} Ausweichen."
    variable.provoked: der Zorn
    variable.moving: der Schwung
    item.storm_flask: {noun: Sturmflasche, gender: f, plural: Sturmflaschen}
    item.about.storm_flask: "Geworfen trifft sie alle Nahen mit einem Blitz: {harm} plus dein Level, {factor}-fach gegen Nasse."
    item.acid_flask: {noun: Säureflasche, gender: f, plural: Säureflaschen}
    item.about.acid_flask: "Geworfen gibt sie allen Nahen {layers} Schichten Säure, die Rüstung und Waffen zerfrisst."
    item.stone_potion: {noun: Steintrank, plural: Steintränke}
    item.about.stone_potion: "Abwehr +{bonus} für {rounds} Züge."
    item.purity_potion: {noun: Läutertrank, plural: Läutertränke}
    item.about.purity_potion: Beendet deine schädlichen Effekte.
    item.renewal_scroll: {noun: Kraftrolle, gender: f, plural: Kraftrollen}
    item.about.renewal_scroll: Füllt dein Mana und deine Zauberstäbe und macht deine Fähigkeiten bereit.
    item.about.healing_potion: "Heilt {share}% deiner maximalen LP, mindestens {healing}."
    tag.reforging: Umschmieden
    item.reforging_kit: {noun: Schmiedewerkzeug, gender: n, plural: Schmiedewerkzeuge}
    item.about.reforging_kit: "Wende es auf eine Waffe oder Rüstung im Inventar an. Du legst sie an, und sie tauscht Stufen und Runen mit der bisherigen."
    item.whetstone: {noun: Wetzstein, plural: Wetzsteine}
    item.about.whetstone: "Verbessert eine Waffe, eine Rüstung, einen Ring oder einen Zauberstab um eine Stufe, bis {most}."
    monster.apothecary: {noun: Apotheker, plural: Apotheker}
    monster.about.apothecary: "Verkauft Tränke, Flaschen und Rollen."
    monster.armourer: {noun: Waffenschmied, plural: Waffenschmiede}
    monster.about.armourer: Verkauft Waffen und Rüstungen.
    monster.wandwright: {noun: Stabmacher, plural: Stabmacher}
    monster.about.wandwright: Verkauft Zauberstäbe und Ringe.
    monster.curio_dealer: {noun: Raritätenhändler, plural: Raritätenhändler}
    monster.about.curio_dealer: "Verkauft Relikte, und zwar teuer."
