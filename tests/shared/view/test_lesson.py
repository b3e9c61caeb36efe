"""The class summary, and stepping through a board on every big screen."""

from mastermind_shared.view import actions
from tests.support.classes import a_class, a_party
from tests.support.findings import AtOnce, NeverReady
from tests.support.tables import RuledRoom


def lesson(room=a_class):
    game = room("Bo", "Cy", "Di", "Ed", rounds=2).start()
    game.guess(2, "RRYB", "RGPP", "RWGG")
    game.guess(3, "BBYY", "BBBY", "RWGG")
    game.guess(4, "YYBB", "YYYY").do(4, "resign", round=1)
    return game.guess(5, "RWGG")


def use(game, action):
    (offer,) = (offer for offer in game.view(1).offers if offer.action is action)
    game.send(1, offer.command)


def test_the_owner_alone_gets_a_summary():
    game = lesson()
    summary = game.view(1, findings=AtOnce()).summary
    assert [remark.text for remark in summary.remarks] == [
        "3 of 4 solved it.",
        "In 1 guess: Ed.",
        "In 3 guesses: Bo, Cy.",
        "Not solved: Di.",
        'Most ignored clue: "0 black, 0 white", by 2 players. '
        "Cy got it for BBYY, and still played BBBY as guess 2.",
    ]
    assert [board.name for board in summary.boards] == ["Di", "Bo", "Ed"]
    assert summary.boards[0].reason.startswith("blunder at guess 2, using a color")
    assert [game.view(seat, findings=AtOnce()).summary for seat in (None, 2)] == [None, None]


def test_a_winning_guess_is_not_held_up_as_a_mistake():
    game = RuledRoom("Bo", "Cy", secret="BBYY").start().guess(2, "RRYY", "BBYY").guess(3, "BBYY")
    reasons = [board.reason for board in game.view(1, findings=AtOnce()).summary.boards]
    assert [reason.split()[0] for reason in reasons] == ["solved", "luck"]


def test_a_helped_board_is_not_held_up_as_the_best_reasoning():
    game = RuledRoom("Bo", "Cy", hints=True).start().guess(2, "RRYB").do(2, "hint", round=1)
    game.guess(2, "RWGG").guess(3, "YYBB", "RRYG", "RWGG")
    boards = game.view(1, findings=AtOnce()).summary.boards
    assert [board.name for board in boards if board.reason.startswith("solved")] == ["Cy"]


def test_who_solved_it_does_not_wait_for_the_grades():
    summary = lesson().view(1, findings=NeverReady()).summary
    assert (summary.remarks[0].text, summary.boards) == ("3 of 4 solved it.", ())
    assert summary.pending == "Grading the boards: 0 of 4..."


def test_the_owner_steps_through_a_board_and_the_code_comes_last():
    game = lesson().do(1, "present", seat=3, named=True)
    first = game.view(None, findings=AtOnce()).presentation
    assert (first.title, first.progress) == ("Cy's board, round 1", "guess 1 of 3")
    assert (first.secret, first.facts.sentences) == (None, ("There is no yellow or blue.",))
    assert actions.PREVIOUS not in game.view(1).actions

    use(game, actions.NEXT)
    second = game.view(None, findings=AtOnce()).presentation
    assert (second.rows[-1].code, second.rows[-1].note) == ("BBBY", "blunder")
    assert second.cited_rows == (1,)

    use(game, actions.NEXT)
    assert game.view(None).presentation.secret == "RWGG"
    assert actions.NEXT not in game.view(1).actions
    use(game, actions.BACK)
    assert game.view(None).presentation is None


def test_a_presentation_neither_names_nor_spells_out_the_code_before_the_last_step():
    game = RuledRoom("Bo", secret="WPWG").start().guess(2, "RRYB", "PWGW", "WWPG", "GGGG", "WPWG")
    steps = [
        game.do(1, "present", seat=2, step=step).view(None, findings=AtOnce()).presentation
        for step in range(1, 6)
    ]
    assert ["WPWG" in repr(step) for step in steps] == [False] * 4 + [True]
    assert steps[3].remarks[0].text == "Blunder. Another guess was stronger."
    known = [sum(line.places.count("yes") for line in step.facts.symbols) for step in steps]
    assert max(known[:-1]) < known[-1] == 4


def test_a_presentation_never_covers_a_board_that_is_being_played():
    game = lesson().start().do(1, "present", seat=3, round=1)
    assert [game.view(seat).presentation is None for seat in (None, 1, 2)] == [False, False, True]


def test_a_missed_turn_is_a_step_without_a_grade():
    game = RuledRoom("Bo", clock=30).start()
    game.wait(30)
    game.guess(2, "BBYY", "BBBY", "RWGG").do(1, "present", seat=2, step=3)
    shown = game.view(None, findings=AtOnce()).presentation
    assert (shown.rows[0].note, shown.rows[2].note, shown.cited_rows) == ("", "blunder", (2,))


def test_results_can_still_be_exported_once_a_rematch_has_begun():
    game = lesson(a_party).start().do(1, "end_round", round=2).start()
    (export,) = (o for o in game.view(1, compact=True).offers if o.action is actions.EXPORT)
    assert [option.command.match for option in export.choices] == [1, 1, 1]
    assert actions.EXPORT in game.view(2).actions
    assert actions.EXPORT not in game.view(2, compact=True).actions
