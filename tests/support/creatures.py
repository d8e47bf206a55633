import cruor

#: The effects of docs/modding/rules.md, which every game has.
RULES_EFFECTS = ["bleed", "poison", "burn", "regen", "stun", "rage", "shield", "chill", "dodge"]
RULES_EFFECTS += ["weak", "fury"]


def creature(max_hp=20, *, hp=None, immune=(), name="Lobo", **stats):
    return cruor.Creature(name, max_hp, stats, hp=hp, immune=immune)


def give(content, target, id, ctx, **numbers):
    return cruor.apply_effect(target, content.make_effect(id, **numbers), ctx)


def after_each_tick(target, ctx, ticks, read=lambda target: target.hp):
    readings = []
    for _ in range(ticks):
        cruor.tick_effects(target, ctx)
        readings.append(read(target))
    return readings


def keys(log):
    return [message.key for message in log.messages]
