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
    # An adjective is strong with no article (scharfer Dolch), mixed after ein, and weak after der.
    affixes:
      phrases: [des, der, von, vom, mit, aus, gegen, ohne, für, zum, zur]
      forms:
        m: "{stem}er"
        f: "{stem}e"
        n: "{stem}es"
        the: {plural: "{stem}en", other: "{stem}e"}
        object: {m: "{stem}en"}
        dative: "{stem}en"
        genitive: "{stem}en"
        a_object: {m: "{stem}en"}
        a_dative: {plural: "{stem}en", other: "{stem}en"}
        oblique: "{stem}en"
        plural: "{stem}e"
      endings:
        stem: {e: "", bel: bl, edel: edl, kel: kl, tel: tl, auer: aur, euer: eur, hoch: hoh}
