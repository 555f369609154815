#!/usr/bin/env python
from clubsite.cli import main

if __name__ == "__main__":
    main()
