# Throwing and aiming.
game: roguelike

text:
  bg:
    pack.catches: "{name} хваща {items:a_object}."
    refused.no_spot: "Прицели се във видимо място."
    refused.needs_creature: "{ability}: целта трябва да е същество."
    menu.throw: "Какво да се хвърли?"
    menu.do.throw: "хвърли"
    menu.no_missiles: "В раницата няма нищо за хвърляне."
    aim.keys: "Enter или {key}: стреляй. Tab или цифра: друга цел. Стрелки: мести. Esc."
    aim.move: "Прицели се с клавишите за движение, после Enter или {key}. Esc отказва."
    aim.enemy: "Кой враг ({keys})? Enter: {other:noun}. Tab: друг. Esc."
