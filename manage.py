#!/usr/bin/env python
from cubecreatures.cli import main

if __name__ == "__main__":
    main()
