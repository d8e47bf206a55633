"""Show where saves, mods and settings are."""

import argparse

from cruor.runs.folders import Folders


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "CRUOR_HOME puts them all in one folder. Each is made when it is first needed."


def run(options: argparse.Namespace) -> int:
    folders = Folders.of_user()
    places = {
        "saves": folders.saves,
        "mods": folders.mods,
        "games": folders.games,
        "settings": folders.settings,
        "pilots": folders.pilots,
        "scores": folders.scores,
        "replays": folders.replays,
        "discoveries": folders.discoveries,
        "hints": folders.hints,
        "reports": folders.reports,
    }
    for name, path in places.items():
        print(f"{name:<13}{path}")
    return 0
