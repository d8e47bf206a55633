game: descent

text:
  bg:
    fx.seasoned: закалка
    fx.spellcraft: чародейство
    tag.spell: заклинание
    talent.onrush: &onrush устрем
    ability.onrush: *onrush
    talent.about.onrush: &about_onrush "Връхлиташ враг, удряш с +{bonus} щети и го зашеметяваш."
    ability.about.onrush: *about_onrush
    talent.rupture: &rupture пробив
    ability.rupture: *rupture
    talent.about.rupture: &about_rupture "Спира кървенето на враг и нанася {share}% от силата ти за всяка рана. Оставя кръв по пода."
    ability.about.rupture: *about_rupture
    talent.retaliation: &retaliation отплата
    fx.retaliation: *retaliation
    talent.about.retaliation: "Докато имаш щит, например от отбрана, отвръщаш на всеки нападател до теб."
    talent.burning_rage: &burning_rage пламенна ярост
    fx.burning_rage: *burning_rage
    talent.about.burning_rage: "В ярост ударите ти горят за {harm} на ход, а огънят ти вреди с {share}% по-малко."
    talent.finisher: &finisher довършване
    fx.finisher: *finisher
    talent.about.finisher: "Ударите ти нанасят +{bonus}% щети на враг под половината си живот."
    talent.forked_spark: &forked_spark разклонена искра
    ability.forked_spark: *forked_spark
    talent.about.forked_spark: &about_forked_spark "Удря враг с ток за {harm}, а после всеки мокър враг до {reach} полета от него."
    ability.about.forked_spark: *about_forked_spark
    talent.long_winter: &long_winter дълга зима
    fx.long_winter: *long_winter
    talent.about.long_winter: "Замразяването ти трае още {rounds} ход. Студът ти бави врага с {slower}% от хода за всеки слой."
    talent.rime_shell: &rime_shell черупка от скреж
    fx.rime_shell: *rime_shell
    talent.about.rime_shell: "Смразиш ли или замразиш враг, получаваш защита +{bonus} за {rounds} хода."
    talent.drowning_wave: &drowning_wave дълбока вода
    fx.drowning_wave: *drowning_wave
    talent.about.drowning_wave: "Враговете, които намокриш, са неми и слаби за {rounds} хода."
    talent.spellblade: &spellblade студен допир
    fx.spellblade: *spellblade
    talent.about.spellblade: "Ударите ти смразяват. Удар по вече смразен враг дава {gain} мана."
    talent.catalyst: &catalyst катализатор
    ability.catalyst: *catalyst
    talent.about.catalyst: &about_catalyst "Спира отровата на враг и нанася {factor} пъти оставащите ѝ щети."
    ability.about.catalyst: *about_catalyst
    talent.knife_fan: &knife_fan ветрило от ножове
    ability.knife_fan: *knife_fan
    talent.about.knife_fan: &about_knife_fan "По един удар срещу най-много {foes} врагове до {reach} полета."
    ability.about.knife_fan: *about_knife_fan
    talent.death_mark: &death_mark ловен белег
    ability.death_mark: *death_mark
    talent.about.death_mark: &about_death_mark "Белязва враг за {rounds} хода, така че ударите му вредят повече. Не отнема време."
    ability.about.death_mark: *about_death_mark
    talent.opportunist: &opportunist сгоден случай
    fx.opportunist: *opportunist
    talent.about.opportunist: "Критичност +{bonus} за всеки вреден ефект върху врага."
    talent.choking_smoke: &choking_smoke задушлив дим
    fx.choking_smoke: *choking_smoke
    talent.about.choking_smoke: "Изчезнеш ли, враговете до {reach} полета се отравят: {harm} на ход за {rounds} хода."
    talent.wand_lore: &wand_lore познание за пръчки
    fx.wand_lore: *wand_lore
    talent.about.wand_lore: "Получаваш случайна пръчка, а пръчките ти се броят с {gain} подобрение повече."
    talent.ring_lore: &ring_lore познание за пръстени
    fx.ring_lore: *ring_lore
    talent.about.ring_lore: "Получаваш случаен пръстен, а пръстените ти се броят с {gain} подобрение повече."
    talent.fire_lore: &fire_lore познание за огъня
    fx.fire_lore: *fire_lore
    talent.about.fire_lore: "Получаваш {flasks} огнени стъкленици, а огънят ти нанася +{bonus}% щети."
    talent.forager: &forager събирачество
    fx.forager: *forager
    talent.about.forager: "На всяка нова дълбочина намираш {finds} случайни запаса."
    talent.hardy: &hardy бързо заздравяване
    fx.hardy: *hardy
    talent.about.hardy: "Отварите и другото лечение ти дават +{bonus}% живот."
