"""Puts mods in load order: games first, and each mod after those that it requires."""

from collections.abc import Sequence

from cruor.content.mod_games import Lineage
from cruor.content.yaml.errors import Faults
from cruor.content.yaml.files import Mod
from cruor.content.yaml.nodes import Scalar


def in_load_order(mods: Sequence[Mod], lineage: Lineage, faults: Faults) -> list[Mod]:
    """Returns the mods in the given order, except that a required one moves before its user.

    A mod whose requirements can't be met gets a fault, and is left out.
    """
    games = [mod for id in lineage.ids for mod in mods if mod.game_id == id]
    for wanted in (one for game in games for one in game.requirements):
        cure = "Name one game under 'extends', or copy the mod's files into this game."
        faults.add(wanted.place, "a game can't require a mod", cure)
    others = [mod for mod in mods if mod.game_id not in lineage.ids]
    if not any(mod.requirements for mod in others):
        return [*games, *others]
    return [*games, *_Sorter(others, lineage, faults).sorted()]


class _Sorter:
    """A depth-first search. It knows a mod by its index, since two may be equal."""

    def __init__(self, mods: list[Mod], lineage: Lineage, faults: Faults) -> None:
        self._mods, self._lineage, self._faults = mods, lineage, faults
        self._ids = [mod.id for mod in mods]
        self._applies = [bool(lineage.documents_of(mod)) for mod in mods]
        #: Some file systems ignore case, so the ids, which come from file names, do too.
        self._having: dict[str, list[int]] = {}
        for index, id in enumerate(self._ids):
            self._having.setdefault(id.casefold(), []).append(index)

    def sorted(self) -> list[Mod]:
        # For each mod that has been dealt with, in load order: whether it can load.
        done: dict[int, bool] = {}
        needs = [self._needs(index) for index in range(len(self._mods))]
        for first in range(len(self._mods)):
            path = [] if first in done else [first]
            while path:
                waiting = [pair for pair in needs[path[-1]] or () if pair[1] not in done]
                if not waiting:
                    own = needs[index := path.pop()]
                    done[index] = own is not None and all(done[other] for _, other in own)
                elif (other := waiting[0][1]) in path:
                    self._report_circle(waiting[0][0], path[path.index(other) :])
                    done[path.pop()] = False
                else:
                    path.append(other)
        return [self._mods[index] for index, can_load in done.items() if can_load]

    def _needs(self, index: int) -> list[tuple[Scalar, int]] | None:
        """Returns each requirement with the mod that meets it, or None if one is missing."""
        needs, is_whole = [], True
        for wanted in self._mods[index].requirements if self._applies[index] else ():
            having = self._having.get(wanted.text.strip().casefold(), [])
            usable = [other for other in having if self._applies[other]]
            needs += [(wanted, other) for other in usable]
            if not usable:
                is_whole = False
                self._report_missing(index, wanted, is_elsewhere=bool(having))
        return needs if is_whole else None

    def _report_missing(self, index: int, wanted: Scalar, *, is_elsewhere: bool) -> None:
        problem = f"the mod '{self._ids[index]}' requires '{wanted.text}', which "
        if is_elsewhere:
            cure = "Give both mods the same 'game'."
            self._faults.stop(wanted.place, f"{problem}is not for {self._lineage.id}", cure)
            return
        if (game := wanted.text.strip().casefold()) in self._lineage.known_ids:
            cure = f"Take it out of 'requires'. A mod for it has the top-level line 'game: {game}'."
            self._faults.stop(wanted.place, f"{problem}is a game, and not a mod", cure)
            return
        guess = self._faults.suggest(wanted.text, {*self._ids} - {self._ids[index]})
        cure = "Give it with --mod; or, to play, have it in the mods folder and turned on."
        cure = f"{guess} {cure}" if guess.startswith("Did") else cure
        self._faults.stop(wanted.place, f"{problem}is not loaded", cure)

    def _report_circle(self, wanted: Scalar, circle: list[int]) -> None:
        names = " -> ".join(self._ids[index] for index in [*circle, circle[0]])
        problem = f"mods require each other in a circle: {names}"
        self._faults.stop(wanted.place, problem, "Take one of them out of 'requires'.")
