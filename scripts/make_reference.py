"""Remakes docs/reference/. Run it with a Python that has this checkout installed."""

from pathlib import Path

from cruor.tools.reference.page import reference_pages

if __name__ == "__main__":
    folder = Path(__file__).resolve().parent.parent / "docs" / "reference"
    pages = reference_pages()
    for name, text in pages.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(pages)} pages in {folder}")
