"""Displays forecasts: HP bars, a creature's outlook, and the odds of a command."""

from collections import Counter

from cruor.roguelike.actors import Monster
from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import can_hurt
from cruor.roguelike.forecast.hero import close_outlook_of, outlook_of, preview_of
from cruor.roguelike.forecast.outcomes import Range
from cruor.roguelike.forecast.outlook import Outlook
from cruor.roguelike.forecast.preview import Impact, Preview
from cruor.roguelike.forecast.warnings import remedies
from cruor.rules.creature import Creature
from cruor.rules.messages import Argument, Noun, Phrase
from cruor.runs.game import Command
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.roguelike.draft import drafted
from cruor.ui.roguelike.knowledge import looks_like_item, name_of
from cruor.ui.text_layout import TIE, flow, tied

#: The glyphs for the part of an HP bar that will certainly be lost, and the part that may be.
_SURE_GLYPH, _MAYBE_GLYPH = "×", "?"
#: The prefix of an estimated figure.
_ROUGHLY = "~"
#: For how many turns the sidebar shows the hero's last loss of HP.
_REMEMBERED_TURNS = 10
UNKNOWN_CAUSE = Phrase("ledger.other")


def figure_text(figure: int | Range, *, is_exact: bool) -> str:
    return str(figure) if is_exact else f"{_ROUGHLY}{figure}"


def draw_hp_bar(
    canvas: Canvas, creature: Creature, outlook: Outlook, *, is_hidden: bool = False
) -> None:
    """Draws an HP bar across the canvas's first row, with the forecast loss marked.

    Any loss takes at least one cell, and only a fatal loss takes the whole bar.
    """
    if is_hidden:
        canvas.write(0, 0, _MAYBE_GLYPH * canvas.width, palette.WARNING)
        return
    width, hp, most = canvas.width, creature.hp, creature.max_hp
    canvas.bar(0, 0, width, hp, most, palette.HP)
    end = canvas.cells["ch"][:, 0].tolist().count(ord("█"))
    worst = hp if outlook.death or not outlook.is_known else outlook.loss.high
    for loss, glyph in ((worst, _MAYBE_GLYPH), (outlook.loss.low * outlook.is_known, _SURE_GLYPH)):
        if loss:
            start = max(min(-(-width * (hp - loss) // most), end - 1), loss < hp)
            canvas.write(start, 0, glyph * (end - start), palette.WARNING)


def danger_mark(outlook: Outlook, text: Text) -> list[Span]:
    """Returns a short marker for a forecast that is fatal, unknown or only an estimate."""
    if outlook.death:
        mark = text("outlook.doomed" if _is_doomed(outlook) else "outlook.at_risk")
        return [(mark, palette.BAD)]
    if not outlook.is_known:
        return [(text("outlook.unknown_mark"), palette.WARNING)]
    return [(_ROUGHLY, palette.FAINT)] if outlook.is_estimate else []


def outlook_words(outlook: Outlook, text: Text) -> list[Span]:
    """Returns a sentence that says what a creature's effects are forecast to do to it."""
    causes, is_exact = outlook.causes or UNKNOWN_CAUSE, not outlook.is_estimate
    if outlook.death:
        key = "outlook.dies" if _is_doomed(outlook) else "outlook.may_die"
        turns, chance = outlook.turns, figure_text(outlook.death, is_exact=is_exact)
        when = figure_text(turns, is_exact=is_exact)
        return [(text(key, n=turns.high, turns=when, chance=chance, causes=causes), palette.BAD)]
    if not outlook.is_known:
        return [(text("outlook.unknown"), palette.WARNING)]
    if outlook.loss.high:
        loss = figure_text(outlook.loss, is_exact=is_exact)
        return [(text("outlook.loss", n=loss, causes=causes), palette.WARNING)]
    return [] if is_exact else [(text("outlook.no_loss"), palette.FAINT)]


def _is_doomed(outlook: Outlook) -> bool:
    return outlook.death == 100 and outlook.is_known


def forecast_lines(dungeon: Dungeon, text: Text, width: int, room: int) -> list[list[Span]]:
    """Returns sidebar lines: a hazard under the hero, her last loss of HP, her outlook, and items
    that would save her.

    If the lines fit in `room`, they also name who caused the loss.
    """
    ahead = drafted(_outlook_lines, dungeon, text, width, blank=list[list[Span]]())
    loss = flow(_last_loss(dungeon, text, in_full=True), width)
    hazard = flow(_hazard_underfoot(dungeon, text), width)
    if len(hazard) + len(loss) + len(ahead) > room:
        loss = flow(_last_loss(dungeon, text, in_full=False), width)
    return hazard + loss + ahead


def _outlook_lines(dungeon: Dungeon, text: Text, width: int) -> list[list[Span]]:
    outlook = outlook_of(dungeon, dungeon.hero)
    lines = flow(outlook_words(outlook, text), width)
    if outlook.death and dungeon.hero_can_act and (items := remedies(dungeon, ("wait",))):
        names = ", ".join(text.show(item.name) for item in items)
        lines += flow([(text("outlook.remedy", items=names), palette.GOOD)], width)
    return lines


def _hazard_underfoot(dungeon: Dungeon, text: Text) -> list[Span]:
    """Names a hazard on the hero's cell, where her own glyph hides it."""
    hero = dungeon.hero
    for terrain, _ in dungeon.level.known_ground(dungeon.cell_of(hero)):
        if can_hurt(terrain, hero):
            return [(text("side.hazard", terrain=terrain.name), palette.BAD)]
    return []


def _last_loss(dungeon: Dungeon, text: Text, *, in_full: bool) -> list[Span]:
    """Describes the damage taken during the most recent command that cost the hero HP."""
    losses = [change for change in dungeon.ctx.hp_history.changes if change.amount < 0]
    if not losses or dungeon.turns - losses[-1].turn > _REMEMBERED_TURNS:
        return []
    command_number = losses[-1].command_number
    shares: Counter[str] = Counter()
    for change in (one for one in losses if one.command_number == command_number):
        cause, other = change.blame
        if isinstance(cause, Noun):
            cause = dungeon.ctx.view.appearances.hide_kind(cause)
        name = tied(text.show(cause or other or UNKNOWN_CAUSE))
        if in_full and cause and other and _is_known(other, dungeon):
            name = text("side.cause_by", cause=name, other=tied(text.show(other)))
        shares[name] -= change.amount
    parts = [name + f"{TIE}({lost})" * (len(shares) > 1) for name, lost in shares.most_common()]
    is_fresh = command_number == dungeon.ctx.log.command_number
    words = text(
        "side.lost" if is_fresh else "side.lost_earlier", n=shares.total(), causes=", ".join(parts)
    )
    return [(words.replace("@", "(at)"), palette.BAD if is_fresh else palette.FAINT)]


def _is_known(name: Argument, dungeon: Dungeon) -> bool:
    """Returns whether the player has seen this name. An effect's source may have stayed hidden."""
    logged = (name in entry.message.args.values() for entry in reversed(dungeon.ctx.log))
    return any(name_of(dungeon, one) == name for one in dungeon.in_sight()) or any(logged)


def odds_of(dungeon: Dungeon, command: Command, text: Text) -> list[list[Span]]:
    """Returns a paragraph of odds for each creature that the command may affect."""
    return _paragraphs(dungeon, preview_of(dungeon, command), text)


def odds_against(dungeon: Dungeon, monster: Monster, text: Text) -> list[list[Span]]:
    """Returns the odds of the hero's attack on a monster, as if adjacent, and the monster's
    outlook.
    """
    paragraphs = [outlook_words(close_outlook_of(dungeon, monster), text)]
    if not dungeon.hero.is_ally_of(monster) and (blow := blow_odds(dungeon, monster, text)):
        paragraphs.insert(0, [(text("odds.blow"), palette.TITLE), *blow])
    return [paragraph for paragraph in paragraphs if paragraph]


def blow_odds(dungeon: Dungeon, foe: Monster, text: Text) -> list[Span]:
    """Returns what a melee attack may do to a foe, followed by any harm to the hero in return."""
    preview = preview_of(dungeon, ("blow", foe.id))
    if not _may_show(dungeon, preview):
        return [(text("odds.unknown"), palette.WARNING)]
    spans = _clauses(dungeon, foe, preview, text)
    if backlash := _clauses(dungeon, dungeon.hero, preview, text):
        # Join her name to the first clause, so that a line can't break between them.
        backlash[0] = f"{text.show(dungeon.hero.name)}: {backlash[0][0]}", palette.BAD
        spans[-1:] = [(f"{words};", colour) for words, colour in spans[-1:]]
    return spans + backlash


def draw_prompt(canvas: Canvas, prompt: str, paragraphs: list[list[Span]]) -> None:
    """Draws a targeting prompt with the odds below it. Lower rows are left unchanged."""
    lines = [line for paragraph in paragraphs for line in flow(paragraph, canvas.width - 1)]
    canvas.part(0, 0, None, 1 + len(lines)).fill()
    canvas.write(1, 0, prompt, palette.KEY)
    canvas.part(1, 1).write_lines(lines)


def _may_show(dungeon: Dungeon, preview: Preview) -> bool:
    """The odds against a monster's double are unknown, so its own must be too."""
    return preview.is_known and not any(map(dungeon.ctx.view.has_double, preview.impacts))


def _paragraphs(dungeon: Dungeon, preview: Preview, text: Text) -> list[list[Span]]:
    if not _may_show(dungeon, preview):
        return [[(text("odds.unknown"), palette.WARNING)]]
    if not (preview.impacts or preview.is_exact):
        return [[(text("outlook.no_loss"), palette.FAINT)]]
    reached = sorted(preview.impacts, key=lambda one: one is dungeon.hero)
    return [
        [(f"{text.show(name_of(dungeon, one))}:", palette.TITLE), *clauses]
        for one in reached
        if not looks_like_item(dungeon, one)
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
        return text("odds.chance", what=words, n=figure_text(percent, is_exact=is_exact))

    harm = _harm(impact, is_exact, text)
    if impact.hit is not None:
        key = "odds.hit" if creature is dungeon.hero else "odds.you_hit"
        harm.insert(0, text(key, n=figure_text(impact.hit, is_exact=is_exact)))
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
        # Skip effects that help the hero: the command's description already lists them.
        if creature is not dungeon.hero or "harmful" in effect.tags
    ]
    clauses += [(text("odds.immune", thing=name), palette.FAINT) for name in impact.immunities]
    if watchers := [one for one in impact.seen_by if not looks_like_item(dungeon, one)]:
        clauses.append((text("odds.still_seen", other=name_of(dungeon, watchers[0])), palette.BAD))
    return [(f"{words},", colour) for words, colour in clauses[:-1]] + clauses[-1:]


def _harm(impact: Impact, is_exact: bool, text: Text) -> list[str]:
    low, high = impact.damage
    words = []
    if high > 0 or (impact.hit and low == 0):
        words.append(
            text("odds.damage", n=figure_text(Range(max(low, 0), high), is_exact=is_exact))
        )
    if low < 0:
        words.append(
            text("odds.heals", n=figure_text(Range(max(-high, 0), -low), is_exact=is_exact))
        )
    return words
