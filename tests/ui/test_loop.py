from cruor.games import find_game
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.ui.backends.headless import Headless
from cruor.ui.input import Gesture, Mouse
from cruor.ui.loop import play
from cruor.ui.scene import Scene


class Waiting(Scene):
    patience, idles = 1.0, 0

    def draw(self, canvas):
        pass

    def press(self, key):
        pass

    def idle(self):
        self.idles += 1


def idles_under(content, event):
    game = find_game("dungeon")
    session = Session(game, content, Start(1), game.start(content, Start(1)), "en")
    scene = Waiting(session)
    play(session, scene, Headless([0.3, event] * 12))
    return scene.idles


def test_a_moving_mouse_holds_up_no_animation(content):
    assert idles_under(content, Mouse(1, 1, Gesture.MOVE)) == 3


def test_a_key_starts_the_wait_anew(content):
    assert idles_under(content, "x") == 0
