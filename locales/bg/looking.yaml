# Model-written translation.
# What the look key says.
game: roguelike

text:
  bg:
    look.keys: "Tab: следващо  Стрелки: местене  Esc: затваряне"
    look.keys_more: "Tab: следващо  Стрелки: местене  Enter: подробно  Esc: затваряне"
    look.unknown: Неизследвано.
    look.sensed: "Усеща се, но не се вижда."
    look.waiting: "Чака тук до заповед да последва."
    look.blocks: "Препречва пътя."
    look.corpse: "Останки от {other:a_object}."
    look.fresh_blood: Прясна кръв, която ловците надушват.
    look.blood: Кръв.
    look.wall: Стена.
    look.floor: Под.
    look.door: Затворена врата.
    look.open_door: Отворена врата.
    look.stairs_up: Стълби нагоре.
    look.stairs_down: Стълби надолу.
