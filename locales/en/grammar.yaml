languages:
  en:
    name: English
    forms:
      the: the {noun}
      a: a {noun}
      plural: "{noun}s"
