"""What a person reads of the matches and games that a server keeps for their card."""
