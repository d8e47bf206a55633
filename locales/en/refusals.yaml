# What stands in the way of a command, and what the player can do instead.
game: roguelike

text:
  en:
    refused.hazard_ahead: "Danger lies on the way to {other:object}: {terrain}."
    refused.blocked_by: "{blocker} stands in the way to {other:object}."
    refused.terrain: "The way is blocked: {terrain}."
    way_out.hazard_ahead: "{wait} waits, {throw} throws, and a movement key steps into it."
    way_out.hazard: "To take the risk, use a movement key. {wait} waits."
    way_out.blocked: "No known way leads there. {throw} throws, and {target} picks another target."
    way_out.blocked_by: "Walk into whoever is in the way, or pick another target with {target}."
    way_out.terrain: "Go round it. {look} tells what it is."
    way_out.occupied: "Go round it."
    way_out.cannot_swap: "Go round it."
    way_out.cornered: "Enemies, walls or hazards bar every way. {strike} strikes, and {use} uses an item."
    way_out.needs_creature: "While aiming, Tab goes to the next target."
    way_out.no_charges: "{pack} tells whether it recharges."
    way_out.no_target: "{explore} explores."
    way_out.out_of_range: "Move nearer, or choose a nearer target."
    way_out.too_far: "Move nearer, or choose a nearer target."
    way_out.pack_full: "{drop} drops an item, and {use} uses one."
    way_out.prevented: "{effects} tells what the effects do, and what ends them."
    way_out.too_dear: "The last line of the seller's menu sells your things."
    way_out.useless: "{pack} tells what it is for."
    way_out.cooldown:
      one: "It is ready in {n} turn."
      other: "It is ready in {n} turns."
    way_out.mana: "It costs {n} mana, and {name} has {left}. {rest} rests, away from enemies."
    way_out.range: "Its range is {n}. {strike} steps nearer."
    way_out.effect:
      one: "It lasts {n} more turn. {wait} waits, and {effects} tells what else ends it."
      other: "It lasts {n} more turns. {wait} waits, and {effects} tells what else ends it."
