"""Turns links within one long page into links between its parts."""

import re
from collections.abc import Mapping
from functools import partial


def link_across(pages: Mapping[str, str]) -> dict[str, str]:
    """Points each `#heading` link at the page that has the heading, if its own page doesn't."""
    anchors = {name: _anchors(text) for name, text in pages.items()}

    def relink(page: str, link: re.Match[str]) -> str:
        anchor = link[1]
        if anchor in anchors[page]:
            return link[0]
        homes = [name for name in pages if anchor in anchors[name]]
        if len(homes) != 1:
            raise ValueError(f"{page} links to #{anchor}, which {len(homes)} pages have")
        is_title = anchor == anchors[homes[0]][0]
        return f"]({homes[0]})" if is_title else f"]({homes[0]}#{anchor})"

    return {
        name: re.sub(r"\]\(#([\w-]+)\)", partial(relink, name), text)
        for name, text in pages.items()
    }


def _anchors(text: str) -> list[str]:
    """Returns the anchor of each heading, as GitHub makes it."""
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return [re.sub(r"[^\w\- ]", "", one.lower()).replace(" ", "-") for one in headings]
