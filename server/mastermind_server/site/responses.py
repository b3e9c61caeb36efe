"""HTTP responses: a document, as the request would have it, or a sentence of plain text."""

from email.utils import formatdate
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from mastermind_server.site.files import Document

# Neither HSTS nor `upgrade-insecure-requests` is sent: on a LAN there is no https to move to.
_SECURITY_POLICY = (
    "default-src 'self'; script-src {scripts}; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def document_response(
    request: Request, document: Document, status: HTTPStatus = HTTPStatus.OK
) -> Response:
    """The document, gzipped if that is welcome, or 304 if the browser has it already."""
    headers = _usual_headers(document.script_hashes)
    headers["ETag"] = document.etag
    headers["Vary"] = "Accept-Encoding, Accept-Language"
    if status is HTTPStatus.OK and _is_cached(request, document):
        return Response(HTTPStatus.NOT_MODIFIED.value, HTTPStatus.NOT_MODIFIED.phrase, headers)
    body = document.body
    if _accepts_gzip(request):
        body = document.gzipped
        headers["Content-Encoding"] = "gzip"
    return _with_body(status, headers, body, document.content_type)


def text_response(status: HTTPStatus, sentence: str) -> Response:
    return body_response(status, f"{sentence}\n".encode(), "text/plain; charset=utf-8")


def body_response(status: HTTPStatus, body: bytes, content_type: str) -> Response:
    return _with_body(status, _usual_headers(), body, content_type)


def _usual_headers(script_hashes: tuple[str, ...] = ()) -> Headers:
    headers = Headers()
    scripts = " ".join(("'self'", *script_hashes))
    headers["Content-Security-Policy"] = _SECURITY_POLICY.format(scripts=scripts)
    headers["Referrer-Policy"] = "same-origin"
    headers["X-Content-Type-Options"] = "nosniff"
    headers["Date"] = formatdate(usegmt=True)
    headers["Connection"] = "close"
    headers["Cache-Control"] = "no-cache"  # Keep it, but ask each time: the server may be upgraded.
    return headers


def _with_body(status: HTTPStatus, headers: Headers, body: bytes, content_type: str) -> Response:
    headers["Content-Type"] = content_type
    headers["Content-Length"] = str(len(body))
    return Response(status.value, status.phrase, headers, body)


def _is_cached(request: Request, document: Document) -> bool:
    held = _listed(request, "If-None-Match")
    return "*" in held or document.etag in held


def _accepts_gzip(request: Request) -> bool:
    for item in _listed(request, "Accept-Encoding"):
        encoding, _, weight = item.lower().partition(";q=")
        if encoding == "gzip":
            is_declined = weight != "" and weight.strip("0.") == ""
            return not is_declined
    return False


def _listed(request: Request, header: str) -> list[str]:
    """The items of a header that is a list, without spaces."""
    return ",".join(request.headers.get_all(header)).replace(" ", "").split(",")
