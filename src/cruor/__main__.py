"""The entry point of the `cruor` command, and of `python -m cruor`."""

import sys

from cruor.runs.garbage import skip_collections_of_start


def main() -> int:
    skip_collections_of_start()
    # Imported only now, so that the garbage collector doesn't slow the imports.
    from cruor import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
