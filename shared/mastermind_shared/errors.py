"""Every error that the program raises on purpose. Each message is a sentence for a person."""

from mastermind_shared.language import Words


class MastermindError(Exception):
    """The base of every error here: catch it to catch them all."""

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from another process, whatever its `__init__` takes."""
        return type(self).__new__, (type(self), *self.args), self.__dict__


class InvalidRules(MastermindError, ValueError):
    """No game can be played under these rules."""


class InvalidInput(MastermindError, ValueError):
    """Something typed cannot be used. It costs nothing to type it again."""


class InvalidCode(InvalidInput):
    """The text is not a code on this board."""


class UnknownSymbol(InvalidCode):
    """The text names a color or digit that is not on this board."""


class InvalidClue(InvalidInput):
    """The text is not a clue that any guess on this board can earn."""


class Contradiction(MastermindError, ValueError):
    """No code fits every clue, so one of them is wrong."""


class Refusal(MastermindError):
    """The server said no, and nothing changed. `code` is stable and meant for programs."""

    def __init__(self, code: str, message: str | Words) -> None:
        """`Words` are put into a language by `str`, so one that nobody reads costs no wording."""
        super().__init__(message)
        self.code = code


class ConnectionFailed(MastermindError):
    """The server cannot be reached, or the connection to it ended."""


class ProtocolError(MastermindError):
    """The other side does not speak this protocol."""


class StorageError(MastermindError):
    """Saved data cannot be read or written."""


class UsageError(MastermindError):
    """The command line is wrong. `command` is the one whose help would put it right."""

    def __init__(self, message: str, command: str) -> None:
        super().__init__(message)
        self.command = command
