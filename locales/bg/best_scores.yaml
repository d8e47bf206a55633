text:
  bg:
    best.title: Най-добри резултати
    best.is_new: Нов рекорд!
