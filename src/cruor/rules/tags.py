"""Tags and flags: how the rules ask about effects without knowing their ids."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

#: In a filter, this stands for every tag.
ANY = "any"
STUN = "stun"
ATTACK = "attack"
CRITICAL = "critical"
WALK, PUSH, TELEPORT = "walk", "push", "teleport"
SWAP, STAIRS, FALL = "swap", "stairs", "fall"
#: What an affix calls any monster, and what the action `take` calls the current item.
MONSTER, ITEM = "monster", "item"
BUILT_IN_TAGS = frozenset(
    {ANY, STUN, ATTACK, CRITICAL, WALK, PUSH, TELEPORT, SWAP, STAIRS, FALL, MONSTER, ITEM}
)

FLAGS = {
    "cannot_act": "The bearer loses its turns.",
    "cannot_move": "It can't walk. It can still be pushed or teleported.",
    "cannot_attack": "It can't strike. A condition can read the one it aims at as `other`.",
    "cannot_cast": "It can't use abilities. A condition can read their target as `other`.",
    "cannot_use_items": "It can't use items.",
    "fleeing": "A monster runs from the effect's source. The hero can't step towards it.",
    "flying": "The ground doesn't touch it.",
    "unseen": "Others see it only from the next cell.",
    "sees_unseen": "It sees those who are `unseen`. A condition can read them as `other`.",
    "hallucinating": "The hero sees monsters and items as random others.",
    "no_recovery": "It regains no HP by resting.",
    "dripping": "It leaves a drop of blood on each cell that it leaves.",
}
#: The flags that are read before the tick, so that an effect of one turn takes one turn away.
RESTRICTIONS = frozenset(flag for flag in FLAGS if flag.startswith("cannot_")) | {"fleeing"}


@dataclass(frozen=True, slots=True)
class TagFilter:
    """Matches what has one of the wanted tags and none of the barred ones."""

    wanted: frozenset[str] = frozenset()
    barred: frozenset[str] = frozenset()

    @classmethod
    def of(cls, tags: Iterable[str]) -> "TagFilter":
        """From a list such as `["harmful", "not curse"]`."""
        listed = [tags] if isinstance(tags, str) else list(tags)
        barred = frozenset(tag.removeprefix("not ") for tag in listed if tag.startswith("not "))
        wanted = frozenset(tag for tag in listed if not tag.startswith("not "))
        return cls(wanted or frozenset({ANY} if barred else ()), barred)

    def matches(self, tags: Set[str]) -> bool:
        if ANY not in self.wanted and self.wanted.isdisjoint(tags):
            return False
        return self.barred.isdisjoint(tags)

    def as_list(self) -> list[str]:
        return [*sorted(self.wanted), *(f"not {tag}" for tag in sorted(self.barred))]

    def __bool__(self) -> bool:
        return bool(self.wanted)
