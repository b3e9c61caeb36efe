"""What several activities say alike."""

from mastermind_shared.game.scoring import Code
from mastermind_shared.language import tr, trn
from mastermind_shared.view.prose import WIN, Remark


def guess_label(turn: int) -> str:
    return tr("Guess #{turn}:", turn=turn)


def guesses_taken(count: int) -> str:
    return trn("That took {count} guess.", "That took {count} guesses.", count)


def win_after(guesses: int) -> Remark:
    return Remark(f"{WIN} {guesses_taken(guesses)}", "win")


def code_was(code: Code) -> str:
    return tr("The code was {code}.", code=code)


def not_in_hard_mode(reason: str) -> str:
    return f"{tr('In hard mode, a guess must fit every clue.')} {reason}"
