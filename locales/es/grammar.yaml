languages:
  es:
    name: Español
    forms:
      the: {m: "el {noun}", f: "la {noun}", other: "el {noun}"}
      a: {m: "un {noun}", f: "una {noun}", other: "un {noun}"}
      plural: "{noun}s"
    contractions: {a el: al, de el: del}
