# Model-written translation.
game: dungeon

text:
  bg:
    terrain.grass: висока трева
    terrain.fire: огън
    terrain.ash: пепел
    terrain.torch: факла
    terrain.water: вода
    terrain.steam: пара
    terrain.smoke: дим
    terrain.ice: лед
    terrain.rime: скреж
    terrain.marsh_gas: блатен газ
    terrain.oil: масло
    terrain.web: паяжина
    terrain.chasm: пропаст
    terrain.bones: сухи кости
    terrain.bloodwort: кръвавиче
    terrain.glowcap: светеща гъба
    terrain.spike_trap: капан с шипове
    terrain.fire_trap: огнен капан
    terrain.gas_trap: газов капан
    terrain.tremor: предстоящ удар
    terrain.embers: нажежен под
    terrain.eruption: огнен стълб
    terrain.topples: "{name} събаря факла."
    terrain.falls: "{name} пада от ръба ({n})!"
    terrain.restores: "{name} черпи мана от светеща гъба."
    terrain.spikes: "Шипове пробождат {name:object} ({n})."
    terrain.springs: "{name} задейства капан!"
    combo.seared: "Огънят затваря раните на {name:object}."
