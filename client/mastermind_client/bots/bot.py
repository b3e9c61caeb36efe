"""A bot, from a file or built in, behind one way of asking for its guess."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from mastermind_shared.errors import InvalidCode, InvalidInput, MastermindError
from mastermind_shared.game.rules import Rules
from mastermind_shared.game.scoring import Code, History
from mastermind_shared.protocol.codec import encode
from mastermind_shared.protocol.fields import RuleSheet
from mastermind_shared.solver import STRATEGY_NAMES, suggest
from mastermind_shared.text import quoted

Bot: TypeAlias = Callable[[Rules, History], Awaitable[Code]]

_LOADING_TIME = 10.0
_HANGS_BELIEVED = 3


class BotFault(MastermindError):
    """The bot raised, hung or played an illegal code. The message follows the bot's name."""


@asynccontextmanager
async def running_bot(
    source: str, timeout: float, seed: str | None = None, must_load: bool = False
) -> AsyncIterator[Bot]:
    """`source` is a strategy's name or a file's path."""

    async def built_in(rules: Rules, history: History) -> Code:
        return await asyncio.to_thread(suggest, rules, history, source, seed=seed)

    if source in STRATEGY_NAMES:
        yield built_in
        return
    if not Path(source).is_file():
        raise InvalidInput(
            f"{quoted(source, 80)} is neither a file nor a strategy ({', '.join(STRATEGY_NAMES)})."
        )
    bot = _FileBot(Path(source).absolute(), timeout)
    try:
        if must_load:
            await bot.start()
        yield bot.guess
    except BotFault as fault:
        raise InvalidInput(f"{source} {fault}") from None
    finally:
        await bot.stop()


class _FileBot:
    def __init__(self, path: Path, timeout: float) -> None:
        self._path = path
        self._timeout = timeout
        self._process: asyncio.subprocess.Process | None = None
        self._fatal: dict[bytes, list[BotFault]] = {}
        """The positions that keep ending the process. Waiting for each again could take hours."""

    async def guess(self, rules: Rules, history: History) -> Code:
        request = encode({"rules": RuleSheet.of(rules), "history": history}) + b"\n"
        if len(self._fatal.get(request, ())) >= _HANGS_BELIEVED:
            raise self._fatal[request][-1].with_traceback(None)
        try:
            await self.start()
            answer = await self._exchange(request, self._timeout)
        except BotFault as fault:
            self._fatal.setdefault(request, []).append(fault)
            raise
        self._fatal.pop(request, None)
        if "fault" in answer:
            raise BotFault(answer["fault"])
        try:
            return rules.parse(answer["guess"])
        except InvalidCode as error:
            raise BotFault(f"played the illegal code {quoted(answer['guess'])}: {error}") from None

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def start(self) -> None:
        if self._process:
            return
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "mastermind_client.bots.worker", self._path),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )
        if fault := (await self._exchange(b"", max(self._timeout, _LOADING_TIME))).get("fault"):
            await self.stop()
            raise BotFault(f"could not be loaded: {fault}")

    async def _exchange(self, request: bytes, timeout: float) -> dict[str, str]:
        assert self._process and self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(request)
            line = await asyncio.wait_for(self._process.stdout.readline(), timeout)
            answer: dict[str, str] = json.loads(line)
        except (OSError, ValueError) as error:
            await self.stop()
            hung = isinstance(error, TimeoutError)
            cause = f"timed out after {timeout:g} s" if hung else "crashed"
            raise BotFault(cause) from None
        return answer
