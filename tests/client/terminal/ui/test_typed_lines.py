import pytest

from mastermind import Rules
from mastermind_client.terminal.ui.intents import Answer, UseAction
from mastermind_client.terminal.ui.prompts import Prompt
from mastermind_client.terminal.ui.typed_lines import NotOnOffer, intent_of
from mastermind_shared.game.yes_or_no import is_no, is_yes
from mastermind_shared.language import folded, language_codes, language_for, speaking
from mastermind_shared.view import actions

LARGE = Rules(colors=12)
GUESS = Prompt(read=LARGE.parse, code_rules=LARGE, actions=(actions.LOCK, actions.SAY))


@pytest.mark.parametrize(
    ("line", "intent"),
    [
        ("r w g g", Answer("RWGG", "r w g g")),
        ("lock", Answer("LOCK", "lock")),
        ("/lock", UseAction(actions.LOCK)),
        (" CHAT  hello there ", UseAction(actions.SAY, "hello there")),
        ("?", UseAction(actions.HELP)),
    ],
)
def test_a_line_is_an_action_unless_it_is_also_a_code(line, intent):
    assert intent_of(line, GUESS) == intent


def test_a_command_is_understood_with_or_without_accents_and_in_english(made_up):
    with speaking(made_up):
        for action in (actions.SAY, actions.RESIGN):
            for word in action.typed.own_spellings():
                for typed in (word, folded(word), action.word):
                    assert intent_of(typed, GUESS) == UseAction(action)


def test_a_word_that_fills_the_places_that_are_not_held_is_a_guess():
    rules = Rules(colors=12, pegs=5)
    prompt = Prompt(read=str, code_rules=rules, held="R____", actions=(actions.LOCK,))
    assert intent_of("lock", prompt) == Answer("lock", "lock")


@pytest.mark.parametrize("code", language_codes())
def test_no_command_is_spelled_like_a_yes_or_a_no(code):
    with speaking(language_for(code)):
        words = [word for action in actions.ALL for word in action.typed.spellings()]
        assert not [word for word in words if is_yes(word) or is_no(word)]


def test_a_guess_is_read_once():
    read = []
    intent_of("rwgg", Prompt(read=read.append, code_rules=LARGE))
    assert read == ["rwgg"]


def test_free_text_takes_actions_only_after_a_slash():
    prompt = Prompt(read=str, free_text=True)
    assert intent_of("quit", prompt).value == "quit"
    assert intent_of("/quit", prompt) == UseAction(actions.QUIT)


def test_an_unknown_word_after_a_slash_is_named():
    with pytest.raises(NotOnOffer, match='no command "dance"'):
        intent_of("/dance", GUESS)


@pytest.mark.parametrize("action", [actions.MOVE, actions.ALLOW, actions.SHUFFLE])
def test_a_command_that_a_board_of_letters_can_spell_needs_a_slash(action):
    rules = Rules(symbols="".join(dict.fromkeys(action.word.upper())), pegs=len(action.word))
    prompt = Prompt(read=rules.parse, code_rules=rules, actions=(action,))
    assert intent_of(action.word, prompt).value == action.word.upper()
    assert intent_of(f"/{action.word}", prompt) == UseAction(action)
