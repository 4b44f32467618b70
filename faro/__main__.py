"""Lets `python -m faro` stand in for the `faro` command."""

import sys

from faro.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # the simulator's workers start as copies of a bundle
        from multiprocessing import freeze_support

        freeze_support()
    sys.exit(main())
