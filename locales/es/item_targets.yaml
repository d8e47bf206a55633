text:
  es:
    use_on.item: "{name} usa {item:a_object} en {other:object}."
    verb.use: usar
    verb.use_on: aplicar a un objeto
    menu.which_item: "{what}: ¿en qué objeto?"
    menu.room: "sitio para {n}"
    menu.no_room: sustituye uno
    menu.replace: "Sin sitio: {holder:noun}"
    menu.to_gain: "Se gana {effect}: {what}"
    menu.give_up: "perder {effect} para siempre"

    pack.use_again: Úsalo de nuevo para elegir un objeto.
    refused.needs_item: Eso hay que usarlo en un objeto.
    refused.nothing_fits: "{name} no tiene nada en que usar eso."
    refused.unfit: "Eso no se puede usar en {item:object}."
    refused.nothing_to_transfer: "{item} no contiene nada que transferir."
    refused.nothing_to_replace: "{holder} no tiene ese efecto."
    refused.has_effect: "{holder} ya tiene {effect}."
    refused.immune_to_effect: "{holder} es inmune a {effect}."
    refused.no_effect_room: "{holder} no tiene sitio para otro efecto así."

    explain.items.one: un objeto
    explain.item.on_item: "cuando se usa en {what}"
    explain.item.fits_if: "solo sirve para un objeto si {what}"
    explain.item.transfers: "{name} recibe de él {what} (sitio para tales efectos: {n})"
