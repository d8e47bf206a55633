game: dungeon

text:
  en:
    fx.wet: wetness
    fxs.wet: wet
    fx.about.wet: Puts out fire, and turns the next flame to steam. A chill freezes the wet solid.
    fx.on.wet: "{name} is wet."
    fx.off.wet: "{name} is dry again."
    fx.frozen: "frozen"
    fxs.frozen: frozen
    fx.about.frozen: Turns are lost. A blow does half as much again, or double if blunt, and breaks the ice.
    fx.on.frozen: "{name} freezes solid!"
    fx.off.frozen: "{name} starts to thaw."
    fx.oiled: oil
    fxs.oiled: oil
    fx.about.oiled: Fire does double damage. Webs don't hold. Water washes it off.
    fx.on.oiled: "Oil coats {name:object}."
    fx.off.oiled: "{name} is rid of the oil."
    fx.webbed: web
    fxs.webbed: web
    fx.about.webbed: No walking, and half the agility. Fire or oil frees.
    fx.on.webbed: "{name} is caught in a web."
    fx.off.webbed: "{name} starts to tear free of the web."
    fx.slipping: slipping
    fxs.slipping: slip
    fx.about.slipping: Less agility. A step may slide further, and a blow sends the bearer skidding.
    fx.on.slipping: "{name} slips on the ice."
    fx.off.slipping: "{name} stops slipping."
    fx.covered: cover
    fxs.covered: cover
    fx.about.covered: Seen only from the next cell. Attacking or using an ability tramples the grass.
    fx.on.covered: "The grass hides {name:object}."
    fx.off.covered: "{name} breaks cover."
    fx.vanished: vanishing
    fxs.vanished: "vanish"
    fx.about.vanished: "Harder to hit, and hidden, but not from a foe in the next cell. Striking a blow ends it."
    fx.on.vanished: "{name} vanishes."
    fx.off.vanished: "{name} reappears."
    fx.noisy: noise
    fxs.noisy: noisy
    fx.about.noisy: No stealth at all.
    fx.on.noisy: "Bones crack under {name:dative}."
    fx.off.noisy: "{name} is quiet again."
    fx.quickened: haste
    fxs.quickened: haste
    fx.about.quickened: Three turns in the time of two.
    fx.on.quickened: "{name} speeds up."
    fx.off.quickened: "{name} is no longer hasted."
    fx.mired: slowness
    fxs.mired: slow
    fx.about.mired: About two turns in the time of three.
    fx.on.mired: "{name} slows down."
    fx.off.mired: "{name} is up to speed again."
    fx.floating: floating
    fxs.floating: float
    fx.about.floating: Passes over chasms, traps, water and fire. Gas still reaches.
    fx.on.floating: "{name} floats up."
    fx.off.floating: "{name} comes down."
    fx.fireproof: fire ward
    fxs.fireproof: "fire ward"
    fx.about.fireproof: Fire does nothing.
    fx.on.fireproof: "Fire can't touch {name:object}."
    fx.off.fireproof: "{name} can burn again."
    fx.scared: fear
    fxs.scared: fear
    fx.about.scared: Runs from whoever caused it.
    fx.on.scared: "{name} takes fright."
    fx.off.scared: "{name} starts to take heart."
    fx.beguiled: charm
    fxs.beguiled: charm
    fx.about.beguiled: Fights for whoever caused it.
    fx.on.beguiled: "{name} changes sides."
    fx.off.beguiled: "{name} shakes off the charm."
    fx.dizzy: dizziness
    fxs.dizzy: dizzy
    fx.about.dizzy: Less accuracy, and a step may go astray. Beware of edges.
    fx.on.dizzy: "{name} reels."
    fx.off.dizzy: "{name} stops reeling."
    fx.blinded: blindness
    fxs.blinded: blind
    fx.about.blinded: Sees one cell, and often misses. Getting wet clears the eyes.
    fx.on.blinded: "{name} can't see."
    fx.off.blinded: "{name} can see again."
    fx.silenced: silence
    fxs.silenced: "silence"
    fx.about.silenced: No abilities.
    fx.on.silenced: "{name} is silenced."
    fx.off.silenced: "{name} will soon speak again."
    fx.marked: mark
    fxs.marked: mark
    fx.about.marked: Blows hurt more, and there is no hiding.
    fx.on.marked: "{name} is marked."
    fx.off.marked: "{name} loses the mark."
    fx.corroded: acid
    fxs.corroded: acid
    fx.about.corroded: Each layer takes 1 from defense and weapon. Getting wet washes it off.
    fx.on.corroded: "Acid clings to {name:object}."
    fx.off.corroded: "{name} is rid of the acid."
    fx.exposed: opening
    fxs.exposed: open
    fx.about.exposed: "No defense and no agility: strike now."
    fx.on.exposed: "{name} is wide open!"
    fx.off.exposed: "{name} recovers."
    fx.winding_up: slam
    fxs.winding_up: slam
    fx.about.winding_up: On its next turn it slams every cell beside it (/). Step away, stun it or freeze it.
    fx.on.winding_up: "{name} is about to slam. Step away!"
    fx.off.winding_up: "{name} loses the swing."
    fx.envenomed: venom
    fxs.envenomed: venom
    fx.about.envenomed: Each hit poisons, and uses one dose.
    fx.on.envenomed: "{name} has a poisoned blade."
    fx.off.envenomed: "{name} has no venom left."
    fx.ice_armour: ice armour
    fxs.ice_armour: "ice armour"
    fx.about.ice_armour: Chills whoever strikes from the next cell.
    fx.on.ice_armour: "Rime covers {name:object}."
    fx.off.ice_armour: "The rime melts from {name:dative}."
    fx.undying: last breath
    fxs.undying: "last breath"
    fx.about.undying: Survives one death, cleansed of harmful effects.
    fx.on.undying: "{name} keeps one breath in hand."
    fx.off.undying: "{name} refuses to die!"
    fx.gorged: fullness
    fxs.gorged: "full"
    fx.about.gorged: Each cell of blood that it drinks adds strength, HP and speed.
    fx.on.gorged: "{name} drinks the blood, and grows."
    fx.off.gorged: "{name} shrinks."
    fx.lurking: ambush
    fxs.lurking: "ambush"
    fx.about.lurking: Seen only from the next cell, until it strikes or is hurt.
    fx.on.lurking: "{name} lies in wait."
    fx.off.lurking: "{name} rears up."
    fx.restless: unrest
    fxs.restless: "unrest"
    fx.about.restless: Gets up again once, unless it falls burning or chilled.
    fx.on.restless: "{name} can't rest."
    fx.off.restless: "{name} falls, and gets up again!"
    fx.frenzied: frenzy
    fxs.frenzied: frenzy
    fx.about.frenzied: Faster, with less defense, while beside fresh blood.
    fx.on.frenzied: "The blood drives {name:object} wild."
    fx.off.frenzied: "{name} slows down."
    fx.rallied: rally
    fxs.rallied: rally
    fx.about.rallied: More strength and accuracy, and no fear, while near a warcaller.
    fx.on.rallied: "{name} rallies."
    fx.off.rallied: "{name} loses heart."
    fx.parrying: parry
    fxs.parrying: parry
    fx.about.parrying: Much more defense, and it strikes back at blows. Wait, or stun it.
    fx.on.parrying: "{name} waits to strike back."
    fx.off.parrying: "{name} lowers the shield."
    fx.regrowth: regrowth
    fxs.regrowth: "regrowth"
    fx.about.regrowth: Heals every turn, unless burning, poisoned or chilled.
    fx.on.regrowth: "{name} heals fast."
    fx.off.regrowth: "{name} stops mending."
    fx.granite: granite
    fxs.granite: "granite"
    fx.about.granite: Much more defense and half the harm from cold, except just after a slam. It falls at half HP.
    fx.on.granite: "Stone covers {name:object}."
    fx.off.granite: "{name} sheds the stone."
    fx.more.gorged: "{name} drinks more blood (x{n})."
    fx.more.corroded: "More acid clings to {name:object} (x{n})."
