text:
  en:
    notice.title: Notice
    notice.more: "More: {n}. 'cruor check' lists them all."

    save.damaged: "The save was damaged. The run goes on from turn {n}. The damaged files are kept in {path}"
    save.other_rules: "The rules have changed since this run was saved, so its last moves may have gone differently or be missing. It goes on from turn {n}. The old save is kept in {path}"
    save.failed_move: "The last move ended in an error, or in a state that can't be saved, and is left out. The run goes on from turn {n}. The old save is kept in {path}"
    save.failing: "The run can't be saved in {path} ({reason}). You can play on, and the game will keep trying."
    save.works_again: Saving works again.
    save.failed: "Not saved: {path} can't be written ({reason})."
    save.in_use: This game is already open in another window. Close that one first.
    save.too_new: Update Cruor to go on with it. --new sets it aside, and starts another run.
    save.unusable: --new sets it aside, and starts another run.
    save.needs_classes: "The saved run uses Python classes ({names}). Add --classes with their file, or --new for another run."
    save.differs: "The saved run has {option}. Add --new to set it aside and start anew."
    save.lacks: "The saved run was started without {option}. Add --new to set it aside and start anew."
    save.keeps_name: A saved run keeps its hero's name. --new starts another.
    save.survives: The run is safe. Play again to resume it.

    mods.reloaded: "Loaded: {mods}"
    mods.faulty: "The mod {mod} has a fault. Its last good version stays."
    mods.left_out: "The mod {mod} has a fault, and is left out."
    mods.missing: "The mod {mod} wasn't found. The save's copy stands in."
    mods.copy: "The mod {mod} is a copy of {other}, so only one of them is loaded."
    mods.no_folder: "The mods folder, {path}, can't be read ({reason})."
    mods.no_switches: "The file {path} is damaged, so every mod is on. Turn mods off again on the Mods screen, or delete that file."
    mods.warnings: "The mods loaded with warnings:"
    mod.things_removed: "No longer defined, and gone from the run: {things}."
    mod.kinds_removed: "No longer defined, and kept with no abilities or rewards: {things}."

    summary.date: "Date: {date}"
    summary.class: "{choice}: {hero}"
    summary.mod: "Mod: {mod}"
    summary.wizard: "Wizard mode: not scored."
    summary.replay: "Replay: {path}"

    scores.none: No run has ended yet.
    scores.unread: "The scores can't be read: {reason}"
    scores.no_mods: No mods
    scores.mods: "Mods: {mods}"
    scores.mods_unknown: Mods not recorded
    scores.damaged: "The score file was damaged, and a new one is begun. The old one is kept as {path}"
    scores.will_be_set_aside: It will be set aside when the next run ends.
    scores.column.score: Score
    scores.column.time: Time
    scores.column.turns: Turns
    scores.column.seed: Seed
    scores.column.date: Date
