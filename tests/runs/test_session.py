"""A session carries its own folders and settings, and its screens use no others."""

from cruor.games.dungeon.game import GAME
from cruor.runs.folders import Folders
from cruor.runs.game import Start
from cruor.runs.session import Session
from cruor.runs.settings.settings import Settings
from cruor.ui.backends.headless import Headless
from cruor.ui.loop import Loop


def change_language(content, folders):
    session = Session(GAME, content, Start(1), GAME.start(content, Start(1)), "en", folders=folders)
    assert session.settings == Settings()
    Loop(session, lambda: GAME.scene(session), Headless([".", "O", "right", "escape"])).run()
    assert session.language != "en"


def test_screens_write_to_the_folders_of_their_session(content, home, tmp_path):
    folders = Folders(tmp_path / "data", tmp_path / "config")
    change_language(content, folders)
    assert (folders.hints.exists(), folders.settings.exists(), home.exists()) == (True, True, False)


def test_a_session_without_folders_leaves_the_users_files_alone(content, home):
    home.mkdir()
    (settings := home / "settings.yaml").write_text("lighting: false\n")
    change_language(content, None)
    assert (list(home.iterdir()), settings.read_text()) == ([settings], "lighting: false\n")
