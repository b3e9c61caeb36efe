"""The client: a session and two front ends. Internal: import `mastermind` instead."""

from pathlib import Path

WEB_FOLDER = Path(__file__).parent / "web"
"""The files of the web page, which a server hands to browsers."""
