"""The sentences that a player would read about the doses of a plan."""

from collections.abc import Iterator
from typing import Any

from cruor.content.content import Content
from cruor.content.explaining.effects import Explanation, explain_effect
from cruor.content.explaining.outline import capitalised
from cruor.text.catalog import Text
from cruor.tools.lab.plan import Plan
from cruor.tools.lab.table import WIDTH
from cruor.ui.measure import wrap


def explanations(plan: Plan, content: Content, text: Text) -> dict[str, Explanation]:
    """By id, each with the numbers of its first dose."""
    found: dict[str, Explanation] = {}
    for planned in (*plan.doses, *plan.partner_doses):
        if planned.effect not in found:
            found[planned.effect] = explain_effect(planned.make(content), content, text)
    return found


def explanation_lines(explanation: Explanation, text: Text) -> Iterator[str]:
    yield from wrap(capitalised(explanation.name), WIDTH)
    yield from wrap(explanation.about, WIDTH)
    for part, sentences in explanation.parts.items():
        yield f"  {text(f'explain.part.{part}')}"
        for depth, words in sentences:
            lead = "  " * min(depth + 1, WIDTH // 4) + "- "
            for line in wrap(words, WIDTH - len(lead)):
                yield lead + line
                lead = " " * len(lead)


def explanation_data(explanation: Explanation) -> dict[str, Any]:
    parts = {
        part: [{"depth": depth, "text": words} for depth, words in sentences]
        for part, sentences in explanation.parts.items()
    }
    return {"name": explanation.name, "about": explanation.about, **parts}
