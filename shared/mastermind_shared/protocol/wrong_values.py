"""Saying in plain words why some JSON does not fit a type: which field, its value and its limits.

The decoder's own complaints are for programmers, and leave the value out. So once it has failed,
and only then, the parts are tried one by one to find the first that does not fit.
"""

import json
from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect

from mastermind_shared.errors import MastermindError
from mastermind_shared.language import Phrase, Words, number, tr, trc, trn
from mastermind_shared.text import quoted
from mastermind_shared.wording import any_of

_LONGEST_VALUE = 30
_LONGEST_PATH = 80
_NEVER_QUOTED = ("code", "password", "token", "former_token")
_MISSING = object()
_LIST = Phrase("a list")
_OBJECT = Phrase("a JSON object")


class _Part(NamedTuple):
    path: str
    """As in "results[2].score". The whole has an empty one."""
    value: object
    kind: Any

    @property
    def name(self) -> str:
        return (
            quoted(self.path, _LONGEST_PATH)
            if self.path
            else trc("a whole message or file, in place of the name of a field", "it")
        )


def what_is_wrong(text: str | bytes, kind: Any) -> str:
    """Why the text cannot be decoded as this type, in a clause that is short and safe to show."""
    try:
        return _first_wrong_part(_Part("", json.loads(text), kind)) or tr(
            "it is not plain JSON in UTF-8"
        )
    except json.JSONDecodeError as error:
        return tr(
            "it is not valid JSON at line {line}, column {column}",
            line=error.lineno,
            column=error.colno,
        )
    except UnicodeError:
        return tr("it is not text in UTF-8")
    except RecursionError:
        return tr("it is nested too deeply")
    except ValueError:  # Python refuses to read an integer of thousands of digits.
        return tr("it holds a number that is too long")


def _first_wrong_part(part: _Part) -> str | None:
    if part.value is _MISSING:
        return tr("{field} is missing", field=part.name)
    try:
        _decoder(part.kind).decode(json.dumps(part.value))
    except msgspec.DecodeError as error:
        own_check = error.__cause__  # What a `__post_init__` raised.
    else:
        return None
    for inner in _parts_of(part):
        fault = _first_wrong_part(inner)
        if fault is not None:
            return fault
    if isinstance(own_check, MastermindError):
        cause = str(own_check).removesuffix(".")
        return tr("{field} is impossible: {cause}", field=part.name, cause=cause)
    wanted, found = _wanted(inspect.type_info(part.kind)), _shown(part.value)
    if wanted is found:  # Its shape is right, but it holds something like NaN or half an emoji.
        return tr("{field} holds a value that cannot be read", field=part.name)
    if part.path in _NEVER_QUOTED:
        return tr("{field} must be {wanted}", field=part.name, wanted=wanted)
    return tr("{field} must be {wanted}, not {found}", field=part.name, wanted=wanted, found=found)


@cache
def _decoder(kind: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind)


def _parts_of(whole: _Part) -> Iterator[_Part]:
    """The fields of an object or the items of a list, if the type has a place for such a value."""
    path, value = whole.path, whole.value
    is_union = get_origin(whole.kind) in (Union, UnionType)
    for kind in get_args(whole.kind) if is_union else [whole.kind]:
        info = inspect.type_info(kind)
        if isinstance(value, list) and isinstance(info, inspect.CollectionType):
            for index, item in enumerate(value):
                yield _Part(f"{path}[{index}]", item, get_args(kind)[0])
        elif isinstance(value, dict) and isinstance(info, inspect.DictType):
            for key, item in value.items():
                yield _Part(f"{path}[{key}]", item, get_args(kind)[1])
        elif isinstance(value, dict) and isinstance(
            info, inspect.StructType | inspect.DataclassType
        ):
            kinds = get_type_hints(kind, include_extras=True)
            for field in info.fields:
                key = field.encode_name
                if key in value or field.required:
                    inner_path = f"{path}.{key}" if path else key
                    yield _Part(inner_path, value.get(key, _MISSING), kinds[field.name])


def _wanted(info: inspect.Type) -> Words | str:
    match info:
        case inspect.UnionType(types):
            options = [_wanted(kind) for kind in types if not isinstance(kind, inspect.NoneType)]
            return options[0] if len(options) == 1 else any_of(options)
        case inspect.LiteralType(values):
            return any_of(map(_shown, values))
        case inspect.BoolType():
            return any_of(["true", "false"])
        case inspect.IntType():
            return _in_range(Phrase("a whole number"), info.ge, info.le)
        case inspect.FloatType():
            return _in_range(Phrase("a number"), info.ge, info.le)
        case inspect.StrType(pattern=str()):
            return tr("a clue by place, such as xo--")  # No other text has a pattern.
        case inspect.StrType(max_length=int(longest)):
            return trn(
                "text of up to {count} character", "text of up to {count} characters", longest
            )
        case inspect.StrType():
            return trc("what a field must be", "text")
        case inspect.CollectionType() | inspect.TupleType():
            return _LIST
        case _:
            return _OBJECT


def _in_range(kind: Phrase, least: float | None, most: float | None) -> str:
    if least is None:
        return str(kind)
    lowest = number(round(least))
    if most is None:
        return tr("{a_number} of at least {least}", a_number=kind, least=lowest)
    return tr(
        "{a_number} from {least} to {most}", a_number=kind, least=lowest, most=number(round(most))
    )


def _shown(value: object) -> Words | str:
    if isinstance(value, str):
        return quoted(value, _LONGEST_VALUE)
    if isinstance(value, list):
        return _LIST
    if isinstance(value, dict):
        return _OBJECT
    written = json.dumps(value)
    return written if len(written) <= _LONGEST_VALUE else f"{written[:_LONGEST_VALUE]}..."
