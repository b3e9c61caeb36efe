"""A room in the made-up language: it shows no English, and stores no translation."""

import msgspec
import pytest

from mastermind_shared.language import speaking
from mastermind_shared.room.permissions import Asker, Permission, refusal_for
from mastermind_shared.view import actions
from mastermind_shared.view.help import help_page
from mastermind_shared.view.room import pages
from tests.support.findings import AtOnce
from tests.support.made_up import english_in, sources
from tests.support.tables import RuledRoom

_ACTIONS = "shared/mastermind_shared/view/actions.py"
_NAMES = ("Ada", "Bo", "Cy", "Di", "mastermind", "join", "watch")
_DATA = {
    *("word", "type", "role", "tone", "kind", "state", "fills", "value", "key", "part", "color"),
    *("colors", "command", "then", "sheet", "settings", "marks", "places", "keys"),
}
"""The fields that a program reads."""


def texts_in(value):
    if isinstance(value, str):
        yield value.replace("{time}", "")
    elif isinstance(value, dict):
        yield from texts_in([each for key, each in value.items() if key not in _DATA])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each)


def all_that_is_shown(room):
    for seat in (*room.table.players, None):
        view = room.view(seat, findings=AtOnce())
        yield from (view, pages.players_page(view), pages.standings_page(view))
        yield pages.room_lines(view)
        if view.summary:
            yield pages.summary_page(view)
        yield [str(refusal_for(Asker(room.table, seat), each) or "") for each in Permission]


def moments_of(room):
    yield room
    yield room.start().do(1, "mute", name="Cy").do(1, "chat", text="...")
    yield room.do(1, "pause")
    room.do(1, "resume")
    for code in ("RRYY", "RWGG"):
        for seat in room.table.round.awaited:
            if not room.table.round.member(seat).computer:
                room.guess(seat, code)
        yield room
    if room.table.live:
        room.do(1, "end_round", round=1)
    yield room.do(1, "present", seat=2, round=1, step=1)
    yield room.do(1, "ban", name="Bo")


@pytest.mark.parametrize(
    ("role", "settings"),
    [
        ("maker", {"clock": 30}),
        ("spectator", {"rounds": 1}),
        ("breaker", {"mode": "coop"}),
        ("spectator", {"mode": "teams", "teams": 2}),
        ("breaker", {"mode": "duel"}),
    ],
)
def test_no_english_is_left_in_a_room(made_up, role, settings):
    with speaking(made_up):
        room = RuledRoom("Bo", "Cy", "Di", role=role, settings=settings)
        if settings.get("mode") != "duel":
            room.do(1, "add_computer", level="easy")
        shown = [list(all_that_is_shown(moment)) for moment in moments_of(room)]
    texts = set(texts_in(msgspec.to_builtins(shown)))
    assert [text for text in texts if english_in(text, _NAMES)] == []
    assert all(entry.public.isascii() for entry in room.entries)


def test_everyone_is_told_of_a_seat_that_is_handed_back():
    room = RuledRoom("Bo", "Cy")
    room.away[2] = 0
    room.do(1, "hand_seat", seat=2, to=3)
    assert room.view(None).announcements[-1].text == "Bo has been handed their seat back."


def test_no_english_is_left_in_the_help_or_an_action(made_up):
    with speaking(made_up):
        page = help_page(RuledRoom().table.rules, actions.ALL, in_company=True)
        texts = list(texts_in(msgspec.to_builtins(page)))
        for action in actions.ALL:
            texts += [str(each) for each in (action.label, action.needs, action.warning) if each]
    assert [text for text in texts if english_in(text, ["rbgp"])] == []


def test_a_view_in_one_language_leaves_nothing_behind_for_another(made_up):
    room = RuledRoom("Bo", "Cy", settings={"clock": 30}).do(1, "configure", hints=True)
    room.start().guess(2, "RRYY", "RWGG")
    english = room.view(1)
    with speaking(made_up):
        assert room.view(1) != english
    assert room.view(1) == english


def test_every_word_that_the_help_of_a_command_names_is_one_that_is_read():
    """The terminal reads them, by entries of its own."""
    typed = [
        places
        for source, places in sources().places.items()
        if _ACTIONS in places
        and (source.context or "").startswith("typed")
        and source.context != "typed command"
        and source.english != "to"
    ]
    assert typed and all(len(places) > 1 for places in typed)
