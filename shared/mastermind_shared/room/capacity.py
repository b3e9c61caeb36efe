"""How much one room holds. docs/operating/limits.md lists these."""

SEATS = 100
EVENTS = 100_000
MUTES = 200
BANS = 200
