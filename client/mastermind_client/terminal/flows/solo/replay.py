"""Stepping through a past game or a saved match, with the coach's verdict on each guess."""

from collections.abc import Sequence

from msgspec.structs import replace

from mastermind_client.saved.matches.listing import ListedMatch
from mastermind_client.saved.past_games import ListedGame, PastGame, boards_of, date_and_time
from mastermind_client.terminal.flows.activity import retry_mistake
from mastermind_client.terminal.flows.questions import menu_prompt
from mastermind_client.terminal.flows.review import open_review, work_out_comments
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.labels import labelled
from mastermind_client.terminal.ui.prompts import Prompt, waiting
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.language import tr, trc, trn
from mastermind_shared.shown_names import shown_name
from mastermind_shared.view.actions import BACK, DETAILS, NEXT, PREVIOUS, RETRY, REVIEW
from mastermind_shared.view.board_scene import BoardScene
from mastermind_shared.view.review.page import review_page
from mastermind_shared.view.review.replay import replay_scene
from mastermind_shared.wording import listed

_MATCHES_TOLD = 20


async def replay(
    ui: Frontend,
    items: Sequence[ListedGame | ListedMatch],
    unattended: Sequence[ListedGame | ListedMatch],
    details: bool,
    menu: MenuScene | None = None,
) -> None:
    """Let the player choose among games and matches. With nobody to choose, tell `unattended`.

    With `details`, each guess is told in decimals and not in words.
    """
    if len(items) == 1 and isinstance(items[0], ListedGame):
        await _open(ui, items[0], details)
        return
    if menu is None:
        menu = MenuScene(trc("a title", "Replay"), [_choice(item) for item in items])
    while True:
        prompt: Prompt[int | None] = menu_prompt(menu)
        chosen = await ui.ask(menu, replace(prompt, unattended=Answer(None)))
        if isinstance(chosen, UseAction):
            return
        if chosen is None:
            _list_matches(ui, [item for item in items if isinstance(item, ListedMatch)])
            for item in unattended:
                await _open(ui, item, details)
            return
        menu = menu._replace(selected=chosen)
        await _open(ui, items[chosen], details)


def _list_matches(ui: Frontend, matches: list[ListedMatch]) -> None:
    """A script sees no menu, so it is told what else it could ask for."""
    for match in matches[:_MATCHES_TOLD]:
        ui.print_for_good(labelled(_match_title(match), match.path))
        for number, names in match.rounds.items():
            players = ", ".join(map(shown_name, names))
            ui.print_for_good("  " + tr("Round {number}: {names}", number=number, names=players))
    if len(matches) > _MATCHES_TOLD:
        ui.print_for_good(
            trn(
                "The same folder has {count} older match.",
                "The same folder has {count} older matches.",
                len(matches) - _MATCHES_TOLD,
            )
        )
    if matches:
        ui.print_for_good(
            tr("To replay one board, give its match's file, --round N and --of NAME.")
        )


async def _open(ui: Frontend, item: ListedGame | ListedMatch, details: bool) -> None:
    if isinstance(item, ListedGame):
        await _step_through(ui, item.open(), details)
        return
    boards = boards_of(item)
    choices = [MenuItem(_board_title(game), _outcome(game)) for game in boards]
    await replay(ui, boards, boards[:1], details, MenuScene(_match_title(item), choices))


def _choice(item: ListedGame | ListedMatch) -> MenuItem:
    if isinstance(item, ListedGame):
        return MenuItem(item.title, _outcome(item))
    names = listed(map(shown_name, item.players))
    detail = trn("{count} round: {names}", "{count} rounds: {names}", len(item.rounds), names=names)
    return MenuItem(_match_title(item), detail)


def _board_title(game: ListedGame) -> str:
    return tr("Round {number}, {name}", number=game.round, name=shown_name(game.player))


def _match_title(match: ListedMatch) -> str:
    return tr("Match in {room}, {date}", room=match.room, date=date_and_time(match.ended))


def _outcome(game: ListedGame) -> str:
    if game.solved:
        outcome = trn("solved in {count}", "solved in {count}", game.guesses)
    else:
        outcome = trn("unsolved after {count}", "unsolved after {count}", game.guesses)
    return labelled(outcome, game.rules_title)


async def _step_through(ui: Frontend, game: PastGame, details: bool) -> None:
    introduction = tr("Replay of {game}: {rules}.", game=game.title, rules=game.rules_title)
    ui.show(BoardScene(game.title, game.board.rules, introduction=introduction), waiting())
    comments = await work_out_comments(ui, game.board)
    turn, last_turn = 1, len(game.board.rows)
    while turn <= last_turn:
        prompt = Prompt(
            read=str,
            label=tr("Guess {turn} of {last}:", turn=turn, last=last_turn),
            actions=(PREVIOUS, NEXT, REVIEW, DETAILS, RETRY, BACK),
            submit=trc("what Enter does", "finish")
            if turn == last_turn
            else trc("what Enter does", "next"),
            unattended=Answer(""),
        )
        scene = replay_scene(game.title, game.board, game.code, comments, turn, details=details)
        answer = await ui.ask(scene, prompt)
        action = answer.action if isinstance(answer, UseAction) else NEXT
        if action is NEXT:
            turn += 1
        elif action is PREVIOUS:
            turn = max(turn - 1, 1)
        elif action in (REVIEW, DETAILS):
            page = review_page(trc("a title", "Review"), game.board, comments)
            open_review(ui, action, page, can_retry=True)
        elif isinstance(answer, UseAction) and action is RETRY:
            await retry_mistake(ui, game.board, answer.argument)
        else:
            return
