"""A mod's names shadow the built-in ones, and break nothing."""

import cruor
from cruor.content import vocabulary
from cruor.content.explain.effects import explain_effect, gist
from cruor.script.functions import FUNCTIONS
from tests.support.scenario import Scenario

EFFECTS = """
effects:
  odd:
    variables: {max: 4}
    on_turn: [damage: "min(min, 9) + max(max, 1) + turns + bearer.has + has(odd)"]
"""


def test_a_stat_may_have_any_built_in_name(tmp_path, content):
    names = {*FUNCTIONS, *vocabulary.OF_EFFECT, *vocabulary.ALONE, "has", "if", "hp", "source"}
    stats = "".join(f"  {name}: 2\n" for name in sorted(names))
    (tmp_path / "mod.yaml").write_text(f"stats:\n{stats}{EFFECTS}")
    mod = cruor.load_content(mods=[tmp_path])

    game = Scenario(mod, "### #@# ###")
    game.give(game.hero, "odd")
    game.do("wait")
    assert game.hero.max_hp - game.hero.hp == 2 + 4 + 2 + 2 + 1

    def explanations(loaded):
        text = loaded.text("en")
        return [explain_effect(loaded.make_effect(id), loaded, text) for id in content.effects]

    assert explanations(mod) == explanations(content)
    assert "least of min and 9" in gist(mod.make_effect("odd"), mod, mod.text("en"))
