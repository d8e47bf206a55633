game: descent

text:
  en:
    terrain.brambles: brambles
    terrain.about.brambles: They cut and delay whoever first breaks through them. They burn.
    terrain.spores: spore cap
    terrain.about.spores: A step on it makes everyone beside it dizzy.
    terrain.mud: mud
    terrain.about.mud: A step into it takes half a turn longer, and puts out burning.
    terrain.dust: dust
    terrain.about.dust: A living step raises a cloud that blocks sight.
    terrain.lava: lava
    terrain.about.lava: Burns badly, and lights what is beside it. Water poured on it cools it.
    terrain.bridge: bridge
    terrain.about.bridge: Safe ground.
    terrain.vent: steam vent
    terrain.about.vent: Soaks whoever steps on it, and lets out steam.
    terrain.black_powder: black powder
    terrain.about.black_powder: "Fire creeps along it: it glows, and then erupts. Water spoils it."
    terrain.snow: deep snow
    terrain.about.snow: The first step through it takes half a turn longer. It covers blood, and fire melts it.
    terrain.icicles: icicles
    terrain.about.icicles: They fall on whoever passes, once, and chill. Monsters don't see them.
    terrain.ice_block: block of ice
    terrain.about.ice_block: Stops steps and shots, until it melts.
    terrain.paper: loose paper
    terrain.about.paper: Fire races across it.
    terrain.bookshelf: bookshelf
    terrain.about.bookshelf: Blocks the way and the view. It burns long.
    terrain.blink_glyph: glyph of blinking
    terrain.about.blink_glyph: Sends whoever steps on it up to seven cells away, once.
    terrain.silence_glyph: glyph of silence
    terrain.about.silence_glyph: A step on it silences everyone within two cells, once.
    terrain.haste_glyph: glyph of haste
    terrain.about.haste_glyph: Quickens the first to step on it, hero or monster.
    terrain.locked_gate: locked gate
    terrain.about.locked_gate: An iron key opens it.
    terrain.portcullis: portcullis
    terrain.about.portcullis: A lever on this level raises it.
    terrain.lever: lever
    terrain.about.lever: Step on it to raise the portcullises of this level.
    terrain.warning: marked cell
    terrain.about.warning: A strike lands here after your next move.
    terrain.early_warning: faintly marked cell
    terrain.about.early_warning: A strike lands here after two more moves.
    item.iron_key: iron key
    item.about.iron_key: Opens one locked gate.
    terrain.puffs: "{name} treads on a spore cap."
    terrain.scorches: "The lava scorches {name:object} ({n})."
    terrain.icicles_fall: "Icicles fall on {name:object} ({n})."
    terrain.flares: "A glyph flares under {name:object}."
