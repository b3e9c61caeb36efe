"""The page's files, held in memory. A request names a key of this table, and never a disk path."""

import base64
import gzip
import hashlib
import re
from pathlib import Path
from typing import NamedTuple

from mastermind_shared.language import Language
from mastermind_shared.language.scripts import html_in, script_in

INDEX = "index.html"
JSON_TYPE = "application/json"

# Written out, because Windows can map `.js` to text/plain, which a browser refuses to run.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": JSON_TYPE,
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
_ETAG_DIGITS = 20
_INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)


class Document(NamedTuple):
    """Something to send, in both of its encodings."""

    content_type: str
    body: bytes
    gzipped: bytes
    etag: str
    script_hashes: tuple[str, ...] = ()
    """Of the scripts that are written out in it. The security policy lets no others run there."""

    @classmethod
    def of(cls, body: bytes, content_type: str) -> "Document":
        return cls(content_type, body, gzip.compress(body, mtime=0), _etag(body))


def read_files(folder: Path, language: Language) -> dict[str, Document]:
    """The files of the page's bundle, by name, with their messages in a language.

    The index's ETag covers them all, so a page can tell by it that it is out of date.
    """
    files = {
        path.name: Document.of(_content(path, language), _CONTENT_TYPES[path.suffix])
        for path in sorted(folder.iterdir())
        if path.suffix in _CONTENT_TYPES
    }
    listing = "\n".join(f"{name} {document.etag}" for name, document in files.items())
    files[INDEX] = files[INDEX]._replace(
        etag=_etag(listing.encode()), script_hashes=_script_hashes(files[INDEX].body.decode())
    )
    return files


def _content(path: Path, language: Language) -> bytes:
    """Text has each line ending as a newline, which is how a browser hashes a script too."""
    if path.name == INDEX:
        return html_in(language, path.read_text(encoding="utf-8")).encode()
    if path.suffix == ".js":
        return script_in(language, path.read_text(encoding="utf-8")).encode()
    return path.read_bytes()


def _script_hashes(page: str) -> tuple[str, ...]:
    digests = [hashlib.sha256(script.encode()).digest() for script in _INLINE_SCRIPT.findall(page)]
    return tuple(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


def _etag(content: bytes) -> str:
    """A weak tag, since one serves both encodings."""
    return f'W/"{hashlib.sha256(content).hexdigest()[:_ETAG_DIGITS]}"'
