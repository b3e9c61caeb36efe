"""What is certain from the clues, with the rows that prove it. docs/reference/coach.md explains it.

Nothing imported here loads NumPy until a board is too large to list.
"""

from mastermind_shared.deduction.engine import facts_of, new_facts
from mastermind_shared.deduction.facts import CountFact, Fact, PlaceFact, count_range

__all__ = ["CountFact", "Fact", "PlaceFact", "count_range", "facts_of", "new_facts"]
