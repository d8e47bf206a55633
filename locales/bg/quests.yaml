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
    quest.final: "Намери и убий {other:object}."
