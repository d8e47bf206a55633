"""Reads a monster's script, the `brain` key, and declares its senses and orders.

`roguelike/ai/scripts.py` implements them when the script runs.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from difflib import get_close_matches

from cruor.content.content import Content
from cruor.content.formula_names import RuleNames, helpers_at, own_function
from cruor.content.scripts import compile_script
from cruor.content.shapes import Key, Schema, Shape
from cruor.content.site import Site
from cruor.content.yaml.errors import Faults, Place, RejectedError
from cruor.content.yaml.nodes import Node, Scalar
from cruor.roguelike.kinds import Brain
from cruor.rules.bundled import STAT_DEFAULTS
from cruor.script.compiler import Code, Compiler
from cruor.script.host import Host, HostNames, Order, Parameter, Sense
from cruor.script.syntax import Expression, Name, ScriptError, UndefinedError

#: The cost in script steps of an order or a map search. It limits a turn to 100 of them.
COSTLY_STEPS = 100
CREATURES = {
    "self": "The monster. It is also the `bearer`, and `hp` is short for `self.hp`.",
    "foe": "The enemy in sight that its instinct would fight.",
    "hero": "The hero, if the monster sees and has noticed the hero.",
    "ally": "The nearest other creature of its side in sight.",
    "weakest": "The ally in sight that has the lowest percentage of its HP.",
}
_AS_BLOCK = "Write 'brain: |', and the script on indented lines below it."
_DOC = "What it does in each turn while it is awake. With no order, its instinct acts."
_FOE = (Parameter("creature", "foe", "creature"),)
_ABILITY = Parameter("ability", kind="ability")


def _costly_order(name: str, doc: str, *parameters: Parameter) -> Order:
    return Order(name, doc, parameters, COSTLY_STEPS)


BRAIN = Host(
    "brain",
    senses=(
        Sense("foe.visible", "1 if it has a foe in sight."),
        Sense("hero.visible", "1 if it sees and has noticed the hero."),
        Sense("ally.visible", "1 if it sees an ally."),
        Sense("smells_blood", "1 if it has a trail to follow. That takes the key `smell`."),
        Sense("blood_distance", "The cells to that trail's next drop; `forever` with none."),
        Sense("ready", "1 if it has the mana for it, and the cooldown is over.", (_ABILITY,)),
    ),
    orders=(
        _costly_order("attack", "Strike a creature that is next to it.", *_FOE),
        _costly_order("approach", "Step towards a creature.", *_FOE),
        _costly_order("flee", "Step away from a creature.", *_FOE),
        _costly_order(
            "follow_trail", "Step along the blood that it smells, to where it is fresher."
        ),
        _costly_order("go_to", "Step towards a cell of the map.", Parameter("x"), Parameter("y")),
        _costly_order(
            "use",
            "Use one of its `abilities`, whatever its `when` says. One with a range is by default "
            "aimed at `foe`, or with `aim: ally` at `weakest`.",
            _ABILITY,
            Parameter("creature", "", "creature"),
        ),
        Order("wait", "Spend the turn on nothing."),
        Order(
            "say",
            "Show a message, if the hero sees the monster, who is its `{name}`. It takes no time.",
            (Parameter("text", kind="text"),),
        ),
    ),
)

#: A formula counts creatures and blood through walls. A script counts only what its monster
#: perceives.
_HELPERS = {
    "near": lambda turn, *arguments: turn.count_creatures(*arguments),
    "bloody": lambda turn, *arguments: turn.count_blood(*arguments),
}


class _BrainNames(HostNames):
    """Resolves a script's names: its senses and orders, and all that a formula can read."""

    def __init__(self, site: Site) -> None:
        super().__init__(BRAIN)
        self._site = site.having(parties={**site.with_parties(*CREATURES), "self": "bearer"})
        self._rules = RuleNames(self._site, is_reading=False)
        self._formula_names = frozenset(self._rules.known())
        stats = site.linker.names["stat"]
        # In a mod's script, a mod's stats shadow built-in names. In a bundled script they must not,
        # or a mod could change its behaviour by accident.
        self._own_stats = set() if site.is_lenient else stats - STAT_DEFAULTS.keys()
        self.warnings = self._rules.warnings
        #: The abilities that the script uses, each with the offset of its first use.
        self.used: dict[str, int] = {}

    def resolve(self, name: Name, compiler: Compiler) -> Code | None:
        word, head, member = name.dotted, name.parts[0], name.parts[-1]
        if own_function(name, self._site):
            return self._rules.resolve(name, compiler)
        is_stat = word in self._own_stats and not name.has_brackets
        if word in BRAIN.terms and not is_stat:
            code = super().resolve(name, compiler)
            if word == "use" and isinstance(ability := name.arguments[0], Name):
                self.used.setdefault(ability.dotted, ability.offset)
            return code
        if word in CREATURES and not is_stat:
            cure = f"Write {word}.hp, or distance({word}). {_presence_hint(word)}"
            raise ScriptError(name.offset, f"'{word}' is a creature, not a number", cure)
        if head in CREATURES and member == "distance" and not name.arguments:
            raise ScriptError(name.offset, "a distance is to someone", f"Write distance({head}).")
        if head == "ground" or not (word in self._formula_names or head in CREATURES):
            return None
        try:
            code = self._rules.resolve(name, compiler)
        except UndefinedError as error:
            # Formulas have no `visible`, so their error can't suggest it.
            if head in CREATURES and get_close_matches(member, ["visible"]):
                error.cure = _presence_hint(head)
            raise
        is_costly = member.endswith("_within")
        return replace(code, extra_steps=COSTLY_STEPS - 1) if code and is_costly else code

    def argument(self, parameter: Parameter, tree: Expression, compiler: Compiler) -> str:
        kind, linker = parameter.kind, self._site.linker
        if kind == "number":
            return super().argument(parameter, tree, compiler)
        known: Collection[str] = self._site.parties if kind == "creature" else linker.names[kind]
        if not isinstance(tree, Name) or tree.has_brackets:
            problem = f"expected the name of the {kind}"
            raise ScriptError(tree.offset, problem, "Write it as a bare word.")
        if tree.dotted not in known:
            cure = linker.suggest(tree.dotted, known)
            if kind == "text" and not cure.startswith("Did"):
                # There are thousands of text keys: too many to list as suggestions.
                cure = f"Write its words under 'text', as in en: {{{tree.dotted}: ...}}."
            raise UndefinedError(tree.offset, f"unknown {kind} '{tree.dotted}'", cure)
        if kind == "text":
            linker.offer_text(tree.dotted, ("name",))
        return repr(self._site.parties[tree.dotted] if kind == "creature" else tree.dotted)

    def kind_of(self, word: str) -> str | None:
        return super().kind_of(word) or ("sense" if word in self._formula_names else None)

    def known(self) -> Iterable[str]:
        of_rules = (
            word for word in self._formula_names if not word.startswith(("ground.", "bearer."))
        )
        return [*BRAIN.terms, *of_rules]


def _presence_hint(creature: str) -> str:
    sense = "visible" if f"{creature}.visible" in BRAIN.terms else "exists"
    return f"To ask if it is there, write {creature}.{sense}."


class _BrainShape(Shape[Brain]):
    title = "a script"

    def read(self, node: Node, site: Site) -> Brain:
        if not isinstance(node, Scalar) or node.is_empty:
            raise site.fault(node.place, "a brain is a script, written as text", _AS_BLOCK)
        if not node.is_block and not node.is_in_one_line:
            raise site.fault(node.place, "YAML joins this script's lines into one", _AS_BLOCK)
        site = site.having(is_lenient=_is_bundled_under_mods(node.place, site))
        site = site.for_formula_at(node.place)
        names, faults = _BrainNames(site), Faults()
        script = compile_script(node, names, faults, helpers_at(site) | _HELPERS)
        for warning in names.warnings:
            faults.warn(node.place_at(warning.offset), warning.problem, warning.cure)
        site.linker.faults.extend(faults.errors if site.is_lenient else faults)
        if script is None:
            raise RejectedError
        uses = {id: node.place_at(offset) for id, offset in names.used.items()}
        return Brain(script, uses)

    def schema(self, definitions: Schema) -> Schema:
        senses = ", ".join(sense.usage for sense in BRAIN.senses)
        orders = ", ".join(order.usage for order in BRAIN.orders)
        description = f"{_DOC} Senses: {senses}. Orders: {orders}."
        return {"type": "string", "description": description}


def _is_bundled_under_mods(place: Place, site: Site) -> bool:
    """Returns whether the script at `place` is a bundled one, loaded together with mods.

    It still counts as bundled when a mod patches its monster.
    """
    content = site.linker.rulebook
    mods = content.mods if isinstance(content, Content) else ()
    return bool(mods) and not any(place.source in mod.sources for mod in mods)


def check_abilities(brain: Brain, abilities: Collection[str], site: Site) -> None:
    """Reports each ability that a script uses and its monster lacks.

    A bundled script is exempt, because a mod may remove an ability from a bundled monster.
    """
    for id, place in brain.uses.items():
        if id not in abilities and not _is_bundled_under_mods(place, site):
            site.fault(place, f"this monster has no ability '{id}'", "Add it to its 'abilities'.")


BRAIN_KEY = Key(_BrainShape(), _DOC)
