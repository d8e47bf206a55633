import pytest

from cruor.runs.notices import Notices
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.frame import Banner, draw_notices


def drawn(notices, text):
    console = new_console(80, 24)
    draw_notices(Canvas(console.rgb), notices, text)
    return console_lines(console)


@pytest.mark.parametrize("code", ["en", "es", "de", "bg"])
@pytest.mark.parametrize("others", [0, 1, 30])
@pytest.mark.core
def test_warnings_name_the_first_mod_and_leave_the_map_in_view(content, faults_of, code, others):
    notices = Notices()
    notices.warn("mods.faulty", *faults_of("efects: 1"), mod="first.yaml")
    for number in range(others):
        notices.warn("mods.missing", mod=f"{number}.yaml")
    lines = drawn(notices, content.text(code))
    assert not any(lines[:17])
    assert "first.yaml" in "".join(lines)
    assert ("│ mod.yaml:1:1: unknown section" in "".join(lines)) == (others < 30)


@pytest.mark.parametrize(
    ("key", "seconds", "stays"), [("l", 0.1, True), ("l", 5, False), ("escape", 0.1, False)]
)
def test_a_held_key_does_not_wipe_a_warning(key, seconds, stays):
    notices = Notices()
    banner = Banner(notices)
    notices.warn("save.keeps_name")
    banner.note_shown(100)
    banner.press(key, 100 + seconds)
    assert bool(notices) == stays
