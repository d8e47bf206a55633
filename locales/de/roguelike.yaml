# Model-written translation.
game: roguelike

text:
  de:
    # The log.
    dungeon.welcome: "{name} bricht auf. {level}."
    moved.slides: "{name} schlittert."
    moved.pushed: "{name} wird zurückgestoßen."
    moved.pulled: "{name} wird herangezogen."
    combat.spotted: "{name} sieht {others:a_object}!"
    monster.wakes: "{name} wacht auf."
    monster.flees: "{name} ergreift die Flucht."
    hero.levels_up: "{name} erreicht Stufe {n}!"
    flee.succeeds: "{name} rennt davon."
    flee.escapes: "{name} hat die Verfolger abgehängt."
    flee.fails: "{name} will fliehen, doch {other} ist schneller."
    stairs.down: "{name} steigt hinab. {level}."
    stairs.up: "{name} steigt hinauf. {level}."
    here.items:
      one: "Hier liegt {items:a}."
      other: "Hier liegen {items:a}."
    here.stairs_down: "Eine Treppe führt hinab."
    here.stairs_up: "Eine Treppe führt hinauf."
    pack.drops: "{name} legt {items:a_object} ab."
    refused.wall: Eine Wand ist im Weg.
    refused.blocked: "Der Weg zu {other:dative} ist versperrt."
    refused.fleeing: "{name} wagt sich nicht näher ({effect})."
    refused.no_foe: Es gibt niemanden, vor dem man fliehen müsste.
    refused.no_target: Kein Feind ist in Sicht.
    refused.winded:
      one: "{name} ist noch {n} Zug außer Atem."
      other: "{name} ist noch {n} Züge außer Atem."
    refused.cornered: Es gibt keinen Fluchtweg.
    refused.lacking: "Das hat {name} nicht."
    refused.useless: "{item} lässt sich nicht benutzen."
    refused.nothing_here: Hier liegt nichts.
    refused.pack_full: "Der Rucksack ist voll. Lege erst etwas ab."
    refused.no_stairs_down: Hier führt keine Treppe hinab.
    refused.no_stairs_up: Hier führt keine Treppe hinauf.

    # The playing screen.
    side.depth: "{n} von {total}"
    side.help: "{help} Hilfe"
    side.level: "Stufe {n}"
    side.experience: "EP {n}"
    side.gold: "Gold {n}"
    side.wounded: schwer verwundet
    side.hp: LP
    side.mana: Mana
    side.around: Umgebung
    side.combat: Kampf
    side.nobody: Niemand in Sicht
    side.more: "und {n} weitere"
    mind.asleep: schläft
    mind.wandering: streift
    mind.hunting: jagt
    mind.fleeing: flieht
    mind.ally: verbündet
    mind.waiting: "wartet"
    bar.ability: Fähigkeit
    bar.item: Gegenstand
    bar.flee: fliehen
    bar.chance: "({n} %)"
    bar.helpless: "{name} kann in diesem Zug nicht handeln"

    # Menus and pages.
    menu.abilities: Fähigkeiten
    menu.use: Was benutzen oder anlegen?
    menu.drop: Was ablegen?
    menu.empty: Der Rucksack ist leer.
    menu.compare: "{stat} {new} (jetzt {old})"
    menu.do.use: benutzen
    menu.do.equip: anlegen
    menu.do.drop: ablegen
    menu.do.unequip: "abnehmen"
    menu.do.examine: "untersuchen"
    menu.becomes: "auf {what}"
    menu.do.sell: "etwas verkaufen"
    menu.sell: "Was verkaufen?"
    menu.nothing_to_sell: "Nichts im Rucksack lässt sich hier verkaufen."
    menu.unknown: "Die Wirkung ist unbekannt."
    menu.unknown_affix: "Eine Eigenschaft ist unbekannt."
    menu.gains: "verleiht {what}"
    menu.loses: "beendet {what}"
    menu.displaces: "ersetzt {item:object}"
    menu.orders: "Befehl an Verbündete in Sicht"
    menu.order.wait: "wartet hier"
    menu.order.follow: "folgt mir"
    sheet.effects: Sichtbare Effekte
    sheet.full_rules: Die vollständigen Regeln stehen in der Enzyklopädie.
    sheet.no_effects: Keine sichtbaren Effekte
    history.title: Meldungen

    # The end.
    end.won: "{name} hat {other:object} besiegt!"
    end.won_and_died: "{name} hat {other:object} besiegt und ist dabei gefallen."
    end.died: "{name} ist gestorben. {level}."
    end.died_by: "{name} wurde von {other:a_dative} getötet. {level}."
    end.died_of: "{name} starb an {cause:noun}. {level}."
    end.died_of_by: "{name} starb an {cause:noun}, verursacht von {other:a_dative}. {level}."
    end.unfinished: "{name} ist noch unterwegs."
    end.title.lost: "Niederlage"
    end.kills: "Besiegte Feinde: {n}"
    end.gold: "Gold: {n}"
    end.blood: "Vergossenes Blut: {n}"
