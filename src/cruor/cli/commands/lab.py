"""Watch effects and items act on a dummy, turn by turn."""

import argparse
import json
import re
import sys
from collections.abc import Collection
from dataclasses import asdict

from cruor.cli.errors import WrongCallError
from cruor.cli.games import choose_game
from cruor.cli.language import add_language_option, choose_language
from cruor.cli.mods import add_classes_option, add_mod_option, load_named
from cruor.content.content import Content
from cruor.content.data_mods import place_in_data
from cruor.content.shapes import Values
from cruor.content.yaml.errors import ContentError, Fault, Place, Source
from cruor.rules.errors import UnknownNameError
from cruor.rules.tags import TagFilter
from cruor.text.printable import printable
from cruor.tools.classes import fault_of
from cruor.tools.lab import plan as planning
from cruor.tools.lab.plan import DEFAULT_HP, EXTRA_TURNS, MAX_TURNS, Plan, PlanError, read_whole
from cruor.tools.lab.report import Report


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "effects",
        nargs="*",
        metavar="EFFECT",
        help="a dose for the dummy: bleed, or bleed:stacks=2,turns=5; bleed@3 comes in turn 3",
    )
    add_mod_option(parser)
    add("--game", metavar="GAME", help="whose content to use; by default the mods' game")
    add(
        "--turns",
        metavar="N",
        help=f"0 to {MAX_TURNS}; by default until no effect is left, or for {EXTRA_TURNS} turns",
    )
    add("--hp", metavar="N[/MAX]", help=f"the dummy's HP: 50, or 10/50; by default {DEFAULT_HP}")
    for flag, metavar, summary in [
        ("--stat", "NAME=N", "one of the dummy's base stats"),
        ("--tag", "TAG", "a tag of the dummy's"),
        ("--immune", "TAG", "a tag that the dummy is immune to"),
        ("--partner", "EFFECT", "a dose for the sparring partner"),
        ("--level", "EFFECT", "a dose for the level"),
        ("--item", "ITEM", "an item that the dummy wears or carries: sword:upgrade=2,AFFIX"),
        (
            "--do",
            "COMMAND",
            "in each turn: strike, struck, walk, cast:ABILITY, see; use:ITEM, and likewise throw, "
            "unequip, drop, pick_up; run_start, enter_level, leave_level, level_up; struck@2 is "
            "only in turn 2",
        ),
    ]:
        add(flag, action="append", default=[], metavar=metavar, help=summary)
    # `options.run` is the command's own function.
    add(
        "--run",
        action="append",
        default=[],
        dest="on_run",
        metavar="EFFECT",
        help="a dose for the run",
    )
    add("--seed", type=int, default=0, metavar="N", help="another seed gives other rolls")
    add_language_option(parser)
    add("--explain", action="store_true", help="first print the sentences that a player reads")
    add("--json", action="store_true", help="print JSON in place of the table")
    add_classes_option(parser)


def run(options: argparse.Namespace) -> int:
    # Imported only now, because the room brings numpy and tcod with it.
    from cruor.tools.lab import report as explaining
    from cruor.tools.lab.runner import Lab

    game = choose_game(options.game, options.mod) if options.game else None
    loading = load_named(options, game.id, game.packages) if game else load_named(options)
    content = loading.content()
    language = choose_language(options.lang, content.languages)
    try:
        plan = _read_plan(options, content, loading.site.linker.names["tag"])
    except (PlanError, UnknownNameError) as error:
        is_unloaded = str(error).startswith(("unknown effect", "unknown item")) and not options.mod
        raise WrongCallError(f"{error}{' A mod is given with --mod PATH.' * is_unloaded}") from None
    try:
        report = Lab(content, language, plan).run()
    except Exception as error:
        if fault := fault_of(error, options.classes):
            raise ContentError([fault]) from error
        raise
    text = content.text(language)
    explained = explaining.explanations(plan, content, text) if options.explain else {}
    if options.json:
        data = {id: explaining.explanation_data(one) for id, one in explained.items()}
        print(json.dumps(asdict(report) | ({"explanations": data} if data else {}), indent=2))
    else:
        for explanation in explained.values():
            print(*explaining.explanation_lines(explanation, text), "", sep="\n")
        print(_table(report))
    for place, problem in report.faults.items():
        print(_fault_at(place, problem, content), file=sys.stderr)
    return 1 if report.faults else 0


def _read_plan(options: argparse.Namespace, content: Content, tags: Collection[str]) -> Plan:
    for tag in (*options.tag, *options.immune):
        if tag not in tags:
            raise UnknownNameError("tag", tag, tags)
    stats = planning.read_stats(options.stat, content)
    given = [] if options.hp is None else options.hp.split("/", 1)
    hp = [read_whole("--hp", part, 1) for part in given]
    max_hp = stats.pop("max_hp", hp[-1] if hp else DEFAULT_HP)
    if hp and hp[0] > max_hp:
        raise PlanError(f"--hp {hp[0]} is above the maximum, {max_hp}")
    body: Values = {**stats, "hp": hp[0] if hp else max_hp, "max_hp": max_hp}
    body |= {"tags": frozenset(options.tag), "immune": TagFilter.of(options.immune)}
    plan = Plan(
        [planning.read_dose(words, content) for words in options.effects],
        [planning.read_dose(words, content) for words in options.partner],
        [planning.read_command(words, content) for words in options.do],
        None if options.turns is None else read_whole("--turns", options.turns, 0, MAX_TURNS),
        body,
        options.seed,
        [planning.read_lasting_dose(words, content) for words in options.level],
        [planning.read_lasting_dose(words, content) for words in options.on_run],
        [planning.read_item(words, content) for words in options.item],
    )
    if not (plan.all_doses or plan.items or plan.commands):
        raise PlanError("say what to try: an effect, or --item, --level, --run or --do")
    if plan.turns is not None and plan.turns < plan.last_planned_turn:
        last = plan.last_planned_turn
        raise PlanError(f"something is planned for turn {last}, but --turns is {plan.turns}")
    return plan


def _table(report: Report) -> str:
    from cruor.tools.lab.report import BLOCKS, PLAIN, table_lines

    has_blocks = b"?" not in "".join(BLOCKS).encode(sys.stdout.encoding or "ascii", "replace")
    return "\n".join(table_lines(report, BLOCKS if has_blocks else PLAIN))


def _fault_at(place: str, problem: str, content: Content) -> Fault:
    """Make a fault from a `path:line:column`, with its source, so that the line can be shown."""
    if (found := re.fullmatch(r"(.*):(\d+):(\d+)", place)) is None:
        # It is in the keywords of a Python class, where a place has no line.
        return Fault(place_in_data(place, ""), problem)
    path, line, column = found.groups()
    sources = (source for mod in content.mods for source in mod.sources)
    source = next((one for one in sources if printable(one.path) == path), Source(path))
    return Fault(Place(source, int(line), int(column)), problem)
