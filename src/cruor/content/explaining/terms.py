"""What a name in a formula stands for, and the words for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cruor.content import vocabulary
from cruor.content.explaining.voice import GROUND_NAMES, Voice
from cruor.content.names import is_call, is_stat
from cruor.content.site import Site
from cruor.rules.effects.effect import DOSE_NUMBERS
from cruor.rules.tags import ANY, FLAGS
from cruor.rules.words import Argument, Noun
from cruor.script.syntax import Expression, Name

#: The bare names that belong neither to the effect nor to its bearer.
_LOOSE = (*vocabulary.ALONE, *vocabulary.EXTRAS)


@dataclass(frozen=True, slots=True)
class Meaning:
    #: Its texts are `term.KEY` as a number, `is.KEY` and `not.KEY` as a condition, and
    #: `changed.KEY` as a clause's subject. It needs the first, or the two after it.
    key: str
    args: dict[str, Argument] = field(default_factory=dict)
    #: The key of the text that says whose number it is, unless that goes without saying.
    owner: str = ""
    #: For a name that a mod has made up, and so has no text under `explain`.
    own_words: str = ""

    def words(self, voice: Voice, *, as_changed: bool = False) -> str:
        key = f"changed.{self.key}"
        if as_changed and voice.has(key):
            words = voice(key, **self.args)
        else:
            words = self.own_words or voice(f"term.{self.key}", **self.args)
        return voice(self.owner, **{**self.args, "what": words}) if self.owner else words


def event_name(site: Site) -> str:
    event = site.trigger and site.trigger.event
    assert event, "the loader lets nothing else speak of an event"
    return event.__name__.lower()


def event_noun(site: Site) -> Noun:
    return Noun(f"explain.event.{event_name(site)}")


def meaning_of(
    name: Name, site: Site, voice: Voice, amount: Callable[[Expression], str]
) -> Meaning | None:
    """None for a function. As in the compiler, a mod's own names shadow the built-in ones."""
    head, member = name.parts[0], name.parts[-1]
    if len(name.parts) == 1:
        is_a_stat = is_stat(name, site)
        is_variable = member in (site.variables or ()) and not is_call(name)
        is_of_effect = site.variables is not None and member in vocabulary.OF_EFFECT
        if is_variable or (is_of_effect and not is_a_stat):
            return own_number(member, site.variables or (), voice)
        if member in _LOOSE and not is_a_stat:
            return Meaning(member)
        if not is_a_stat and member not in vocabulary.OF_CREATURE and member not in FLAGS:
            return None
        head = "bearer"
    if head in site.parties:
        return _of_creature(site.parties[head], name, site, voice, amount)
    return _of_thing(name, site, voice)


def own_number(name: str, variables: Sequence[str], voice: Voice, owner: str = "") -> Meaning:
    if name in variables:
        return Meaning("variable", {}, owner, voice.named(name, ["variable"]))
    return Meaning(name, {}, owner)


def stat_meaning(stat: str, voice: Voice) -> Meaning:
    return Meaning(f"stat.{stat}", own_words=voice.text.name(f"stat.{stat}"))


def _argument(name: Name) -> str:
    return next((one.dotted for one in name.arguments if isinstance(one, Name)), "")


def _of_creature(
    party: str, name: Name, site: Site, voice: Voice, amount: Callable[[Expression], str]
) -> Meaning:
    member, word, who = name.parts[-1], _argument(name), voice.party(party)
    owner = "" if who == voice.bearer == voice.party("target") else "of_creature"
    if is_stat(name, site):
        stat = stat_meaning(member, voice)
        return Meaning(stat.key, {"name": who}, owner, stat.own_words)
    if member in FLAGS:
        return Meaning(member, {"name": who})
    what: Argument = ""
    match vocabulary.OF_CREATURE[member].argument:
        case "formula":
            what = amount(name.arguments[0])
        case "creature":
            what = voice.party(site.parties[word])
        case "stat":
            what = voice.text.name(f"stat.{word}")
        case "ability":
            what = voice("every_ability") if word == ANY else voice.named(word, ["ability"])
        case "tag":
            what = voice.named(word, GROUND_NAMES) if member == "stands_on" else voice.named(word)
    if member == "has" and word not in voice.content.effects:
        is_of_effects = any(word in one.tags for one in voice.content.effects.values())
        member = "has_kind" if is_of_effects or word == ANY else "has_trait"
    return Meaning(member, {"name": who, "what": what}, owner)


def _of_thing(name: Name, site: Site, voice: Voice) -> Meaning:
    head, member, word = name.parts[0], name.parts[-1], _argument(name)
    if head == "ground":
        return Meaning(f"ground.{member}", {"what": voice.named(word, GROUND_NAMES)})
    if head == "copies":
        number = own_number(word, site.variables or (), voice).words(voice) if word else ""
        return Meaning(f"copies.{member}", {"what": number})
    if head == "flight":
        return Meaning(f"flight.{member}")
    if member == "has" and name.arguments:
        thing = event_noun(site) if head == "event" else Noun("explain.event.that")
        return Meaning("tagged", {"name": thing, "what": voice.named(word)})
    if head == "that":
        variables = [] if member in vocabulary.OF_EFFECT else [member]
        return own_number(member, variables, voice, "of_that")
    # The event of a repeat is a dose of this very effect, and so has its variables.
    if member in DOSE_NUMBERS or (event_name(site) == "dose" and member in (site.variables or ())):
        return own_number(member, site.variables or (), voice, "of_dose")
    return Meaning(f"{event_name(site)}.{member}")
