import pytest

from cruor.games.arena.game import GAME
from cruor.games.arena.play.run import STEP, restart
from cruor.ui.backends.headless import Headless
from cruor.ui.canvas import Canvas, console_lines, new_console
from cruor.ui.loop import play
from tests.support.sessions import opened


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_the_last_screen_leaves_the_panel_and_names_each_opponent(size):
    for opponent in ("duck", "drifter"):
        with opened("arena", "--hero", opponent) as session:
            scene = GAME.scene(session)
            session.send(restart(5))
            while session.run.outcome is None:
                session.send(STEP)
            backend, under = Headless([], *size), new_console(*size)
            play(session, scene, backend)
    scene.draw(Canvas(under.rgb))
    panel = console_lines(under)[1].index("A player")
    assert [line[panel:] for line in backend.lines] == [one[panel:] for one in console_lines(under)]
    assert all(score in "".join(backend.lines) for score in ("1. 0  duck ", "2. 0  drifter"))
