"""The manual's Python, and the examples that it quotes, pass `mypy --strict`."""

import subprocess
import sys

from tests.manual.test_blocks import BLOCKS, kind_of
from tests.support.manual import ROOT


def test_every_example_is_strictly_typed(tmp_path):
    """One run checks them all, since mypy is slow. A page is one module, with its own lines."""
    pages = {}
    for block in BLOCKS:
        if block.language == "python" and kind_of(block) != "quotation":
            lines = pages.setdefault(block.page, [])
            lines += [""] * (block.line - len(lines)) + block.text.splitlines()
    assert {"api.md", "embedding.md", "python-effects.md"} <= pages.keys()
    for page, lines in pages.items():
        name = page.replace("-", "_").replace(".", "_")
        (tmp_path / f"{name}.py").write_text("\n".join(lines), encoding="utf-8")
    examples = [one for one in (ROOT / "examples").rglob("*.py") if "test_" not in one.name]
    command = [sys.executable, "-m", "mypy", "--strict", *tmp_path.glob("*.py"), *examples]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
