"""Describes terrain: what it blocks, what it does to creatures, and what it turns into."""

from collections.abc import Sequence

from cruor.content.content import Content
from cruor.content.explain.actions import action_clauses
from cruor.content.explain.wording import GROUND_NAMES, Clause, Sentence, Wording, role, sentences
from cruor.content.provenance import ParsedAction
from cruor.rules.definitions import Reaction, Terrain
from cruor.text.catalog import Text

TERRAIN_TRIGGERS = ("on_enter", "on_turn")
#: The keys that are true or false. Each has the text `ground.KEY`.
_PROPERTIES = ("blocks_movement", "blocks_sight", "washes", "reaches_flyers", "drifts")


def explain_terrain(terrain: Terrain, content: Content, text: Text) -> list[Sentence]:
    wording = Wording(content, text, role("walker"))
    clauses = [one for name in TERRAIN_TRIGGERS for one in ground_clauses(terrain, name, wording)]
    clauses += [Clause(wording(f"ground.{key}")) for key in _PROPERTIES if getattr(terrain, key)]
    if (opener := terrain.opened_by) is not None:
        key, kind = ("key", "item") if opener in content.items else ("lever", "terrain")
        clauses.append(Clause(wording(f"ground.{key}", what=wording.named(opener, [kind]))))
    if terrain.light is not None:
        clauses.append(Clause(wording("ground.light", n=terrain.light[0])))
    if terrain.fades:
        words = wording("ground.fades", n=terrain.fades)
        if terrain.leaves is not None:
            left = wording.named(terrain.leaves, GROUND_NAMES)
            words = wording("ground.leaves", rest=words, what=left)
        clauses.append(Clause(words))
    for reaction in terrain.reacts:
        for tag in sorted(reaction.agents.wanted):
            clauses += reaction_clauses(terrain, reaction, tag, wording)
    return list(sentences(clauses))


def ground_clauses(
    terrain: Terrain, trigger: str, wording: Wording, only: Sequence[ParsedAction] = ()
) -> list[Clause]:
    head = wording(f"ground.{trigger}", what=wording.named(terrain.id, GROUND_NAMES))
    return wording.under(head, action_clauses(getattr(terrain, trigger), wording, only))


def reaction_clauses(
    terrain: Terrain, reaction: Reaction, tag: str, wording: Wording
) -> list[Clause]:
    what, agent = (wording.named(id, GROUND_NAMES) for id in (terrain.id, tag))
    clauses = [Clause(wording("ground.vanishes", what=what))]
    if reaction.becomes is not None:
        into = wording.named(reaction.becomes, GROUND_NAMES)
        clauses = [Clause(wording("ground.becomes", what=what, to=into))]
    if reaction.chance < 100:
        clauses = wording.under(wording("ground.chance", n=reaction.chance), clauses)
    return wording.under(
        wording("ground.beside" if reaction.reach else "ground.with", what=agent), clauses
    )
