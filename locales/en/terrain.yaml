game: dungeon

text:
  en:
    terrain.grass: tall grass
    terrain.fire: fire
    terrain.ash: ash
    terrain.torch: torch
    terrain.water: water
    terrain.steam: steam
    terrain.smoke: smoke
    terrain.ice: ice
    terrain.rime: rime
    terrain.marsh_gas: marsh gas
    terrain.oil: oil
    terrain.web: web
    terrain.chasm: chasm
    terrain.bones: dry bones
    terrain.bloodwort: bloodwort
    terrain.glowcap: glowcap
    terrain.spike_trap: spike trap
    terrain.fire_trap: fire trap
    terrain.gas_trap: gas trap
    terrain.tremor: coming slam
    terrain.embers: glowing floor
    terrain.eruption: eruption
    terrain.topples: "{name} knocks over a torch."
    terrain.falls: "{name} goes over the edge ({n})!"
    terrain.restores: "{name} draws mana from a glowcap."
    terrain.soothes: "{name} steps on bloodwort."
    terrain.spikes: "Spikes catch {name:object} ({n})."
    terrain.springs: "{name} springs a trap!"
    combo.seared: "The fire stops {name:object} bleeding."

    terrain.about.grass: Hides whoever is in it, and burns.
    terrain.about.fire: Sets creatures alight, but closes their wounds.
    terrain.about.torch: Falls over and starts a fire if anyone walks into it.
    terrain.about.water: Soaks, puts fire out, and breaks a trail of blood.
    terrain.about.steam: Blocks sight.
    terrain.about.smoke: Blocks sight.
    terrain.about.ice: Steps and blows send creatures sliding. Fire melts it.
    terrain.about.rime: Chills whoever steps on it, and freezes water.
    terrain.about.marsh_gas: Poisons, drifts, and catches fire.
    terrain.about.oil: Burns long, and doubles fire's harm to whoever wades in it.
    terrain.about.web: Holds whoever walks into it. It burns.
    terrain.about.chasm: A painful fall to the level below.
    terrain.about.bones: They crack underfoot, and spoil stealth.
    terrain.about.bloodwort: "Step on it when hurt: it stops bleeding, and heals."
    terrain.about.glowcap: Step on it to regain mana.
    terrain.about.spike_trap: Opens wounds, once. Monsters don't see it.
    terrain.about.fire_trap: Bursts into flames, once. Monsters don't see it.
    terrain.about.gas_trap: Lets out poison gas, once. Monsters don't see it.
    terrain.about.tremor: A slam is about to land here.
    terrain.about.embers: It is about to erupt.
    terrain.about.eruption: Hurts, and sets alight.
