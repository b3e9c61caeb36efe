"""Seat tokens and room passwords. Only their hashes are kept."""

import hashlib
import hmac
import secrets
import unicodedata


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    """A token is random, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def hash_password(password: str, salt: str = "") -> str:
    """A salted, deliberately slow hash. Call it off the event loop."""
    salt = salt or secrets.token_hex(16)
    typed = unicodedata.normalize("NFC", password).encode()
    return f"{salt}${hashlib.scrypt(typed, salt=salt.encode(), n=2**14, r=8, p=1).hex()}"


def password_matches(password: str, stored: str) -> bool:
    return hmac.compare_digest(hash_password(password, stored.partition("$")[0]), stored)
