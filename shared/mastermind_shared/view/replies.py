"""What a server sends only to a client that asked for views. See docs/programming/views.md."""

from msgspec import Raw

from mastermind_shared.protocol.activity_commands import RetryGuess
from mastermind_shared.protocol.card_commands import RetryKept
from mastermind_shared.protocol.fields import Message
from mastermind_shared.view.prose import Page, Tone


class ViewReply(Message, frozen=True, tag="view"):
    now: float
    view: Raw
    """A `RoomView`, encoded once for everyone who shares it."""


class PageReply(Message, frozen=True, omit_defaults=True, tag="page"):
    page: Page
    retry: RetryGuess | RetryKept | None = None
    """With a review: what its `TryAgain` lines send, once their `turn` is filled in."""


class RemarkReply(Message, frozen=True, tag="remark"):
    text: str
    tone: Tone


class ProgressReply(Message, frozen=True, tag="progress"):
    """How far a command has come, while it waits for boards to be graded."""

    text: str
    done: int
    total: int


class FileReply(Message, frozen=True, omit_defaults=True, tag="file"):
    name: str
    media_type: str
    text: str
    base64: bool = False
    """Whether `text` is the file's bytes in base64."""


class WorksheetReply(Message, frozen=True, tag="worksheet"):
    body: str
    """The file's HTML without its style sheet, which the page's security policy would refuse."""
    file: FileReply
