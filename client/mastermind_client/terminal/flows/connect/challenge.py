"""Playing a challenge from its link. The server runs each task, so the code never comes here."""

from functools import partial
from urllib.parse import urljoin

from msgspec.structs import replace

from mastermind_client.network.address import Address
from mastermind_client.network.card_requests import reply_to
from mastermind_client.network.challenge import RemoteChallenge
from mastermind_client.network.handshake import server_id
from mastermind_client.saved.cards import SavedCards
from mastermind_client.terminal.flows.activity import prompt_for, tell_replies
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.interrupts import Quit
from mastermind_client.terminal.ui.prompts import Prompt, waiting, yes_or_no_label
from mastermind_client.terminal.ui.scenes import MenuScene
from mastermind_shared.activities.activity import ActivityQuestion
from mastermind_shared.errors import ConnectionFailed, Refusal
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.yes_or_no import read_yes_or_no, short_answers
from mastermind_shared.language import tr, trc
from mastermind_shared.protocol.activity_commands import Act
from mastermind_shared.protocol.card_commands import NewCard
from mastermind_shared.protocol.link import Dialer
from mastermind_shared.view.actions import CARD
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.challenges.model import ChallengeReply, TaskResults
from mastermind_shared.view.kept.model import CardReply
from mastermind_shared.view.prose import Page, PageLine, Remark
from mastermind_shared.view.room.pages import card_page, row_lines
from mastermind_shared.view.rules import composition, rules_view

_WORTH_ANOTHER_TRY = ("bad_input", "coach_busy", "storage_failed")


async def play_challenge(
    ui: Frontend, address: Address, dial: Dialer, name: str, cards: SavedCards
) -> None:
    assert address.challenge is not None
    ui.show(MenuScene(), waiting(tr("Connecting to {server}...", server=address.server)))
    challenge, shown = await _enter(ui, dial, address.challenge, name, cards)
    to_play = [task for task in shown.tasks if task.button and not task.is_finished]
    for task in to_play:
        await _play_task(ui, challenge, task.number, shown.link)
    await _show_results(ui, challenge, await challenge.show(), address)


async def _enter(
    ui: Frontend, dial: Dialer, id: str, name: str, cards: SavedCards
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
        shown = await challenge.show()
        if shown.part != "visitor":
            return challenge, shown
    if not await _wants_to_join(ui, shown, name):
        raise Quit
    challenge = RemoteChallenge(dial, server, own[0], id)
    shown = await challenge.join(name)
    cards.keep(server, challenge.card, playing=False)
    return challenge, shown


async def _wants_to_join(ui: Frontend, shown: ChallengeReply, name: str) -> bool:
    _, no = short_answers()
    advice = tr(
        "Is the name wrong, or did you begin under another? Answer {no}, and give it with --name.",
        no=no,
    )
    text = [shown.invitation, *(note.text for note in shown.notes), advice]
    label = yes_or_no_label(tr("Play as {name}?", name=name))
    prompt = Prompt(read=read_yes_or_no, label=label, default="y", unattended=Answer(True))
    scene = MenuScene(shown.title, text=text)
    ui.show(scene, prompt)
    return await ui.ask(scene, prompt) is True


async def _play_task(ui: Frontend, challenge: RemoteChallenge, task: int, link: str | None) -> None:
    shown = opening = await challenge.open(task)
    while True:
        view = shown.own_view
        board, question = view.board, view.question
        if board is None or question is None:
            return
        if shown is opening:
            board = _told_whole(board)
        question = replace(question, actions=(*question.actions, CARD))
        prompt = prompt_for(question, partial(_read, question, board.rules), board.rules)
        ui.show(board, prompt)  # Line mode needs no pause, and so `ask` alone would print nothing.
        answer = await ui.ask(board, prompt)
        if isinstance(answer, UseAction) and answer.action is CARD:
            ui.open_page(card_page(challenge.card, link))
            continue
        if isinstance(answer, UseAction):
            move = Act(answer.argument, answer.action.word)
        else:
            move = Act(answer)
        try:
            shown = await challenge.act(task, shown, move)
        except ConnectionFailed as problem:
            ui.warn(f"{problem} {tr('Your board is kept, so enter that again.')}", keep=move.text)
        except Refusal as refusal:
            if refusal.code not in _WORTH_ANOTHER_TRY:
                raise
            ui.warn(refusal, keep=move.text)
        else:
            await tell_replies(ui, shown.replies, answer, question)


def _told_whole(board: BoardScene) -> BoardScene:
    """Line mode tells only the latest row, and someone who carries on has seen none."""
    told = rules_view(board.rules)
    introduction = board.introduction or f"{composition(board.rules)} {told.legend}"
    return replace(board, introduction=introduction, rows_discussed=len(board.rows))


def _read(question: ActivityQuestion, rules: Rules, text: str) -> str:
    """A slip of the finger is caught here, where it can be corrected."""
    return rules.parse(text) if question.kind == "code" else ""


async def _show_results(
    ui: Frontend, challenge: RemoteChallenge, shown: ChallengeReply, address: Address
) -> None:
    lines: list[PageLine] = []
    for task in shown.tasks:
        results = (await challenge.show(task.number)).results if task.has_results else None
        told = [task.status] if results is None else _result_lines(results)
        lines += [Remark(task.title, "strong"), *told, ""]
    text = [note.text for note in shown.notes]
    if shown.can_send_back:
        page = urljoin(shown.link or address.web_address, "/challenge")
        text.append(tr("To send one back, open {address} in a browser.", address=page))
    ui.open_page(Page(shown.title, [*lines, *text]))
    label, submit = tr("Press Enter to finish:"), trc("what Enter does", "finish")
    finish = Prompt(read=str, label=label, submit=submit, only_a_pause=True)
    await ui.ask(MenuScene(shown.title, text=text), finish)


def _result_lines(results: TaskResults) -> list[PageLine]:
    """The table, with each board under its player."""
    round = results.round
    lines: list[PageLine] = [tr("The code is {code}.", code=round.code)]
    for row, board in zip(results.standings.rows, round.boards, strict=False):
        player = f"{board.name}. {board.status}."
        if row.place:
            player = tr(
                "Place {place}: {name}. {status}.",
                place=row.place,
                name=board.name,
                status=board.status,
            )
        lines += ["", player]
        lines += row_lines(board.rows, round.rules.pegs)
    return lines
