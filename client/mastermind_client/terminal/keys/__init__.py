"""The keyboard, as both front ends read it: every key arrives whole, or not at all."""
