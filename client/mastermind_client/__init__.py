"""The client: the terminal, the page, and what they rest on. It is internal."""

from pathlib import Path

PAGE_FOLDER = Path(__file__).parent / "page" / "bundle"
"""The files of the web page, which a server hands to browsers."""
