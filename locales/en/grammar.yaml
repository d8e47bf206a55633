languages:
  en:
    name: English
    forms:
      the: the {noun}
      a: a {noun}
      plural: "{noun}s"
    # The article goes by sound. A noun that these get wrong gives its own `a` or `plural`.
    beginnings:
      a: {
        a: &an "an {noun}", e: *an, i: *an, o: *an, u: *an,
        heir: *an, honest: *an, hono: *an, hour: *an, unid: *an, unim: *an, unin: *an,
        eu: &a "a {noun}", ewe: *a, once: *a, "one ": *a, one-: *a, uk: *a, uni: *a, ura: *a,
        uri: *a, usa: *a, use: *a, usu: *a, ute: *a, uti: *a, uto: *a,
      }
    endings:
      plural: {
        s: s, ss: sses, us: uses, as: ases, x: xes, z: zes, ch: ches, sh: shes,
        y: ies, ay: ays, ey: eys, oy: oys, uy: uys, lf: lves, ife: ives, eaf: eaves, ief: ieves,
        chief: chiefs, arf: arves,
      }
    affixes:
      phrases: [of, with, from, against]
