text:
  bg:
    use_on.item: "{name} използва {item:a_object} върху {other:object}."
    verb.use: използвай
    verb.use_on: приложи върху предмет
    menu.which_item: "{what}: върху кой предмет?"
    menu.room: "място за {n}"
    menu.no_room: заменя едно
    menu.replace: "Няма място: {holder:noun}"
    menu.to_gain: "Печели се {effect}: {what}"
    menu.give_up: "загуби завинаги {effect}"

    pack.use_again: При следващата употреба ще може да се избере предмет.
    refused.needs_item: Това трябва да се използва върху предмет.
    refused.nothing_fits: "{name} няма върху какво да използва това."
    refused.unfit: "Това не може да се използва върху {item:object}."
    refused.nothing_to_transfer: "{item} не съдържа нищо за прехвърляне."
    refused.nothing_to_replace: "{holder} няма такъв ефект."
    refused.has_effect: "{holder} вече има {effect}."
    refused.immune_to_effect: "{holder} има имунитет срещу {effect}."
    refused.no_effect_room: "{holder} няма място за още един такъв ефект."

    explain.items.one: предмет
    explain.item.on_item: "когато се използва върху {what}"
    explain.item.fits_if: "пасва на предмет само ако {what}"
    explain.item.transfers: "{name} поема от него {what} (място за такива ефекти: {n})"
