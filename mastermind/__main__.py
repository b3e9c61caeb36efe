"""`python -m mastermind`."""

from mastermind.cli import main

raise SystemExit(main())
