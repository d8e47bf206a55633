"""Formats a simulation's statistics as text.

In a comparison, each table has columns for the unmodded and the modded runs.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TypeAlias

from cruor.api import load_content
from cruor.games import find_game, game_ids
from cruor.rules.save import Data
from cruor.runs.game import DEATH, VICTORY
from cruor.runs.realtime import clock_time
from cruor.text.catalog import Text
from cruor.text.printable import printable
from cruor.tools.columns import aligned
from cruor.tools.shell import command_line
from cruor.tools.sim.playing import CRASH, STUCK, TIMEOUT

Row: TypeAlias = Sequence[str]
_MOST_LISTED = 10
_UNKNOWN = "unknown"
#: These outcomes get a row only if some run had them.
_OTHER_ENDS = ("deaths", "timeouts", "stuck", "crashes")


def report(figures: Data, text: Text) -> str:
    sides = {"": figures}
    if "unmodded" in figures:
        sides = {"unmodded": figures["unmodded"], "modded": figures}
    # The long tables come first, so that the win rate is still on the screen at the end.
    tables = [
        _effects(sides, "Doses a run", "landed", "landed_on_player", _new_effects(figures)),
        _effects(sides, "Damage a run", "damage", "damage_to_player"),
        *(_picks(tag, name, side) for name, side in sides.items() for tag in side["picks"]),
        _depths(sides),
        _deaths(sides),
        _killers(sides),
        _overview(sides, _steps_a_second(figures["game"])),
    ]
    paragraphs = [
        _heading(figures, text),
        *(aligned(rows, words_in=0) for rows in tables),
        _comparison(figures["change"]) if "change" in figures else [],
        _mod_faults(figures),
        *(_notable_runs(name, side) for name, side in sides.items()),
    ]
    texts = ("\n".join(map(printable, lines)) for lines in paragraphs)
    return "\n\n".join(filter(None, texts))


def _steps_a_second(game: str) -> int | None:
    """Any game that has no Python is one of turns."""
    return find_game(game).steps_a_second if game in game_ids() else None


def _heading(figures: Data, text: Text) -> Iterator[str]:
    hero, key = figures["hero"] or "", f"game.chosen.{figures['game']}"
    if hero:
        hero = f" {text(key, hero=hero)}" if text.has(key) else f" as {hero}"
    mods = f", with {', '.join(figures['mods'])}" if figures["mods"] else ""
    yield f"{figures['game']}, played by the {figures['bot']} bot{hero}{mods}"
    if figures["challenges"]:
        yield f"Challenges: {', '.join(figures['challenges'])}"
    if not figures["complete"]:
        yield "It was stopped early. These are the runs that had finished."


def _overview(sides: dict[str, Data], pace: int | None) -> Iterator[Row]:
    def row(label: str, cell: Callable[[Data], str]) -> Row:
        return label, *(cell(side) if side["runs"] else "-" for side in sides.values())

    if len(sides) > 1:
        yield "", *sides
    met = [end for end in _OTHER_ENDS if any(side[end] for side in sides.values())]
    for key in ("runs", "wins", *met):
        yield key.capitalize(), *(str(side[key]) for side in sides.values())
    endings = [Counter(one["outcome"] for one in side["results"]) for side in sides.values()]
    for own in sorted(set().union(*endings) - {VICTORY, DEATH, TIMEOUT, STUCK, CRASH}):
        yield own.capitalize(), *(str(counts[own]) for counts in endings)
    yield row("Win rate", lambda side: f"{side['win_rate']:.1%}")
    yield row("  95% interval", lambda side: "{:.1%} to {:.1%}".format(*side["win_rate_interval"]))
    if _has_depth(sides):
        yield row("Mean depth", lambda side: f"{side['depth']['mean']:.2f}")
    if pace is None:
        yield row("Median turns", lambda side: f"{side['turns']['median']:.0f}")
    else:
        yield row("Median time", lambda side: clock_time(round(side["turns"]["median"]), pace))
    yield row("Median score", lambda side: f"{side['score']['median']:.0f}")


def _comparison(change: Data) -> Iterator[str]:
    if not change["seeds"]:
        return
    low, high = (100 * end for end in change["win_rate_interval"])
    points = 100 * change["win_rate"]
    yield f"The win rate changes by {points:+.1f} points (95% interval {low:+.1f} to {high:+.1f})."
    yield "Seeds won only with the mods: {wins_gained}. Only without: {wins_lost}.".format(**change)
    if low <= 0 <= high:
        yield "That could be chance. More runs would narrow the interval."
    else:
        yield f"The mods make the game {'easier' if low > 0 else 'harder'} for this bot."


def _has_depth(sides: dict[str, Data]) -> bool:
    return any(one["depth"] for side in sides.values() for one in side["results"])


def _depths(sides: dict[str, Data]) -> Iterator[Row]:
    counts = [Counter(one["depth"] for one in side["results"]) for side in sides.values()]
    depths = sorted(set().union(*counts))
    # A game that reports a height as its depth has too many values to list.
    if _has_depth(sides) and len(depths) <= 3 * _MOST_LISTED:
        yield "Depth reached", *(name or "runs" for name in sides)
        yield from ((f"  {depth}", *(str(one[depth]) for one in counts)) for depth in depths)


def _deaths(sides: dict[str, Data]) -> Iterator[Row]:
    counts = [
        Counter(_cause_label(one) for one in side["results"] if one["outcome"] == DEATH)
        for side in sides.values()
    ]
    causes = sum(counts, Counter[str]()).most_common()
    if any(cause != _UNKNOWN for cause, _ in causes):
        yield "Killed by", *(name or "runs" for name in sides)
        yield from ((f"  {cause}", *(str(one[cause]) for one in counts)) for cause, _ in causes)


def _killers(sides: dict[str, Data]) -> Iterator[Row]:
    shares = [
        {one["killer"]: one["share_of_deaths"] for one in side["killers"]}
        for side in sides.values()
    ]
    if killers := dict.fromkeys(id for one in reversed(shares) for id in one):
        yield "Share of deaths", *sides
        yield from ((f"  {id}", *(_percent(one.get(id, 0)) for one in shares)) for id in killers)


def _picks(tag: str, name: str, side: Data) -> Iterator[Row]:
    """The most successful come first. There is no table for a tag of which nothing was taken."""
    things = side["picks"][tag]
    if any(one["taken"] for one in things.values()):
        title = f"Picks: {tag}{name and f', {name}'}"
        yield title, "offered", "taken", "pick rate", "win rate", "share of wins"
        for id, one in sorted(things.items(), key=lambda pair: -pair[1]["wins"]):
            rates = (_percent(one[key]) for key in ("pick_rate", "win_rate", "share_of_wins"))
            yield f"  {id}", str(one["offered"]), str(one["taken"]), *rates


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _cause_label(death: Data) -> str:
    killer, cause = death["killer"], death["cause"]
    return f"{killer} ({cause})" if killer and cause else str(killer or cause or _UNKNOWN)


def _new_effects(figures: Data) -> set[str]:
    """Returns the effects that the mods add.

    These are listed even if they were never applied, since their author will want to know.
    """
    if "unmodded" in figures:
        return set(figures["effects"]) - set(figures["unmodded"]["effects"])
    # The figures have only the id of a game in YAML, which may not be installed.
    if not figures["mods"] or figures["game"] not in game_ids():
        return set()
    return set(figures["effects"]) - set(load_content(game=figures["game"]).effects)


def _effects(
    sides: dict[str, Data], title: str, total: str, on_player: str, even_at_0: Collection[str] = ()
) -> Iterator[Row]:
    def cells(id: str) -> Iterator[str]:
        for side in sides.values():
            effect = side["effects"].get(id)
            for key in (total, on_player):
                yield f"{effect[key] / side['runs']:.2f}" if effect and side["runs"] else "-"

    ids = {
        id
        for side in sides.values()
        for id, effect in side["effects"].items()
        if side["runs"] and (effect[total] or id in even_at_0)
    }
    if ids:
        yield title, *(label for name in sides for label in (name or "in all", "on player"))
        yield from ((f"  {id}", *cells(id)) for id in sorted(ids))


def _mod_faults(figures: Data) -> Iterator[str]:
    for fault in figures["mod_faults"]:
        yield f"{fault['place']}: warning: {fault['problem']}"
        yield f"    in {fault['runs']} of the runs, first with seed {fault['first_seed']}"


def _notable_runs(name: str, side: Data) -> Iterator[str]:
    """Lists the runs that went wrong, and then the others that have a replay."""
    notable = [one for one in side["results"] if one["problem"] or one["replay"]]
    for one in sorted(notable, key=lambda one: not one["problem"])[:_MOST_LISTED]:
        problem = f": {_in_brief(one['problem'])}" if one["problem"] else ""
        yield f"Seed {one['seed']}{name and f', {name}'}: {one['outcome']}{problem}"
        if one["replay"]:
            yield f"    {command_line(['cruor', 'replay', one['replay']])}"
    if len(notable) > _MOST_LISTED:
        yield f"And {len(notable) - _MOST_LISTED} more."
    if side["crashes"] or side["stuck"]:
        yield "--json lists every run, with any traceback."


def _in_brief(problem: str) -> str:
    """Shortens a problem to its last line and the innermost location in its traceback."""
    places = re.findall(r'^ +File "(.+)", line (\d+)', problem, re.MULTILINE)
    last_line = problem.splitlines()[-1]
    if not places:
        return last_line
    path, line = places[0 if "most recent call first" in problem else -1]
    return f"{last_line}, at {path}:{line}"
