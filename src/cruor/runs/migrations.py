"""How older files become today's. Adding a function to a list raises that format's number.

The first of a list turns format 1 into format 2. A number is raised at most once between two
releases, so extend the last function until its format is released.
docs/contributing/formats.md has the steps.
"""

from cruor.content.yaml.files import path_parts
from cruor.rules.save import Data
from cruor.runs.storage import Migration


def _state_to_2(game: str, state: Data) -> Data:
    """A game's `Run.to_data()`, from a snapshot or from a replay's first line."""
    if game != "dungeon":
        return state
    # Each floor was below the one before it, and a faller was listed by the floor that it fell to.
    return state | {
        "floors": [floor | {"above": above} for above, floor in enumerate(state["floors"])],
        "waiting": [[id, number - 1] for id, number in state["waiting"]],
        "hunts": [[*hunt, {}] for hunt in state["hunts"]],
    }


def _snapshot_to_2(data: Data) -> Data:
    # Resuming finds the mods that the run has had in its journal.
    state = _state_to_2(data["game"], data["state"])
    return data | {"state": state, "withheld": [], "mods_used": []}


def _replay_to_2(line: Data) -> Data:
    for mod in line.get("reload", line)["mods"] if "do" not in line else ():
        mod["path"] = path_parts(mod["path"])[-1]
    if line.get("state") is not None:
        line["state"] = _state_to_2(line["game"], line["state"])
    return line


def _scores_to_2(data: Data) -> Data:
    return data | {"scores": [score | {"mods": None} for score in data["scores"]]}


def _discoveries_to_2(data: Data) -> Data:
    return {"found": data["combinations"], "runs": {}}


#: Each gets a whole snapshot, with the game's own `state` in it.
SNAPSHOT: list[Migration] = [_snapshot_to_2]
#: Each gets every line of a replay or a journal in turn, the first included. From format 2 on a
#: step has a `crc`, which a migration that changes the step must update.
REPLAY: list[Migration] = [_replay_to_2]
SCORES: list[Migration] = [_scores_to_2]
DISCOVERIES: list[Migration] = [_discoveries_to_2]
