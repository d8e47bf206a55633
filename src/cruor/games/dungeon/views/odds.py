"""Words for what a blow, an ability or a throw may do."""

from cruor.games.dungeon.play.actors import Monster
from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.foresight import close_outlook_of, preview_of
from cruor.games.dungeon.views.omens import about, outlook_words
from cruor.rules.creature import Creature
from cruor.rules.forecasts.futures import Range
from cruor.rules.forecasts.preview import Impact, Preview
from cruor.runs.game import Command
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.measure import flow


def odds_of(dungeon: Dungeon, command: Command, text: Text) -> list[list[Span]]:
    """A paragraph for each creature that the command may reach."""
    return _paragraphs(dungeon, preview_of(dungeon, command), text)


def odds_against(dungeon: Dungeon, monster: Monster, text: Text) -> list[list[Span]]:
    """Paragraphs for a monster that is looked at: her blow, wherever it stands, and its outlook."""
    paragraphs = [outlook_words(close_outlook_of(dungeon, monster), text)]
    if not dungeon.hero.is_ally_of(monster) and (blow := blow_odds(dungeon, monster, text)):
        paragraphs.insert(0, [(text("odds.blow"), palette.TITLE), *blow])
    return [paragraph for paragraph in paragraphs if paragraph]


def blow_odds(dungeon: Dungeon, foe: Monster, text: Text) -> list[Span]:
    """What a plain blow may do to it, and then what may come back on her."""
    preview = preview_of(dungeon, ("blow", foe.id))
    if not preview.is_known:
        return [(text("odds.unknown"), palette.WARNING)]
    spans = _clauses(dungeon, foe, preview, text)
    if backlash := _clauses(dungeon, dungeon.hero, preview, text):
        # Her name is of one piece with her first clause, so no line ends between them.
        backlash[0] = f"{text.show(dungeon.hero.name)}: {backlash[0][0]}", palette.BAD
        spans[-1:] = [(f"{words};", colour) for words, colour in spans[-1:]]
    return spans + backlash


def draw_prompt(canvas: Canvas, prompt: str, paragraphs: list[list[Span]]) -> None:
    """A row that asks for a target, and the odds below it. The rest is left as it is."""
    lines = [line for paragraph in paragraphs for line in flow(paragraph, canvas.width - 1)]
    canvas.part(0, 0, None, 1 + len(lines)).fill()
    canvas.write(1, 0, prompt, palette.KEY)
    for y, line in enumerate(lines, start=1):
        canvas.write_spans(1, y, line)


def _paragraphs(dungeon: Dungeon, preview: Preview, text: Text) -> list[list[Span]]:
    if not preview.is_known:
        return [[(text("odds.unknown"), palette.WARNING)]]
    if not (preview.impacts or preview.is_exact):
        return [[(text("outlook.no_loss"), palette.FAINT)]]
    reached = sorted(preview.impacts, key=lambda one: one is dungeon.hero)
    return [
        [(f"{text.show(one.name)}:", palette.TITLE), *clauses]
        for one in reached
        if (clauses := _clauses(dungeon, one, preview, text))
    ]


def _clauses(dungeon: Dungeon, creature: Creature, preview: Preview, text: Text) -> list[Span]:
    impact = preview.impacts.get(creature)
    if impact is None:
        return []
    is_friend, is_exact = dungeon.hero.is_ally_of(creature), preview.is_exact

    def likely(words: str, percent: int) -> str:
        if percent == 100 and is_exact:
            return words
        return text("odds.chance", what=words, n=about(percent, is_exact=is_exact))

    harm = _harm(impact, is_exact, text)
    if impact.hit is not None:
        key = "odds.hit" if creature is dungeon.hero else "odds.you_hit"
        harm.insert(0, text(key, n=about(impact.hit, is_exact=is_exact)))
    clauses = [(words, palette.TEXT) for words in harm]
    if impact.death:
        clauses.append(
            (likely(text("odds.dies"), impact.death), palette.BAD if is_friend else palette.GOOD)
        )
    if impact.fall:
        clauses.append((likely(text("odds.falls"), impact.fall), palette.WARNING))
    clauses += [
        (likely(text.show(effect.name), percent), palette.WARNING)
        for effect, percent in impact.effects.items()
        # What she does for her own good, its description says already.
        if creature is not dungeon.hero or "harmful" in effect.tags
    ]
    clauses += [(text("odds.immune", thing=name), palette.FAINT) for name in impact.immunities]
    return [(f"{words},", colour) for words, colour in clauses[:-1]] + clauses[-1:]


def _harm(impact: Impact, is_exact: bool, text: Text) -> list[str]:
    low, high = impact.loss
    words = []
    if high > 0 or (impact.hit and low == 0):
        words.append(text("odds.damage", n=about(Range(max(low, 0), high), is_exact=is_exact)))
    if low < 0:
        words.append(text("odds.heals", n=about(Range(max(-high, 0), -low), is_exact=is_exact)))
    return words
