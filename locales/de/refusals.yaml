# What stands in the way of a command, and what the player can do instead.
game: roguelike

text:
  de:
    refused.hazard_ahead: "Auf dem Weg zu {other:dative} droht Gefahr: {terrain}."
    refused.blocked_by: "{blocker} steht auf dem Weg zu {other:dative}."
    refused.terrain: "Der Weg ist versperrt: {terrain}."
    way_out.hazard_ahead: "{wait} wartet, {throw} wirft, und eine Bewegungstaste führt hinein."
    way_out.hazard: "Mit einer Bewegungstaste gehst du das Risiko ein. {wait} wartet."
    way_out.blocked: "Kein bekannter Weg führt hin. {throw} wirft, {target} wählt ein anderes Ziel."
    way_out.blocked_by: "Geh gegen den, der im Weg steht, oder wähle mit {target} ein anderes Ziel."
    way_out.terrain: "Geh außen herum. {look} zeigt, was es ist."
    way_out.occupied: "Geh außen herum."
    way_out.cannot_swap: "Geh außen herum."
    way_out.cornered: "Feinde, Wände oder Gefahren ringsum. {strike} schlägt, {use} benutzt etwas."
    way_out.needs_creature: "Beim Zielen springt Tab zum nächsten Ziel."
    way_out.no_charges: "{pack} zeigt, ob es sich wieder auflädt."
    way_out.no_target: "{explore} erkundet."
    way_out.out_of_range: "Geh näher heran, oder wähle ein näheres Ziel."
    way_out.too_far: "Geh näher heran, oder wähle ein näheres Ziel."
    way_out.pack_full: "{drop} legt etwas ab, {use} benutzt etwas."
    way_out.prevented: "{effects} zeigt, was die Effekte tun und was sie beendet."
    way_out.too_dear: "Mit der letzten Zeile im Menü des Händlers verkaufst du etwas."
    way_out.useless: "{pack} zeigt, wozu es dient."
    way_out.cooldown:
      one: "Bereit in {n} Zug."
      other: "Bereit in {n} Zügen."
    way_out.mana: "Es kostet {n} Mana, {name} hat {left}. {rest} rastet, fern von Feinden."
    way_out.range: "Die Reichweite ist {n}. {strike} geht näher heran."
    way_out.effect:
      one: "Noch {n} Zug. {wait} wartet, und {effects} zeigt, was es sonst beendet."
      other: "Noch {n} Züge. {wait} wartet, und {effects} zeigt, was es sonst beendet."
