"""`cruor lab` with an effect that is declared in a Python class's keywords."""

from cruor.cli import main

ITCH = """
import cruor
class Itch(cruor.Effect, id="itch", on_turn=[{"damage": "1 / (stacks - 1)"}]):
    pass
"""


def test_a_formula_that_fails_is_reported_with_its_keys(tmp_path, capsys):
    (tmp_path / "itch.py").write_text(ITCH)
    assert main(["lab", "itch", "--classes", str(tmp_path / "itch.py")]) == 1
    assert capsys.readouterr().err.startswith("class Itch at effects.itch.on_turn[0].damage: ")
