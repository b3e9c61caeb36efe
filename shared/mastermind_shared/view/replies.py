"""What a server sends only to a client that asked for views. See docs/programming/views.md."""

from msgspec import Raw

from mastermind_shared.protocol.fields import Message
from mastermind_shared.view.prose import Page, Tone


class ViewReply(Message, frozen=True, tag="view"):
    now: float
    view: Raw
    """A `RoomView`, encoded once for everyone who shares it."""


class PageReply(Message, frozen=True, tag="page"):
    page: Page


class RemarkReply(Message, frozen=True, tag="remark"):
    text: str
    tone: Tone


class FileReply(Message, frozen=True, omit_defaults=True, tag="file"):
    name: str
    media_type: str
    text: str
    base64: bool = False
    """Whether `text` is the file's bytes in base64."""
