"""Lets `python -m faro` stand in for the `faro` command."""

import sys

from faro.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
