"""What the hero has just lost, and what a creature's effects have yet to take."""

from collections import Counter

from cruor.games.dungeon.play.dungeon import Dungeon
from cruor.games.dungeon.play.foresight import outlook_of
from cruor.games.dungeon.play.perils import remedies
from cruor.rules.creature import Creature
from cruor.rules.forecasts.futures import Range
from cruor.rules.forecasts.outlook import Outlook
from cruor.rules.words import Argument, Phrase
from cruor.text.catalog import Text
from cruor.ui import palette
from cruor.ui.canvas import Canvas, Span
from cruor.ui.measure import TIE, flow, tied

#: The cells of a bar that effects will take, and those that they may.
_SURE_GLYPH, _MAYBE_GLYPH = "×", "?"
#: Marks whatever is estimated.
_ROUGHLY = "~"
#: For how many turns the sidebar still tells of a loss.
_REMEMBERED_TURNS = 10
UNKNOWN_CAUSE = Phrase("ledger.other")


def about(figure: int | Range, *, is_exact: bool) -> str:
    return str(figure) if is_exact else f"{_ROUGHLY}{figure}"


def draw_hp_bar(canvas: Canvas, creature: Creature, outlook: Outlook) -> None:
    """It fills the canvas's first row. Any loss has a cell, and only a death has them all."""
    width, hp, most = canvas.width, creature.hp, creature.max_hp
    canvas.bar(0, 0, width, hp, most, palette.HP)
    end = canvas.cells["ch"][:, 0].tolist().count(ord("█"))
    worst = hp if outlook.death or not outlook.is_known else outlook.loss.high
    for loss, glyph in ((worst, _MAYBE_GLYPH), (outlook.loss.low * outlook.is_known, _SURE_GLYPH)):
        if loss:
            start = max(min(-(-width * (hp - loss) // most), end - 1), loss < hp)
            canvas.write(start, 0, glyph * (end - start), palette.WARNING)


def doom_mark(outlook: Outlook, text: Text) -> list[Span]:
    if outlook.death:
        mark = text("outlook.doomed" if _is_doomed(outlook) else "outlook.at_risk")
        return [(mark, palette.BAD)]
    if not outlook.is_known:
        return [(text("outlook.unknown_mark"), palette.WARNING)]
    return [] if outlook.is_exact else [(_ROUGHLY, palette.FAINT)]


def outlook_words(outlook: Outlook, text: Text) -> list[Span]:
    causes, is_exact = outlook.causes or UNKNOWN_CAUSE, outlook.is_exact
    if outlook.death:
        key = "outlook.dies" if _is_doomed(outlook) else "outlook.may_die"
        turns, chance = outlook.turns, about(outlook.death, is_exact=is_exact)
        when = about(turns, is_exact=is_exact)
        return [(text(key, n=turns.high, turns=when, chance=chance, causes=causes), palette.BAD)]
    if not outlook.is_known:
        return [(text("outlook.unknown"), palette.WARNING)]
    if outlook.loss.high:
        loss = about(outlook.loss, is_exact=is_exact)
        return [(text("outlook.loss", n=loss, causes=causes), palette.WARNING)]
    return [] if is_exact else [(text("outlook.no_loss"), palette.FAINT)]


def _is_doomed(outlook: Outlook) -> bool:
    return outlook.death == 100 and outlook.is_known


def omen_lines(dungeon: Dungeon, text: Text, width: int, room: int) -> list[list[Span]]:
    """Her last loss, her outlook, and what would save her. With room, who caused the loss too."""
    outlook = outlook_of(dungeon, dungeon.hero)
    ahead = flow(outlook_words(outlook, text), width)
    if outlook.death and dungeon.hero_can_act and (items := remedies(dungeon, ("wait",))):
        names = ", ".join(text.show(item.name) for item in items)
        ahead += flow([(text("outlook.remedy", items=names), palette.GOOD)], width)
    loss = flow(_last_loss(dungeon, text, in_full=True), width)
    if len(loss) + len(ahead) > room:
        loss = flow(_last_loss(dungeon, text, in_full=False), width)
    return loss + ahead


def _last_loss(dungeon: Dungeon, text: Text, *, in_full: bool) -> list[Span]:
    """All that followed the last command to cost her HP."""
    losses = [change for change in dungeon.ctx.ledger.changes if change.amount < 0]
    if not losses or dungeon.turns - losses[-1].turn > _REMEMBERED_TURNS:
        return []
    beat = losses[-1].beat
    shares: Counter[str] = Counter()
    for change in (one for one in losses if one.beat == beat):
        cause, other = change.blame
        name = tied(text.show(cause or other or UNKNOWN_CAUSE))
        if in_full and cause and other and _is_known(other, dungeon):
            name = text("side.cause_by", cause=name, other=tied(text.show(other)))
        shares[name] -= change.amount
    parts = [name + f"{TIE}({lost})" * (len(shares) > 1) for name, lost in shares.most_common()]
    is_fresh = beat == dungeon.ctx.beat
    words = text(
        "side.lost" if is_fresh else "side.lost_earlier", n=shares.total(), causes=", ".join(parts)
    )
    return [(words.replace("@", "(at)"), palette.BAD if is_fresh else palette.FAINT)]


def _is_known(name: Argument, dungeon: Dungeon) -> bool:
    """An effect's source may never have shown itself."""
    logged = (name in entry.message.args.values() for entry in reversed(dungeon.ctx.log))
    return any(one.name == name for one in dungeon.in_sight()) or any(logged)
