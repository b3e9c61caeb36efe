"""Labels as a terminal sets them. Punctuation and capitals differ between languages."""

from mastermind_shared.language import tr, trc, trn


def with_colon(label: object) -> str:
    return trc("a label, and the colon after it", "{label}:", label=label)


def labelled(label: object, value: object) -> str:
    return f"{with_colon(label)} {value}"


def as_sentence(words: str) -> str:
    return trc("words that stand as a sentence, with its full stop", "{Words}.", words=words)


def capital(label: str) -> str:
    return label[:1].upper() + label[1:]


def mid_sentence(label: str) -> str:
    """Without its capital, unless that may belong to its word, as in German."""
    sample = trc("a noun inside a sentence, with a capital only if all nouns have one", "board")
    return label if sample[0].isupper() else label[:1].lower() + label[1:]


def marked_as_mine(name: str) -> str:
    return tr("{name} (you)", name=name)


def and_more(count: int) -> str:
    """What ends a list that is shortened."""
    return trn("and {count} more", "and {count} more", count)
