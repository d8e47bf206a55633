# Challenges and the sequel, in sentences.
text:
  bg:
    plain.word.challenges: "предизвикателства, предизвикателство"
    plain.word.sequel: "продължение"
    plain.help.challenges: "Включва или изключва предизвикателство преди първия ход. После казва тези на играта."
    plain.help.sequel: "Преминава към следващата игра след победа."
    plain.challenges_offered: "За по-трудна игра напиши {challenges} преди първия ход."
    plain.choose_challenge: "Избери предизвикателство, за да го включиш или изключиш."
    plain.challenge_on: "{what}, включено"
    plain.no_challenges: "Тази игра няма предизвикателства."
    plain.challenges_are_fixed: "Предизвикателствата се избират само преди първия ход."
    plain.sequel_offer: "Напиши {sequel} за следващата игра: {game}."
    plain.no_sequel: "За това е нужна победа в игра, която има продължение."
