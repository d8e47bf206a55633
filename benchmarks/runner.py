"""Measures the rows that are asked for, and prints each with its ratio and its limit."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from benchmarks.measuring import Row, SkippedError
from benchmarks.rows import all_rows

LINE = "{:<25}{:>11}{:>11}{:>10}{:>10}  {}"
#: For each unit, the sizes in which it is printed, largest first.
SCALES = {
    "seconds": ((1, "s"), (1e-3, "ms"), (1e-6, "us"), (1e-9, "ns")),
    "bytes": ((1e6, "MB"), (1e3, "kB"), (1, "B")),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Answers 1 if a row is over its limit."""
    rows = all_rows()
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Measure each row beside its baseline.",
        epilog="rows:\n" + "\n".join(f"  {row.name:<25}{row.about}" for row in rows),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="ROW", help="a name, or its first part")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args(arguments)
    for name in options.names:
        if not any(is_named(row, name) for row in rows):
            parser.error(f"no row is called {name!r}: --help lists them")

    if not options.json:
        print(LINE.format("row", "work", "baseline", "ratio", "at most", "verdict"))
    results = []
    for row in rows:
        if not options.names or any(is_named(row, name) for name in options.names):
            results.append(result_of(row))
            if not options.json:
                print(line_of(results[-1]), flush=True)
    if options.json:
        print(json.dumps(results, indent=2))
    return int(any(result["verdict"] == "OVER" for result in results))


def is_named(row: Row, name: str) -> bool:
    return f"{row.name}.".startswith(f"{name}.")


def result_of(row: Row) -> dict[str, Any]:
    result = {"row": row.name, "about": row.about, "limit": row.limit}
    try:
        figure = row.measure()
    except SkippedError as reason:
        return {**result, "verdict": "skipped", "reason": str(reason)}
    verdict = "no limit" if row.limit is None else "holds" if figure.value <= row.limit else "OVER"
    ratio = None if figure.baseline is None else figure.value
    return {**result, **asdict(figure), "ratio": ratio, "verdict": verdict}


def line_of(result: dict[str, Any]) -> str:
    if result["verdict"] == "skipped":
        return LINE.format(result["row"], "", "", "", "", f"skipped: {result['reason']}")
    unit, limit = result["unit"], result["limit"]
    return LINE.format(
        result["row"],
        amount(result["work"], unit),
        amount(result["baseline"], unit),
        times(result["ratio"]),
        amount(limit, unit) if result["ratio"] is None else times(limit),
        result["verdict"],
    )


def amount(number: float | None, unit: str) -> str:
    if number is None:
        return ""
    size, name = next((scale for scale in SCALES[unit] if number >= scale[0]), SCALES[unit][-1])
    return f"{number / size:.3g} {name}"


def times(ratio: float | None) -> str:
    if ratio is None:
        return ""
    return f"1/{1 / ratio:.0f}" if 0 < ratio < 0.1 else f"{ratio:.3g}x"
