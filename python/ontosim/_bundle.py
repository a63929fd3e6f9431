"""Where the bundled data sets are."""

import os

FOLDER = os.fsencode(os.path.join(os.path.dirname(os.path.abspath(__file__)), "bundled"))
