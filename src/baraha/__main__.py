"""`python -m baraha` is the `baraha` command."""

import sys

from baraha.cli import main

if __name__ == "__main__":
    sys.exit(main())
