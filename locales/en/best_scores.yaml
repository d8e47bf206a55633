text:
  en:
    best.title: Best scores
    best.is_new: A new best!
