"""The options that bring mods and Python classes in, which several commands share."""

import argparse


def add_mod_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--mod",
        action="append",
        default=[],
        metavar="PATH",
        help="a mod's file or folder; give it again for each, in the order to load them",
    )


def add_classes_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--classes",
        action="append",
        default=[],
        metavar="FILE.py",
        help="run this Python file, so that mods can pick its Effect subclasses with 'class:'",
    )
