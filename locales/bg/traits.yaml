game: dungeon
text:
  bg:
    trigger.strike: "{payload} удар"
    trigger.affix.strike: "с {payload} удар"
    trigger.skin: "{payload_f} кожа"
    trigger.affix.skin: "с {payload_f} кожа"
    trigger.gaze: "{payload} поглед"
    trigger.affix.gaze: "с {payload} поглед"
    trigger.burst: "{payload} взрив"
    trigger.affix.burst: "с {payload} взрив"
    trigger.knell: "{payload} отзвук"
    trigger.affix.knell: "с {payload} отзвук"
    trigger.trail: "{payload_f} следа"
    trigger.affix.trail: "с {payload_f} следа"
    trigger.feast: "{payload} пир"
    trigger.affix.feast: "с {payload} пир"
    trigger.dance: "{payload} танц"
    trigger.affix.dance: "с {payload} танц"
    trigger.heart: "{payload_n} сърце"
    trigger.affix.heart: "с {payload_n} сърце"

    payload.frost: {f: ледена, n: ледено, other: леден}
    payload.rain: {f: дъждовна, n: дъждовно, other: дъждовен}
    payload.oil: {f: маслена, n: маслено, other: маслен}
    payload.flame: {f: огнена, n: огнено, other: огнен}
    payload.venom: {f: отровна, n: отровно, other: отровен}
    payload.barb: {f: бодлива, n: бодливо, other: бодлив}
    payload.acid: {f: киселинна, n: киселинно, other: киселинен}
    payload.storm: {f: гръмовна, n: гръмовно, other: гръмовен}
    payload.gale: {f: вихрена, n: вихрено, other: вихрен}
    payload.web: {f: паяжинна, n: паяжинно, other: паяжинен}
    payload.dread: {f: ужасяваща, n: ужасяващо, other: ужасяващ}
    payload.cinder: {f: пламтяща, n: пламтящо, other: пламтящ}
    payload.sleet: {f: мразовита, n: мразовито, other: мразовит}
    payload.smoke: {f: димна, n: димно, other: димен}
    payload.tar: {f: катранена, n: катранено, other: катранен}
    payload.tide: {f: водна, n: водно, other: воден}
    payload.wind: {f: ветровита, n: ветровито, other: ветровит}
    payload.stone: {f: каменна, n: каменно, other: каменен}
    payload.wrath: {f: гневна, n: гневно, other: гневен}
    payload.life: {f: живителна, n: живително, other: живителен}
    payload.shadow: {f: призрачна, n: призрачно, other: призрачен}

    trigger.about.strike: "За всеки, когото улучи с удар или с умение от разстояние: {payload}."
    trigger.about.skin: "За всеки, който улучи носителя: {payload}."
    trigger.about.gaze: "За най-близкия враг до 4 полета, на всяка 4-та стъпка, удар или умение: {payload}."
    trigger.about.burst: "За враговете до 2 полета, щом животът падне наполовина: {payload}."
    trigger.about.knell: "За враговете до носителя, щом умре, и до 2 полета от жертвите му: {payload}."
    trigger.about.trail: "След всяка стъпка, при враг до 6 полета: {payload}."
    trigger.about.feast: "Щом рани враг, останал с половин живот или по-малко, получава {payload}."
    trigger.about.dance: "Когато удар го пропусне, получава {payload}."
    trigger.about.heart: "Щом животът падне наполовина, получава {payload}."
    payload.about.frost: "студ, който замразява мокрите"
    payload.about.rain: "мокрота, която усилва студа и тока"
    payload.about.oil: "забавяне и масло, което удвоява огъня"
    payload.about.flame: горене
    payload.about.venom: отрова
    payload.about.barb: кървене
    payload.about.acid: "киселина, която разяжда оръжие и броня"
    payload.about.storm: "ток, около тройно по-силен за мокрите"
    payload.about.gale: "порив, който може да отблъсне"
    payload.about.web: паяжина
    payload.about.dread: страх
    payload.about.cinder: огън
    payload.about.sleet: "скреж, който охлажда"
    payload.about.smoke: "дим, който скрива"
    payload.about.tar: "масло, което гори"
    payload.about.tide: вода
    payload.about.wind: бързина
    payload.about.stone: щит
    payload.about.wrath: ярост
    payload.about.life: регенерация
    payload.about.shadow: невидимост

    fx.marsh_blood: блатна кръв
    affix.marsh_blood: с блатна кръв
    fx.blood_thirst: жажда за кръв
    affix.blood_thirst: с жажда за кръв
    fx.ice_breaker: ледоразбиваща сила
    affix.ice_breaker: с ледоразбиваща сила
    fx.fire_hunger: огнен глад
    affix.fire_hunger: с огнен глад
    fx.mirror_skin: огледална кожа
    affix.mirror_skin: с огледална кожа
    fx.about.marsh_blood: "Докато е мокър, носителят е по-бърз и се лекува до половин живот."
    fx.about.blood_thirst: Ударите му нанасят с половина повече на кървящите.
    fx.about.ice_breaker: Удар по замразен пръска късове лед по него и по враговете до него.
    fx.about.fire_hunger: "Огънят му вреди наполовина, а една трета от щетите по горящи го лекува."
    fx.about.mirror_skin: "Враг, който му причини вреден ефект, също го получава."
    family.on.trait: "{name} получава {effect}."
    family.off.trait: "{name} губи {effect}."

    tag.trait: черта
    tag.shock: ток
    tag.never_elite: никога елит
    stat.mutations: още мутации
    variable.countdown: отброяване
    fx.elite: елит
    fx.about.elite: Издръжлив и с дълбок сън. Оставя стъкленица с чертата си.
    fxs.elite: елит
    fx.on.elite: "{name} става елит."
    fx.off.elite: "{name} вече не е елит."
    item.trait_vial: {noun: стъкленица, gender: f, plural: стъкленици}
    item.about.trait_vial: "Кръв на елит. Свържи чертата с оръжие или броня като руна: всяко носи една, а от +2 две. Или я изпий като една от две мутации, срещу една десета от максималния си живот."
    verb.use_on.trait_vial: свържи като руна
    verb.use.trait_vial: "изпий, за 10% от живота"
    use.item.trait_vial: "{name} изпива {item:a_object}."
    use_on.item.trait_vial: "{name} свързва {item:a_object} към {other:object}."
    trait.price: "{name} плаща завинаги {n} от максималния си живот."
    fx.thin_blood: "рядка кръв"
    fxs.thin_blood: "рядка"
    fx.about.thin_blood: "По една степен за всяка изпита черта. Всяка глътка е отнела една десета от максималния живот."
    fx.on.thin_blood: "{name} вече има по-рядка кръв."
    fx.more.thin_blood: "{name} вече има по-рядка кръв."
    fx.off.thin_blood: "{name} вече няма рядка кръв."
