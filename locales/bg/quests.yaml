# Quests and talk.
game: roguelike

text:
  bg:
    quest.line: "{quest}: {step}"
    quest.follow: следвай капките (,) до бърлогата
    quest.kill: "убий {other:object}"
    quest.found: "Дирята свършва в бърлогата на {other:object}."
    quest.completed: "Задачата е изпълнена: {quest} (+{n} опит)."
    quest.reward: "{name} получава {items:a_object}."
    quest.onward: "Намери стълбите (>). {other} чака на последния етаж."
    quest.descend: "Слез по стълбите (>). {other} чака на последния етаж."
    quest.final: "Намери и убий {other:object}."
    quests.begins: "Нова задача: {quest}."
    quests.trail: "{name} намира капки кръв (,) по пода."
    quests.is_done: "Задачата е изпълнена: {quest}."
    quests.has_failed: "Задачата е провалена: {quest}."
    quests.why.left: "{name} напусна нивото."
    quests.why.used: "{name} използва забранен предмет."
    quests.why.died: "{other} трябваше да оцелее."
    quests.why.late: "Времето изтече."
    refused.no_speaker: "Няма никой достатъчно близо за разговор."
    refused.no_answer: "Това не може да се каже сега."
