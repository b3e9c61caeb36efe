"""A whole school on one server. Usage: school.py [lesson] [download] [computer] [reviews] [stop]

The server has its usual limits, and every browser comes from one address. Where a quiet figure
could be answered from a cache, it is taken on a fresh server that is asked the very same things.
It needs Linux.
"""

import asyncio
import csv
import itertools
import random
import sys
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from statistics import median

import psutil
from bystander import Bystander, report
from school_classes import CLASSES, PUPILS, Class, Pupil, enrolled_classes
from school_tabs import SchoolServer, Tab, Tally

from mastermind_server.rooms.services import Services
from mastermind_server.transport.sockets import connection_allowance
from mastermind_shared.game.rules import Rules

LARGE_BOARD = {"pegs": 8, "colors": 12, "guesses": 12}
LARGE_ROUNDS = 4
GUESSES_ON_A_LARGE_BOARD = 6
MOST_HINTS = 100
HINTS_PER_ROUND = 4
SECONDS_BETWEEN_HINTS = 0.1

ABANDONED = 400
SLOW_BOARD = {"pegs": 10, "colors": 12, "guesses": 20}
COMPUTERS_BOARD = {"pegs": 6, "colors": 9, "guesses": 20}
COMPUTERS_ROUNDS = 3

SECONDS_BEFORE_THE_STOP = 15.0
TIMED = {
    "advise": "hint",
    "review": "review",
    "act": "homework step",
    "open_homework": "opening a task",
    "guess": "guess",
    "connect": "connecting",
    "join": "joining",
    "list_clubs": "front page",
}


def print_waits(name: str, waits: list[float]) -> None:
    figures = f"median {median(waits) * 1e3:8.1f} ms   slowest {max(waits) * 1e3:8.1f} ms"
    print(f"  {name:16}{figures}   of {len(waits)}")


def print_refusals(tally: Tally) -> None:
    refusals = ", ".join(f"{count} {code}" for code, count in tally.refusals.most_common())
    print(f"  refused: {refusals or 'none'} (target: none)")


def random_code(board: dict[str, int], dice: random.Random) -> str:
    symbols = Rules(board["pegs"], board["colors"]).symbols
    return "".join(dice.choices(symbols, k=board["pegs"]))


async def lesson() -> None:
    with SchoolServer() as server, Bystander(server.url) as bystander:
        classes = await enrolled_classes(server)
        quiet = await bystander.play(5)
        server.tally = Tally()
        cpu, began = server.cpu, time.monotonic()
        lessons = asyncio.gather(*map(Class.have_lesson, classes))
        loaded, (pss, rss) = await asyncio.gather(
            bystander.play_beside(lessons), peak_memory(server, lessons)
        )
        cpu, took = server.cpu - cpu, time.monotonic() - began
        report(f"{CLASSES} classes of {PUPILS} (target: 2x)", quiet, loaded)
        print(f"  peak memory: PSS {pss / 1e6:.0f} MB, sum of RSS {rss / 1e6:.0f} MB (target: 400)")
        print(f"  {len(server.processes)} processes took {cpu:.1f} s of CPU in {took:.0f} s")
        print_refusals(server.tally)
        for type, name in TIMED.items():
            print_waits(name, server.tally.waits[type])


async def peak_memory(server: SchoolServer, load: asyncio.Future[object]) -> tuple[int, int]:
    pss = rss = 0
    while not load.done():
        pss = max(pss, await asyncio.to_thread(lambda: server.proportional_memory))
        rss = max(rss, await asyncio.to_thread(lambda: server.memory))
        await asyncio.sleep(1)
    return pss, rss


async def play_large_match(server: SchoolServer) -> Tab:
    """Returns its owner's browser. The class plays on terminals, so no board is graded yet."""
    dice = random.Random("large")
    async with server.screen() as maker:
        await maker.do("create", name="Ms Ito", rules=LARGE_BOARD, rounds=LARGE_ROUNDS)
        seated = maker.latest("seated")
        pupils = [await server.open_tab() for _ in range(PUPILS)]
        for number, pupil in enumerate(pupils):
            await pupil.do("join", room=seated["room"], name=f"Player {number}")
        for round in range(1, LARGE_ROUNDS + 1):
            await maker.do("start")
            await maker.do("set_code", round=round, code=random_code(LARGE_BOARD, dice))
            for turn, pupil in itertools.product(range(1, GUESSES_ON_A_LARGE_BOARD + 1), pupils):
                await pupil.do("guess", round=round, turn=turn, code=random_code(LARGE_BOARD, dice))
            await maker.do("end_round", round=round)
    owner = await server.open_tab()
    await owner.enter("join", room=seated["room"], token=seated["token"])
    return owner


async def timed_hints(server: SchoolServer) -> AsyncIterator[float]:
    """The first hint after each guess of classic games, which are the same every time."""
    dice, board = random.Random("hints"), {"pegs": 4, "colors": 6}
    maker, breaker = await server.open_tab(), await server.open_tab()
    await maker.do("create", name="Ada", hints=True)
    await breaker.enter("join", room=maker.latest("seated")["room"], name="Bo")
    for round in itertools.count(1):
        secret = random_code(board, dice)
        await maker.do("start")
        await maker.do("set_code", round=round, code=secret)
        for turn in range(1, HINTS_PER_ROUND + 1):
            while (guess := random_code(board, dice)) == secret:
                pass
            await breaker.do("guess", round=round, turn=turn, code=guess)
            await asyncio.sleep(SECONDS_BETWEEN_HINTS)
            yield await breaker.do("advise")
        await maker.do("end_round", round=round)


async def warmed_up_hints(server: SchoolServer) -> AsyncIterator[float]:
    """The first round's are left out, since the server loads its coach for them."""
    hints = timed_hints(server)
    for _ in range(HINTS_PER_ROUND):
        await anext(hints)
    return hints


async def download() -> None:
    with SchoolServer() as server:
        hints, loaded = await warmed_up_hints(server), []
        owner = await play_large_match(server)
        downloading = asyncio.create_task(owner.do("export", format="csv", players=True))
        while not downloading.done() and len(loaded) < MOST_HINTS:
            loaded.append(await anext(hints))
        took = await downloading
        sheet = owner.latest("file")["text"]
    with SchoolServer() as server:
        hints = await warmed_up_hints(server)
        quiet = [await anext(hints) for _ in loaded]
        # A slow hint leaves time for few others, which would make a poor median.
        usual = median(quiet + [await anext(hints) for _ in range(MOST_HINTS - len(quiet))])

    print(f"Hints beside the players' sheet of {LARGE_ROUNDS * PUPILS} large boards")
    print_waits("quiet", quiet)
    print_waits("loaded", loaded)
    print(f"  slowest loaded: {max(loaded) / max(quiet):.1f}x the slowest quiet (target: 10x),")
    print(
        f"    and {max(loaded) / usual:.1f}x the median of {MOST_HINTS} quiet, {usual * 1e3:.1f} ms"
    )
    blanks = sum(not row["accuracy"] for row in csv.DictReader(sheet.splitlines()))
    print(f"  the download took {took:.1f} s, with {blanks} blank accuracies (target: none)")


async def computers_moves(maker: Tab, round: int) -> list[float]:
    """The seconds before each guess of one round, which is the same every time."""
    await maker.do("start")
    code = random_code(COMPUTERS_BOARD, random.Random(round))
    await maker.do("set_code", round=round, code=code)
    times, exact = [time.perf_counter()], 0
    while exact < len(code):
        await maker.next("guess_scored")
        times.append(time.perf_counter())
        exact = maker.latest("guess_scored")["exact"]
    return [later - earlier for earlier, later in itertools.pairwise(times)]


async def abandon_room(server: SchoolServer, dice: random.Random) -> None:
    async with server.screen() as tab:
        await tab.enter("create", name="Cy", rules=SLOW_BOARD)
        await tab.do("add_computer", level="best")
        await tab.do("start")
        await tab.do("set_code", round=1, code=random_code(SLOW_BOARD, dice))


async def computer_beside(abandoned: int) -> tuple[list[float], float]:
    """Its moves, and the share of a core that the server took meanwhile."""
    with SchoolServer() as server:
        maker, dice = await server.open_tab(), random.Random("abandoned")
        await maker.do("create", name="Ada", rules=COMPUTERS_BOARD)  # Views would be paced.
        await maker.do("add_computer", level="best")
        await computers_moves(maker, round=1)  # The server loads its solver.
        for _ in range(abandoned):
            await abandon_room(server, dice)
        moves, cpu = [], server.cpu
        for round in range(2, COMPUTERS_ROUNDS + 1):
            moves += await computers_moves(maker, round)
        return moves, (server.cpu - cpu) / sum(moves)


async def computer() -> None:
    quiet, _ = await computer_beside(0)
    loaded, share = await computer_beside(ABANDONED)
    print(f"A computer's move beside {ABANDONED} abandoned rooms (target: 1.5x)")
    for title, pause in {
        "as a player sees it": 0,
        "less its pause": Services.computer_pause,
    }.items():
        print(f"  {title}: {(median(loaded) - pause) / (median(quiet) - pause):.2f}x")
        print_waits("  quiet", [move - pause for move in quiet])
        print_waits("  loaded", [move - pause for move in loaded])
    print(f"  meanwhile the server took {share:.0%} of a core")


async def reviews() -> None:
    async def play_at_once(each: Class) -> None:
        await each.open_room()
        await each.everyone(each.seat)
        await each.leader.do("start")
        await asyncio.sleep(1)  # For the views of the start.
        for _ in range(6):
            await each.everyone(Pupil.guess)

    with SchoolServer() as server:
        classes = await enrolled_classes(server)
        await asyncio.gather(*map(play_at_once, classes))
        await asyncio.gather(*map(Class.end_round, classes))
        await asyncio.gather(*(each.everyone(Pupil.review) for each in classes))
        print(f"{CLASSES * PUPILS} reviews at once, as the rounds end")
        print_refusals(server.tally)
        print_waits("review", server.tally.waits["review"])


async def stop() -> None:
    with SchoolServer() as server:
        lessons = asyncio.gather(*map(Class.have_lesson, await enrolled_classes(server)))
        await asyncio.sleep(SECONDS_BEFORE_THE_STOP)
        owner = await play_large_match(server)
        downloading = asyncio.create_task(owner.do("export", format="csv", players=True))
        await asyncio.sleep(3)
        assert not (lessons.done() or downloading.done()), (lessons, downloading)

        processes, began = server.processes, time.perf_counter()
        server.child.terminate()
        lessons.cancel()
        downloading.cancel()
        while any(map(is_at_work, processes)) and time.perf_counter() < began + 120:
            await asyncio.sleep(0.01)
        took = time.perf_counter() - began
        await asyncio.gather(lessons, downloading, return_exceptions=True)
        print("SIGTERM in the middle of the lesson, with a download")
        left = sum(map(is_at_work, processes))
        print(f"  {left} of {len(processes)} processes are left after {took:.2f} s (target: 2 s)")


def is_at_work(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


async def main() -> None:
    connection_allowance(4 * CLASSES * PUPILS)
    parts = {part.__name__: part for part in (lesson, download, computer, reviews, stop)}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(f"Choose from {', '.join(parts)}.")
    for name in sys.argv[1:] or parts:
        await parts[name]()


if __name__ == "__main__":
    asyncio.run(main())
