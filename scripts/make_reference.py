"""Remakes docs/reference/reference.md. Run it with a Python that has this checkout installed."""

from pathlib import Path

from cruor.tools.reference.page import reference_page

if __name__ == "__main__":
    page = Path(__file__).resolve().parent.parent / "docs" / "reference" / "reference.md"
    page.write_text(reference_page(), encoding="utf-8", newline="\n")
    print(f"Wrote {page}")
