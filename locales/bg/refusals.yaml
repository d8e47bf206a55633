# What stands in the way of a command, and what the player can do instead.
game: roguelike

text:
  bg:
    refused.hazard_ahead: "По пътя до {other:object} има опасност: {terrain}."
    refused.blocked_by: "{blocker} прегражда пътя до {other:object}."
    refused.terrain: "Пътят е препречен: {terrain}."
    way_out.hazard_ahead: "С {wait} чакаш, с {throw} хвърляш, а с клавиш за движение влизаш."
    way_out.hazard: "За да рискуваш, ползвай клавиш за движение. С {wait} чакаш."
    way_out.blocked: "Няма познат път. С {throw} хвърляш, а с {target} избираш друга цел."
    way_out.blocked_by: "Пристъпи към този, който пречи, или избери друга цел с {target}."
    way_out.terrain: "Заобиколи. {look} показва какво е."
    way_out.occupied: "Заобиколи."
    way_out.cannot_swap: "Заобиколи."
    way_out.cornered: "Навсякъде са врагове, стени или опасности. С {strike} удряш, с {use} ползваш предмет."
    way_out.needs_creature: "При прицелване Tab минава към следващата цел."
    way_out.no_charges: "{pack} показва дали се презарежда."
    way_out.no_target: "С {explore} проучваш."
    way_out.out_of_range: "Приближи се или избери по-близка цел."
    way_out.too_far: "Приближи се или избери по-близка цел."
    way_out.pack_full: "С {drop} оставяш предмет, а с {use} ползваш."
    way_out.prevented: "{effects} показва какво правят ефектите и какво ги прекратява."
    way_out.too_dear: "С последния ред в менюто на продавача продаваш вещите си."
    way_out.useless: "{pack} показва за какво служи."
    way_out.cooldown:
      one: "Ще е готово след {n} ход."
      other: "Ще е готово след {n} хода."
    way_out.mana: "Струва {n} мана, а {name} има {left}. С {rest} почиваш, далеч от врагове."
    way_out.range: "Обхватът му е {n}. С {strike} се приближаваш."
    way_out.effect:
      one: "Трае още {n} ход. С {wait} чакаш, а {effects} показва какво го прекратява."
      other: "Трае още {n} хода. С {wait} чакаш, а {effects} показва какво го прекратява."
