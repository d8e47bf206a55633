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
    terrain.spikes: "Spikes catch {name:object} ({n})."
    terrain.springs: "{name} springs a trap!"
    combo.seared: "The fire stops {name:object} bleeding."
