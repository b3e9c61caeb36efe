"""The league of some kept matches, each given as the JSON of its `MatchSummary`. It is slow."""

from collections.abc import Sequence

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from mastermind_shared.language import tr
from mastermind_shared.matches.league.page import league_page
from mastermind_shared.matches.league.sheet import league_sheet
from mastermind_shared.matches.league.table import League, league_of
from mastermind_shared.matches.league.view import league_view
from mastermind_shared.matches.summary import MatchSummary
from mastermind_shared.protocol.card_commands import ShowLeague
from mastermind_shared.view.kept.model import Button, LeagueReply
from mastermind_shared.view.prose import Remark

_summaries = msgspec.json.Decoder(MatchSummary)


def league_reply(
    summaries: Sequence[Raw], command: ShowLeague, notes: tuple[Remark, ...]
) -> LeagueReply:
    again = replace(command, id=None, card="")
    buttons = (
        Button(tr("Download the table (CSV)"), replace(again, format="csv")),
        Button(tr("Download the table and chart (web page)"), replace(again, format="html")),
    )
    view = Raw(msgspec.json.encode(league_view(_league(summaries, command))))
    return LeagueReply(league=view, notes=notes, buttons=buttons if summaries else ())


def league_file(summaries: Sequence[Raw], command: ShowLeague) -> bytes:
    league = _league(summaries, command)
    if command.format == "csv":
        return league_sheet(league.members)
    return league_page(league).encode()


def _league(summaries: Sequence[Raw], command: ShowLeague) -> League:
    return league_of(map(_summaries.decode, summaries), merge_names=command.same_names)
