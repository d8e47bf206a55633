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
