"""The full screen when a name is taken away, and when a line of chat would be an aside."""

from mastermind_shared.protocol.codec import decode_from_server
from mastermind_shared.view import actions
from mastermind_shared.view.room import pages
from tests.support.rooms import eventually
from tests.support.screens import room_view, screen_showing, text_of
from tests.support.tables import RuledRoom


async def test_a_ban_closes_a_page_that_holds_the_name():
    game = RuledRoom("Rude", "Cy")
    async with screen_showing(game.scene(3)) as console:
        console.ui.open_page(pages.players_page(game.view(3)))
        await console.shows("Rude: breaker")
        told = len(game.entries)
        scene = game.do(1, "ban", name="Rude").scene(3)
        console.ui.room_changed(scene, decode_from_server(game.entries[told].seen_by(3)))
        console.ui.show(scene, room_view(scene).prompt)
        await eventually(lambda: "Rude" not in console.text)


def test_the_chat_line_says_who_can_read_an_aside():
    game = RuledRoom("Bo", "Cy").start().guess(2, "RWGG")
    finisher, racer = (text_of(room_view(game.scene(s), borrower=actions.SAY)) for s in (2, 3))
    assert "Only players who know the code can read" in finisher and "can read" not in racer
