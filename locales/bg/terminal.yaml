text:
  bg:
    terminal.dumb: "TERM липсва или е dumb: играта не може да рисува. Опитай TERM=xterm-256color."
    terminal.settings_fault: "В {file} има грешка на ред {n}. Подробностите ще видиш при изход."
    terminal.digits_move: "Цифрите местят. За избор на номер натисни F1-F9 или Tab и после цифрата."
    terminal.no_escape_codes: "Тази конзола не разбира управляващи кодове. Добави --window или ползвай Windows Terminal."
    terminal.confirm_save: "Натисни Enter за запис и изход. Или е включен Caps Lock?"
    terminal.stuck: "Играта още беше заета в {place} и беше спряна там. Ще продължи от последния завършен ход."
    window.no_display: "Няма екран, на който да се отвори прозорец. Махни --window, за да играеш тук."
    window.bad_font: "{file} не става за шрифт, затова се ползва обичайният."
