"""Whom an owner can ban, mute and rename, and what is left of a name that is taken away."""

import pytest

from mastermind_client.terminal.line.narrator import Narrator
from mastermind_shared.view import actions
from mastermind_shared.view.room.last_result import last_result_page
from mastermind_shared.view.room.viewpoint import Viewpoint
from tests.support.classes import a_class, a_party, choices, offer
from tests.support.findings import AtOnce
from tests.support.tables import RuledRoom, fold


@pytest.mark.parametrize("action", [actions.BAN, actions.BAN_ADDRESS, actions.MUTE, actions.RENAME])
def test_players_leavers_and_watchers_who_spoke_can_be_chosen(action):
    game = RuledRoom("Bo", "Cy").do(3, "leave").do(None, "chat", text="hi")
    assert {"Bo", "Cy", "Watcher"} <= choices(game.view(1), action).keys()


def test_the_lock_is_beside_a_ban_and_an_address_is_a_request_of_its_own():
    game = RuledRoom("Bo", "Cy")
    view = game.view(1)
    assert not choices(view, actions.BAN)["Bo"].address_too
    assert choices(view, actions.BAN_ADDRESS)["Bo"].address_too
    game.send(1, choices(view, actions.BAN)["Bo"]).send(1, offer(view, actions.BAN).extra.command)
    assert game.table.settings.locked and offer(game.view(1), actions.BAN).extra is None
    assert list(choices(game.view(1), actions.BAN)) == ["Cy"]


def test_a_stand_in_is_offered_the_lifting_of_their_own_bans_and_mutes_only():
    game = RuledRoom("Bo", "Cy", "Di", "Ed").do(1, "ban", name="Cy").do(1, "mute", name="Ed")
    game.away[1] = game.now
    game.wait(120)
    assert game.view(2).is_owner
    assert not {actions.UNBAN, actions.UNMUTE} & set(game.view(2).actions)
    game.do(2, "ban", name="Di")
    assert list(choices(game.view(2), actions.UNBAN)) == ["Removed player 2"]


@pytest.mark.parametrize("room", [a_class, a_party])
@pytest.mark.parametrize("command", [{"type": "ban"}, {"type": "rename", "to": "Bo"}])
@pytest.mark.parametrize("moment", range(4))
def test_a_name_that_is_taken_away_is_on_no_screen_or_page(room, command, moment):
    game = room("Foul", "Cy", "Di", rounds=1).do(1, "rename", name="Foul", to="Rude")
    game.do(2, "chat", text="hi").do(1, "mute", name="Rude").start().guess(2, "RWGG")
    steps = [
        lambda: game.do(1, "end_round", round=1),
        lambda: game.do(1, "present", seat=2, named=True),
        lambda: game.start(),
    ]
    for step in steps[:moment]:
        step()
    before = game.view(1).renamed_at
    game.do(1, name="Rude", **command)
    for seat in (None, 1, 3):
        view, table = game.view(seat, findings=AtOnce()), fold(game.entries, seat)
        shown = [view, Narrator(view, False).arrival()]
        if table.last_ended:
            shown.append(last_result_page(Viewpoint(table=table, seat=seat)))
        assert "Rude" not in repr(shown) and "Foul" not in repr(shown)
        assert view.renamed_at > before
