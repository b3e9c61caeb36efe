"""Everything that both front ends say, written once."""
