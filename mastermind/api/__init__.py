"""The public functions. Each reads whatever a program passes, and then calls the engine."""
