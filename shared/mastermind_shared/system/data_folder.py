"""Where the program keeps its data."""

import os
from pathlib import Path


def data_folder() -> Path:
    """`MASTERMIND_HOME`, or else the platform's user data folder. It may not exist yet."""
    chosen = os.environ.get("MASTERMIND_HOME")
    if chosen:
        return Path(chosen).expanduser()
    from platformdirs import user_data_path  # Imported late, to keep start-up quick.

    return user_data_path("mastermind-lan", appauthor=False)
