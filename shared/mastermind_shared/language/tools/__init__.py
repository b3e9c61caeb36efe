"""For whoever changes a message or a translation. These need Babel, which the game does not."""
