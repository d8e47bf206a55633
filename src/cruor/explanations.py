"""`explain`: the sentences of `content/explain/` as one text, for any kind of definition."""

from collections.abc import Iterable

from cruor.content.content import Content
from cruor.content.explain.effects import explain_effect
from cruor.content.explain.items import explain_ability, explain_item, explain_item_instance
from cruor.content.explain.terrain import explain_terrain
from cruor.content.explain.wording import Sentence
from cruor.rules.definitions import Ability, ItemKind, Terrain
from cruor.rules.effect import Effect, EffectDefinition
from cruor.rules.inventory import Item


def explain(
    thing: Effect | EffectDefinition | Item | ItemKind | Ability | Terrain,
    content: Content,
    language: str = "en",
) -> str:
    """What a definition does, one sentence to a line. A dose or an item gives its own numbers."""
    text = content.text(language)
    match thing:
        case EffectDefinition():
            return explain(thing.rulebook.make_effect(thing.id), content, language)
        case Effect():
            explanation = explain_effect(thing, content, text)
            lines = [Sentence(0, explanation.about)] if explanation.about else []
            for part, sentences in explanation.parts.items():
                lines.append(Sentence(0, text(f"explain.part.{part}")))
                lines += [Sentence(depth + 1, words) for depth, words in sentences]
            return _indented(lines)
        case Item():
            return _indented(explain_item_instance(thing, content, text))
        case ItemKind():
            return _indented(explain_item(thing, content, text))
        case Ability():
            return _indented(explain_ability(thing, content, text))
        case Terrain():
            return _indented(explain_terrain(thing, content, text))
    raise TypeError(f'explain takes a definition, such as content.effects["bleed"], not {thing!r}')


def _indented(sentences: Iterable[Sentence]) -> str:
    return "\n".join("  " * depth + words for depth, words in sentences)
