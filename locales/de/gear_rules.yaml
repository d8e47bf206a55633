text:
  de:
    explain.does.reforge: "{item} wird angelegt und tauscht Stufe und Effekte ({what}) mit dem ersetzten Gegenstand"
    refused.wears_one: "{name} trägt schon {item:a_object}. Mehr davon geht nicht."
    tag.one_of_a_kind: "Einzelstück"
