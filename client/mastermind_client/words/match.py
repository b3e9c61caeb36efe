"""A match's standings, in words."""

from mastermind_client.scenes import Remark, RoomScene, Tone
from mastermind_client.words.room import guesses, listed
from mastermind_shared.room.standings import standings


def table_lines(scene: RoomScene) -> list[str]:
    ranked = standings(scene.table)
    return [f"{entry.place}. {entry.name}: {guesses(entry.guesses)}" for entry in ranked]


def verdict(scene: RoomScene) -> list[Remark]:
    """Who has won the match, if it has just ended."""
    table = scene.table
    best = [entry for entry in standings(table) if entry.place == 1] if table.match_over else []
    if not best:
        return []
    names, total = listed(entry.name for entry in best), guesses(best[0].guesses)
    tone: Tone = "win" if scene.watching or scene.seat in [e.seat for e in best] else "strong"
    if table.round and table.round.shared:
        return [Remark(f"The match is over. The team took {total}.", tone)]
    return [Remark(f"{names} {'share' if best[1:] else 'wins'} the match, with {total}.", tone)]
