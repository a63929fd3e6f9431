"""The `ontosim` command."""

import os
import sys

from ontosim import _core


def main() -> int:
    return _core.main([os.fsencode(argument) for argument in sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
