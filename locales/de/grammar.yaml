languages:
  de:
    name: Deutsch
    # A weak noun gives `oblique` (Schamanen). A name with an adjective gives its forms outright.
    forms:
      the: {m: "der {noun}", f: "die {noun}", n: "das {noun}"}
      object: {m: "den {oblique}", other: "{the}"}
      dative: {f: "der {oblique}", other: "dem {oblique}"}
      genitive: {f: "der {oblique}", other: "des {noun}s"}
      a: {f: "eine {noun}", other: "ein {noun}"}
      a_object: {m: "einen {oblique}", other: "{a}"}
      a_dative: {f: "einer {oblique}", other: "einem {oblique}"}
    contractions: {zu dem: zum, zu der: zur, von dem: vom, in dem: im, an dem: am}
