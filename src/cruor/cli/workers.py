"""The options that say where many runs are played."""

import argparse


def add_worker_options(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--jobs", type=positive, metavar="N", help="how many cores to use (default: all)"
    )
    where.add_argument(
        "--cluster", metavar="ADDRESS", help="use the Dask cluster whose scheduler is there"
    )


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of 1 or more")
    return int(text)
