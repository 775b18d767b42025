#!/usr/bin/env python
"""Django's management commands, for a checkout."""

import sys

from euchresite.cli import main

if __name__ == "__main__":
    main(["manage", *sys.argv[1:]])
