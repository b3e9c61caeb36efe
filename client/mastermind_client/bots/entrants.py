"""Who enters the arena: strategies, files, and the files in folders of submissions."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from mastermind_client.bots.bot import require_bot
from mastermind_shared.errors import InvalidInput
from mastermind_shared.solver import STRATEGY_NAMES

_NOT_SUBMISSIONS = (".", "_")
"""Hidden files, __pycache__, and modules that the bots only import start with one of these."""


class Entrant(NamedTuple):
    name: str
    source: str
    """A strategy's name or a file's path."""


def entrants_from(sources: list[str], warn: Callable[[str], None]) -> list[Entrant]:
    """The bots that the command line names. `warn` hears of whatever a folder has besides bots."""
    entrants = []
    for source in sources:
        if source not in STRATEGY_NAMES and Path(source).is_dir():
            entrants += _submissions(Path(source), warn)
        else:
            require_bot(source)
            entrants.append(Entrant(name=source, source=source))

    uses = Counter(entrant.name for entrant in entrants)
    return [
        entrant if uses[entrant.name] == 1 else entrant._replace(name=entrant.source)
        for entrant in entrants
    ]


def _submissions(folder: Path, warn: Callable[[str], None]) -> list[Entrant]:
    """The Python files in a folder, and in the folders directly in it: one for each pupil, say."""
    paths = []
    for path in _contents(folder, warn):
        if path.is_dir():
            inside = _contents(path, warn)
            paths += inside
            if not inside:
                warn(f"{path} is left out: it has no files.")
        else:
            paths.append(path)

    entrants = []
    for path in paths:
        if path.suffix.lower() == ".py" and path.is_file():
            entrants.append(Entrant(name=path.relative_to(folder).as_posix(), source=str(path)))
        elif path.is_dir():
            warn(f"{path} is left out: a bot may be only one folder deep. Move its file up.")
        else:
            warn(f"{path} is left out: it is not a Python file.")
    if not entrants:
        raise InvalidInput(f"{folder} has no Python files. To start one, run: arena --new FILE")
    return entrants


def _contents(folder: Path, warn: Callable[[str], None]) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
        for path in paths:
            path.lstat()  # A folder may let its names be listed, but not its files be reached.
    except OSError as error:
        warn(f"Cannot read {folder}: {error.strerror}.")
        return []
    return [path for path in paths if not path.name.startswith(_NOT_SUBMISSIONS)]
