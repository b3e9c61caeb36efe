"""The bagels game in four functions: guess a number of three different digits."""

import secrets

from mastermind import InvalidCode, Rules, score

RULES = Rules.preset("bagels")


def disp() -> None:
    """Greet the player, and explain the clues."""
    print("~~~ Welcome to Mastermind Game ~~~")
    print("Hi gamer, welcome to the Mastermind game")
    name = input("What is your name? ")
    print(f"Hello, {name}, Please follow the given instructions to play the game.")
    print("~~~GAME INSTRUCTION~~~")
    print("I am thinking of a 3-digit number. Try to guess what it is.")
    print("Here are some clues:")
    print("When I say:    That means:")
    print("Yellow         One digit is correct but in the wrong position.")
    print("Green          One digit is correct and in the right position.")
    print("Red            No digit is correct.")


def guessCode() -> str:
    """Think of the number to be guessed. It is a string, so that it can start with 0."""
    return "".join(secrets.SystemRandom().sample(RULES.symbols, RULES.pegs))


def guessFlagColor(secret: str, guess: str) -> str:
    """The clue for a guess, such as "Green Yellow"."""
    return RULES.describe(score(secret, RULES.parse(guess)))


def dispResult(secret: str, won: bool) -> None:
    """Say who won."""
    if won:
        print("You got it!")
    else:
        print(f"The computer wins. The code was {secret}.")


def main() -> None:
    disp()
    secret = guessCode()
    turn = 1
    won = False
    while turn <= RULES.guesses and not won:
        try:
            guess = RULES.parse(input(f"Guess #{turn}: "))
        except InvalidCode as error:
            print(error)
            continue
        print(guessFlagColor(secret, guess))
        won = guess == secret
        turn += 1
    dispResult(secret, won)


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
