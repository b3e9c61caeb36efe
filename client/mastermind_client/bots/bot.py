"""A bot, from a file or built in, behind one way of asking for its guess."""

import asyncio
import json
import os
import sys
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Protocol

import msgspec
from msgspec.structs import replace

from mastermind_client.bots.solver_watch import SIGN_VARIABLE
from mastermind_client.bots.worker import LABEL_VARIABLE, BotTurn
from mastermind_client.network.wallet import CARD_VARIABLE
from mastermind_shared.errors import InvalidCode, InvalidInput, MastermindError
from mastermind_shared.game.game import Game
from mastermind_shared.game.scoring import Code, History
from mastermind_shared.language import tr
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import Row, RuleSheet
from mastermind_shared.settings import guess_variants_in_words
from mastermind_shared.solver import STRATEGY_NAMES, suggest
from mastermind_shared.text import printable, quoted

# With -P, a file in the current folder cannot stand in for one of Python's modules.
_KEEPER = (sys.executable, "-P", "-m", "mastermind_client.bots.keeper")
_WORKER = (sys.executable, "-P", "-m", "mastermind_client.bots.worker")
_LOADING_TIME = 10.0
_STOPPING_TIME = 5.0
_TRIES_PER_POSITION = 3
"""How often in a row a position may end the process. To wait out every hang could take hours."""


class Bot(Protocol):
    async def __call__(self, game: Game, history: History, *, occasion: str = "") -> Code:
        """The next guess, which the game allows, or `BotFault`.

        With a seed, a file's random choices depend on `occasion`, and not on the games before it.
        """


class BotFault(MastermindError):
    """The bot raised, hung or played an illegal code. The message reads on from the bot's name."""

    def __init__(self, message: str, traceback: str | None = None) -> None:
        super().__init__(message)
        self.traceback = traceback


class NotPlayed(BotFault):
    """The bot was not asked: it cannot be loaded, or this position keeps ending its process."""


class ProcessLost(BotFault):
    """The bot has just hung or crashed, so its process has to be started again."""


class BotWatch(NamedTuple):
    """How a bot's file is observed."""

    name: str | None = None
    """It goes before each line that the bot prints."""
    solver_sign: Path | None = None
    """A file that is created if the bot calls the game's own solver."""
    traces_hangs: bool = False
    """Whether the bot prints where it is when it times out or crashes."""
    silent: bool = False
    """Whether all that it prints is dropped."""


_UNWATCHED = BotWatch()


def require_bot(source: str) -> None:
    """Raise `InvalidInput` unless `source` is a strategy's name or a file's path."""
    if source not in STRATEGY_NAMES and not Path(source).is_file():
        raise InvalidInput(
            tr(
                "{text} is neither a file nor a strategy ({strategies}).",
                text=quoted(source, 80),
                strategies=", ".join(STRATEGY_NAMES),
            )
        )


@asynccontextmanager
async def running_bot(
    source: str,
    timeout: float,
    seed: str | None = None,
    must_load: bool = False,
    watch: BotWatch = _UNWATCHED,
) -> AsyncIterator[Bot]:
    """A bot for the length of a `with` block. `source` is a strategy's name or a file's path.

    `timeout` limits a file's guess, in seconds, and `seed` fixes the bot's random choices.
    With `must_load`, a file that cannot be loaded is an error at once, and not a lost game.
    """

    async def built_in(game: Game, history: History, *, occasion: str = "") -> Code:
        chance = seed or occasion or None  # So that a contest with no seed repeats itself too.
        return await asyncio.to_thread(suggest, game, history, source, seed=chance)

    if source in STRATEGY_NAMES:
        yield built_in
        return
    if must_load:
        require_bot(source)
    bot = _FileBot(Path(source).absolute(), timeout, seed, watch)
    try:
        if must_load:
            await bot.start()
        yield bot.guess
    except BotFault as fault:
        raise InvalidInput(f"{source} {fault}") from None
    finally:
        await bot.stop()


class _FileBot:
    """Runs a bot's file in a process of `worker.py`, and starts another if it hangs or dies."""

    def __init__(self, path: Path, timeout: float, seed: str | None, watch: BotWatch) -> None:
        self._watch = watch
        self._path = path
        self._seed = seed
        self._timeout = timeout
        self._process: asyncio.subprocess.Process | None = None
        self._fatal_faults: dict[bytes, list[BotFault]] = {}
        """For each position, the faults with which it has ended the process in a row."""

    async def guess(self, game: Game, history: History, *, occasion: str = "") -> Code:
        rows = [Row.of(code, clue) for code, clue in history]
        turn = BotTurn(
            RuleSheet.of(game.rules),
            rows,
            game.hard,
            seed=self._chance(occasion) if occasion and not history else None,
            trace_after=self._timeout if self._watch.traces_hangs else None,
        )
        answer = await self._ask_unless_hopeless(turn)
        if "fault" in answer:
            raise BotFault(answer["fault"], answer.get("traceback"))
        played = answer.get("guess", "")
        try:
            code = game.rules.parse(played)
        except InvalidCode as error:
            raise BotFault(f"played the illegal code {quoted(played)}: {error}") from None
        forbidding = game.forbidding_row(code, history)
        if forbidding is not None:
            broken = guess_variants_in_words(game)
            raise BotFault(f"broke {broken}: it ignored the clue of guess {forbidding.number}")
        return code

    async def start(self) -> None:
        """Start the process, unless it is running, and wait until it has loaded the file."""
        if self._process is not None:
            return
        self._process = await self._new_process()
        first_answer = await self._ask(request=b"", timeout=max(self._timeout, _LOADING_TIME))
        if "fault" in first_answer:
            await self.stop()
            raise NotPlayed(
                f"could not be loaded: {first_answer['fault']}", first_answer.get("traceback")
            )

    async def stop(self) -> None:
        """End the process, and every process that the bot has started."""
        process = self._process
        self._process = None
        if process is None:
            return
        assert process.stdin is not None
        process.stdin.close()  # This tells the keeper to end the tree.
        with suppress(TimeoutError):
            await asyncio.wait_for(process.communicate(), _STOPPING_TIME)

    async def _new_process(self) -> asyncio.subprocess.Process:
        command = [*_KEEPER, *_WORKER, str(self._path)]
        environment = {**os.environ, "PYTHONIOENCODING": "utf-8:backslashreplace"}
        environment.pop(CARD_VARIABLE, None)  # The bot may be someone else's.
        if self._watch.name is not None:
            environment[LABEL_VARIABLE] = f"[{printable(self._watch.name)}] "
        if self._watch.solver_sign is not None:
            environment[SIGN_VARIABLE] = str(self._watch.solver_sign)
        number = self._chance("loading")
        if number is not None:
            command.append(str(number))
            environment["PYTHONHASHSEED"] = str(number)  # It decides the order of sets.
        return await asyncio.create_subprocess_exec(
            *command,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL if self._watch.silent else None,
            env=environment,
            start_new_session=True,  # The keeper must outlive a signal to this process's group.
        )

    def _chance(self, occasion: str) -> int | None:
        if self._seed is None:
            return None
        return zlib.crc32(f"{self._seed} {occasion}".encode())

    async def _ask_unless_hopeless(self, turn: BotTurn) -> dict[str, str]:
        position = encode(replace(turn, seed=None))
        earlier_faults = self._fatal_faults.get(position, [])
        if len(earlier_faults) >= _TRIES_PER_POSITION:
            raise NotPlayed(str(earlier_faults[-1]), earlier_faults[-1].traceback)
        try:
            await self.start()
            answer = await self._ask(encode(turn) + b"\n", self._timeout)
        except BotFault as fault:
            self._fatal_faults[position] = [*earlier_faults, fault]
            raise
        self._fatal_faults.pop(position, None)
        return answer

    async def _ask(self, request: bytes, timeout: float) -> dict[str, str]:
        """Write a request and read the next answer. If none comes, end the process."""
        assert self._process and self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(request)
            line = await asyncio.wait_for(self._process.stdout.readline(), timeout)
            answer = msgspec.convert(json.loads(line), dict[str, str])
        except TimeoutError:
            await self.stop()
            raise ProcessLost(f"timed out after {timeout:g} s") from None
        except (OSError, ValueError):
            await self.stop()
            raise ProcessLost("crashed") from None
        return answer
