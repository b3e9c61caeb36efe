"""Playing a challenge from its link. The server runs each task, so the code never comes here."""

from contextlib import suppress
from functools import partial

from mastermind_client.network.address import Address
from mastermind_client.network.card_requests import reply_to
from mastermind_client.network.challenge import RemoteChallenge
from mastermind_client.network.handshake import server_id
from mastermind_client.saved.cards import SavedCards
from mastermind_client.terminal.flows.activity import prompt_for, tell_replies
from mastermind_client.terminal.flows.questions import choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import UseAction
from mastermind_client.terminal.ui.prompts import waiting
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.activities.activity import ActivityQuestion
from mastermind_shared.errors import ConnectionFailed, Refusal
from mastermind_shared.game.rules import Rules
from mastermind_shared.protocol.activity_commands import Act
from mastermind_shared.protocol.card_commands import NewCard
from mastermind_shared.protocol.link import Dialer
from mastermind_shared.view.challenges.model import ChallengeReply, TaskLine, TaskResults
from mastermind_shared.view.kept.model import CardReply
from mastermind_shared.view.prose import Page, PageLine, Remark
from mastermind_shared.view.room.pages import row_lines

_WORTH_ANOTHER_TRY = ("bad_input", "coach_busy", "storage_failed")
_DONE = MenuItem("Done")


async def play_challenge(
    ui: Frontend, address: Address, dial: Dialer, name: str, cards: SavedCards
) -> None:
    assert address.challenge is not None
    ui.show(MenuScene(), waiting(f"Connecting to {address.server}..."))
    challenge, shown = await _enter(dial, address.challenge, name, cards)
    while True:
        to_play = [task for task in shown.tasks if task.button and not task.is_finished]
        if not to_play:
            break
        ui.notify(Remark(" ".join([shown.invitation, *(note.text for note in shown.notes)])))
        await _play_task(ui, challenge, to_play[0].number)
        shown = await challenge.show()
    await _look_at_results(ui, challenge, shown, address)


async def _enter(
    dial: Dialer, id: str, name: str, cards: SavedCards
) -> tuple[RemoteChallenge, ChallengeReply]:
    """With whichever of this name's cards is in it already: a second window is no second try."""
    link = await dial()
    try:
        server = await server_id(link)
        own = cards.all_for(server) or [(await reply_to(link, NewCard(), CardReply)).card]
    finally:
        await link.close()
    for card in own:
        challenge = RemoteChallenge(dial, server, card, id)
        with suppress(Refusal):  # Joining is refused for the same reason, and says so.
            shown = await challenge.show()
            if shown.part != "visitor":
                return challenge, shown
    challenge = RemoteChallenge(dial, server, own[0], id)
    shown = await challenge.join(name)
    cards.keep(server, challenge.card, playing=False)
    return challenge, shown


async def _play_task(ui: Frontend, challenge: RemoteChallenge, task: int) -> None:
    shown = await challenge.open(task)
    while True:
        view = shown.own_view
        board, question = view.board, view.question
        if board is None or question is None:
            return
        prompt = prompt_for(question, partial(_read, question, board.rules), board.rules)
        ui.show(board, prompt)  # Line mode needs no pause, and so `ask` alone would print nothing.
        answer = await ui.ask(board, prompt)
        if isinstance(answer, UseAction):
            move = Act(answer.argument, answer.action.word)
        else:
            move = Act(answer)
        try:
            shown = await challenge.act(task, shown, move)
        except ConnectionFailed as problem:
            ui.warn(f"{problem} Your board is kept, so enter that again.", keep=move.text)
        except Refusal as refusal:
            if refusal.code not in _WORTH_ANOTHER_TRY:
                raise
            ui.warn(refusal, keep=move.text)
        else:
            await tell_replies(ui, shown.replies, answer, question)


def _read(question: ActivityQuestion, rules: Rules, text: str) -> str:
    """A slip of the finger is caught here, where it can be corrected."""
    return rules.parse(text) if question.kind == "code" else ""


async def _look_at_results(
    ui: Frontend, challenge: RemoteChallenge, shown: ChallengeReply, address: Address
) -> None:
    """The tables stay in the terminal, and the boards are a choice away."""
    seen = [(task, await _results(challenge, task)) for task in shown.tasks]
    tables = [line for task, results in seen for line in _table(task, results)]
    text = [*tables, *(note.text for note in shown.notes)]
    if shown.can_send_back:
        front_page = address._replace(challenge=None).web_address
        text.append(f"To send one back, open {front_page}challenge in a browser.")
    ui.print_for_good("", shown.title, *text)
    pages = [_boards(results) for _, results in seen if results and results.round.boards]
    choices = [_DONE, *(MenuItem("See the boards", page.title) for page in pages)]
    while chosen := await choose(ui, MenuScene(shown.title, choices, text), unattended=0):
        ui.open_page(pages[chosen - 1])


async def _results(challenge: RemoteChallenge, task: TaskLine) -> TaskResults | None:
    return (await challenge.show(task.number)).results if task.has_results else None


def _table(task: TaskLine, results: TaskResults | None) -> list[str]:
    if results is None:
        return [task.title, f"  {task.status}"]
    rows = results.standings.rows
    return [task.title, *(f"{row.place:3}. {row.name}: {' '.join(row.figures)}" for row in rows)]


def _boards(results: TaskResults) -> Page:
    round = results.round
    lines: list[PageLine] = [f"The code is {round.code}."]
    for board in round.boards:
        lines += ["", Remark(f"{board.name}: {board.status}", "strong")]
        lines += row_lines(board.rows, round.rules.pegs)
    return Page(round.title, lines)
