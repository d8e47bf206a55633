text:
  bg:
    terminal.dumb: "TERM липсва или е dumb: играта не може да рисува. Опитай TERM=xterm-256color."
    terminal.settings_fault: "В {file} има грешка на ред {n}. Подробностите ще видиш при изход."
    terminal.digits_move: "Цифрите местят. За избор на номер натисни F1-F9 или Tab и после цифрата."
