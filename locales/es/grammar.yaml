languages:
  es:
    name: Español
    forms:
      the: {m: "el {noun}", f: "la {noun}", other: "el {noun}"}
      a: {m: "un {noun}", f: "una {noun}", other: "un {noun}"}
      plural: "{noun}s"
    endings:
      plural: {d: des, j: jes, l: les, n: nes, r: res, s: s, z: ces, ón: ones, án: anes, ín: ines}
    contractions: {a el: al, de el: del}
    affixes:
      position: after
      phrases: [de, del, con, sin, contra, para, en]
      forms:
        plural: "{bare}s"
      endings:
        f: {o: a, dor: dora, tor: tora, sor: sora, ón: ona, án: ana, ín: ina, és: esa,
            cortés: cortés, marrón: marrón, afín: afín}
        plural: {d: des, l: les, n: nes, r: res, s: ses, z: ces, í: íes, ú: úes,
                 ón: ones, án: anes, ín: ines, ún: unes, és: eses, joven: jóvenes}
