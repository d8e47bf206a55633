text:
  de:
    best.title: Bestenliste
    best.is_new: Neuer Rekord!
