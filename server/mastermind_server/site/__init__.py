"""The web page over HTTP: its files, its routes, and which browsers are let in."""
