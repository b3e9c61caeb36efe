"""Code-breakers that are programs. They run on this machine, and never on a server."""
