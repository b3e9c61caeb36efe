"""Several servers as one: a store in Valkey, and presence that is shared through it."""
