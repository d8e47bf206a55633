# Model-written translation.
game: dungeon

text:
  de:
    fx.wet: Nässe
    fxs.wet: nass
    fx.about.wet: Löscht Feuer und macht die nächste Flamme zu Dampf. Kälte lässt Nasses gefrieren.
    fx.on.wet: "{name} wird nass."
    fx.off.wet: "{name} ist wieder trocken."
    fx.frozen: Vereisung
    fxs.frozen: vereist
    fx.about.frozen: Züge gehen verloren. Ein Schlag wirkt anderthalbfach, ein stumpfer doppelt, und bricht das Eis.
    fx.on.frozen: "{name} erstarrt zu Eis!"
    fx.off.frozen: "{name} taut langsam auf."
    fx.oiled: Öl
    fxs.oiled: "Öl"
    fx.about.oiled: Feuer wirkt doppelt. Netze halten nicht. Wasser wäscht es ab.
    fx.on.oiled: "Öl bedeckt {name:object}."
    fx.off.oiled: "{name} ist das Öl los."
    fx.webbed: Netz
    fxs.webbed: Netz
    fx.about.webbed: Kein Schritt, halbes Geschick. Feuer oder Öl befreit.
    fx.on.webbed: "{name} hängt im Netz."
    fx.off.webbed: "{name} reißt sich langsam los."
    fx.slipping: Glätte
    fxs.slipping: glatt
    fx.about.slipping: Weniger Geschick. Ein Schritt kann weiterrutschen, ein Schlag lässt schlittern.
    fx.on.slipping: "{name} rutscht auf dem Eis."
    fx.off.slipping: "{name} findet Halt."
    fx.covered: Deckung
    fxs.covered: "Deckung"
    fx.about.covered: Nur vom Nachbarfeld zu sehen. Ein Angriff oder eine Fähigkeit zertritt das Gras.
    fx.on.covered: "Das Gras verbirgt {name:object}."
    fx.off.covered: "{name} verlässt die Deckung."
    fx.vanished: Unsichtbarkeit
    fxs.vanished: unsicht
    fx.about.vanished: "Schwer zu treffen und verborgen, aber nicht vor einem Feind im Nachbarfeld. Ein eigener Schlag beendet es."
    fx.on.vanished: "{name} verschwindet."
    fx.off.vanished: "{name} taucht wieder auf."
    fx.noisy: Lärm
    fxs.noisy: "Lärm"
    fx.about.noisy: Keinerlei Heimlichkeit.
    fx.on.noisy: "Knochen knacken unter {name:dative}."
    fx.off.noisy: "{name} ist wieder leise."
    fx.quickened: Eile
    fxs.quickened: Eile
    fx.about.quickened: Drei Züge in der Zeit von zweien.
    fx.on.quickened: "{name} wird schneller."
    fx.off.quickened: "{name} verliert die Eile."
    fx.mired: Trägheit
    fxs.mired: träge
    fx.about.mired: Etwa zwei Züge in der Zeit von dreien.
    fx.on.mired: "{name} wird langsamer."
    fx.off.mired: "{name} kommt wieder in Schwung."
    fx.floating: Schweben
    fxs.floating: schwebt
    fx.about.floating: Trägt über Abgründe, Fallen, Wasser und Feuer. Gas wirkt weiter.
    fx.on.floating: "{name} hebt ab."
    fx.off.floating: "{name} sinkt herab."
    fx.fireproof: Feuerschutz
    fxs.fireproof: feuerfest
    fx.about.fireproof: Feuer bewirkt nichts.
    fx.on.fireproof: "Feuer kann {name:dative} nichts anhaben."
    fx.off.fireproof: "{name} kann wieder brennen."
    fx.scared: Furcht
    fxs.scared: Furcht
    fx.about.scared: Flieht vor dem Verursacher.
    fx.on.scared: "{name} bekommt Angst."
    fx.off.scared: "{name} fasst langsam wieder Mut."
    fx.beguiled: Bann
    fxs.beguiled: Bann
    fx.about.beguiled: Kämpft für den Verursacher.
    fx.on.beguiled: "{name} wechselt die Seite."
    fx.off.beguiled: "{name} schüttelt den Bann ab."
    fx.dizzy: Schwindel
    fxs.dizzy: "Schwindel"
    fx.about.dizzy: Weniger Treffsicherheit, und Schritte gehen fehl. Vorsicht an Kanten.
    fx.on.dizzy: "{name} taumelt."
    fx.off.dizzy: "{name} taumelt nicht mehr."
    fx.blinded: Blindheit
    fxs.blinded: blind
    fx.about.blinded: Sieht ein Feld weit und verfehlt oft. Nasswerden klärt die Augen.
    fx.on.blinded: "{name} sieht nichts mehr."
    fx.off.blinded: "{name} sieht wieder."
    fx.silenced: Stille
    fxs.silenced: "Stille"
    fx.about.silenced: Keine Fähigkeiten.
    fx.on.silenced: "{name} verstummt."
    fx.off.silenced: "{name} findet langsam die Stimme wieder."
    fx.marked: Zeichen
    fxs.marked: Zeichen
    fx.about.marked: Schläge schaden mehr, und kein Versteck hilft.
    fx.on.marked: "{name} ist gezeichnet."
    fx.off.marked: "{name} verliert das Zeichen."
    fx.corroded: Säure
    fxs.corroded: Säure
    fx.about.corroded: Jede Schicht kostet 1 Abwehr und Waffenschaden. Nasswerden wäscht sie ab.
    fx.on.corroded: "Säure haftet an {name:dative}."
    fx.off.corroded: "{name} ist die Säure los."
    fx.exposed: Blöße
    fxs.exposed: Blöße
    fx.about.exposed: "Keine Abwehr, kein Geschick: jetzt zuschlagen."
    fx.on.exposed: "{name} gibt sich eine Blöße!"
    fx.off.exposed: "{name} fängt sich."
    fx.winding_up: Wuchtschlag
    fxs.winding_up: "Wucht"
    fx.about.winding_up: Trifft im nächsten Zug alle Nachbarfelder (/). Ausweichen, betäuben oder vereisen.
    fx.on.winding_up: "{name} schlägt gleich zu. Weg da!"
    fx.off.winding_up: "{name} verliert den Schwung."
    fx.envenomed: Giftklinge
    fxs.envenomed: "Giftklinge"
    fx.about.envenomed: Jeder Treffer vergiftet und kostet eine Dosis.
    fx.on.envenomed: "{name} führt eine vergiftete Klinge."
    fx.off.envenomed: "{name} hat kein Gift mehr."
    fx.ice_armour: Eispanzer
    fxs.ice_armour: "Eispanzer"
    fx.about.ice_armour: Kühlt jeden aus, der vom Nachbarfeld zuschlägt.
    fx.on.ice_armour: "Reif bedeckt {name:object}."
    fx.off.ice_armour: "Der Reif schmilzt von {name:dative}."
    fx.undying: letzter Atem
    fxs.undying: Atem
    fx.about.undying: Übersteht einen Tod, frei von schädlichen Effekten.
    fx.on.undying: "{name} spart einen letzten Atemzug auf."
    fx.off.undying: "{name} weigert sich zu sterben!"
    fx.gorged: Sättigung
    fxs.gorged: satt
    fx.about.gorged: Jedes getrunkene Feld Blut gibt Stärke, LP und Tempo.
    fx.on.gorged: "{name} trinkt das Blut und wächst."
    fx.off.gorged: "{name} schrumpft."
    fx.lurking: Lauer
    fxs.lurking: lauert
    fx.about.lurking: Nur vom Nachbarfeld zu sehen, bis zum ersten Angriff oder Schaden.
    fx.on.lurking: "{name} lauert."
    fx.off.lurking: "{name} richtet sich auf."
    fx.restless: Unrast
    fxs.restless: "Unrast"
    fx.about.restless: Steht einmal wieder auf, außer bei Brand oder Kälte.
    fx.on.restless: "{name} findet keine Ruhe."
    fx.off.restless: "{name} fällt und steht wieder auf!"
    fx.frenzied: Blutrausch
    fxs.frenzied: "Blutrausch"
    fx.about.frenzied: Schneller, mit weniger Abwehr, solange frisches Blut nah ist.
    fx.on.frenzied: "Das Blut macht {name:object} wild."
    fx.off.frenzied: "{name} wird ruhiger."
    fx.rallied: Kampfmut
    fxs.rallied: "Kampfmut"
    fx.about.rallied: Mehr Stärke und Treffsicherheit und keine Furcht, nah beim Orkschreier.
    fx.on.rallied: "{name} fasst Mut."
    fx.off.rallied: "{name} verliert den Mut."
    fx.parrying: Parade
    fxs.parrying: Parade
    fx.about.parrying: Viel mehr Abwehr, und Schläge werden erwidert. Warten oder betäuben.
    fx.on.parrying: "{name} wartet auf den Gegenschlag."
    fx.off.parrying: "{name} senkt den Schild."
    fx.regrowth: Nachwachsen
    fxs.regrowth: "Nachwachs"
    fx.about.regrowth: Heilt jeden Zug, außer bei Brand, Gift oder Kälte.
    fx.on.regrowth: "{name} heilt schnell."
    fx.off.regrowth: "{name} heilt nicht mehr."
    fx.granite: Granit
    fxs.granite: "Granit"
    fx.about.granite: Viel mehr Abwehr und halber Kälteschaden, außer nach dem Wuchtschlag. Fällt bei halben LP.
    fx.on.granite: "Stein bedeckt {name:object}."
    fx.off.granite: "{name} wirft den Stein ab."
    fx.more.gorged: "{name} trinkt mehr Blut (x{n})."
    fx.more.corroded: "Mehr Säure haftet an {name:dative} (x{n})."
