"""Who sits in the room, under which name and in which role."""

from msgspec.structs import replace

from mastermind_server.presence.connections import Attendee
from mastermind_server.referee import naming
from mastermind_server.referee.draft import Draft
from mastermind_server.referee.running import moderation
from mastermind_server.referee.visitors import Visitor
from mastermind_server.storage.entries import Seal
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr
from mastermind_shared.protocol import commands, events
from mastermind_shared.protocol.fields import Role, Seat, is_removed
from mastermind_shared.room import duel
from mastermind_shared.room.names import checked_name, distinct_name
from mastermind_shared.room.permissions import (
    Permission,
    removable_seats,
    require_free_role,
    seats_to_hand_over,
)
from mastermind_shared.room.table import Player
from mastermind_shared.room.turns import latecomers
from mastermind_shared.shown_names import shown_name


def seat_person(
    draft: Draft,
    name: str | None,
    role: Role,
    token_hash: str,
    attendee: Attendee,
    kept_team: int = 0,
) -> Seat:
    """Give a newcomer the next seat. In a match or a led room, nobody comes in as the maker."""
    table = draft.table
    draft.require(None, Permission.TAKE_SEAT)
    if not table.led:
        require_free_role(table, role)
    if role == "maker" and (table.in_match or table.led):
        role = "breaker"
    name = checked_name(name)
    moderation.require_not_banned(draft.state, name, attendee)
    visitor = naming.visitor_for(draft, attendee)
    seat = table.last_seat + 1
    name = naming.player_name(draft, visitor, name, attendee)
    _sit_down(draft, visitor, Player(seat, name, role, kept_team=kept_team), token_hash, attendee)
    return seat


def seat_again(
    draft: Draft, player: Player, name: str | None, token_hash: str, attendee: Attendee
) -> Seat:
    """Give someone who left their old seat, and with it their standing, or the room that they lead.

    They have their old name too, unless a ban has taken it off the table.
    """
    draft.require(None, Permission.RETURN_TO_SEAT)
    visitor = draft.state.vault.visitors[player.who]
    if visitor.person is not None:
        attendee = replace(attendee, person=visitor.person, brought_card=True)
    if player.seat != draft.table.head:
        moderation.require_not_banned(draft.state, visitor.name, attendee)
    if is_removed(player.name):
        asked_for = visitor.name if name is None else checked_name(name)
        player = replace(player, name=naming.player_name(draft, visitor, asked_for, attendee))
    _sit_down(draft, visitor, player, token_hash, attendee)
    return player.seat


def _sit_down(
    draft: Draft, visitor: Visitor, player: Player, token_hash: str, attendee: Attendee
) -> None:
    """What someone has played under another name goes by this one from now on."""
    former_names = draft.table.former_names
    if any(former_names.get(seat, player.name) != player.name for seat in visitor.seats):
        naming.record_name(draft, visitor, player.name, by_owner=False)
    role = duel.role_on_arrival(draft.table, player.seat, player.role)
    joined = events.PlayerJoined(player.seat, player.name, role, who=visitor.who)
    if player.kept_team:
        joined = replace(joined, team=player.kept_team)
    if role == "spectator" and player.role != "spectator":
        joined = replace(joined, sits_out=True)
    seal = Seal(token_hash=token_hash, address=attendee.address, person=attendee.person)
    draft.record(joined, seal=seal)


def attach_card(draft: Draft, seat: Seat, attendee: Attendee) -> None:
    """Give a seat that has no card the one that its player shows, unless that is another's."""
    vault = draft.state.vault
    has_no_card = vault.visitors[draft.table.players[seat].who].person is None
    if has_no_card and attendee.person is not None and vault.visitor(attendee.person) is None:
        seal = Seal(address=attendee.address, person=attendee.person)
        draft.record(events.CardAttached(seat), seal=seal)


def attach_token(draft: Draft, seat: Seat, token_hash: str) -> None:
    """Have a card's token open its seat, which it does not if the seat is older than the card."""
    if draft.state.vault.token_hashes[seat] != token_hash:
        draft.record(events.CardAttached(seat), seal=Seal(token_hash=token_hash))


def add_computer(draft: Draft, seat: Seat, command: commands.AddComputer) -> None:
    table = draft.table
    taken = [player.name for player in table.players.values()]
    if table.in_match:
        taken += table.former_names.values()
    name = distinct_name(f"Computer ({command.level})", taken)
    draft.record(events.PlayerJoined(table.last_seat + 1, name, "breaker", computer=command.level))


def seat_for_duel(draft: Draft) -> None:
    """The owner and the first other person play. Other people watch, and spare computers go."""
    table = draft.table
    playing = [player for player in table.players.values() if player.role != "spectator"]
    playing.sort(key=lambda player: (bool(player.computer), player.seat != table.owner))
    for player in playing[duel.PLACES :]:
        if player.computer:
            draft.record(events.PlayerLeft(player.seat, removed=True))
        else:
            draft.record(events.RoleChanged(player.seat, "spectator", sits_out=True))
    for player in playing[: duel.PLACES]:
        if player.role == "maker":
            draft.record(events.RoleChanged(player.seat, "breaker"))


def seat_after_duels(draft: Draft) -> None:
    """Whoever had to watch plays again."""
    for player in draft.table.players.values():
        if player.sits_out:
            draft.record(events.RoleChanged(player.seat, "breaker"))


def leave(draft: Draft, seat: Seat, command: commands.Leave) -> None:
    draft.record(events.PlayerLeft(seat))


def remove(draft: Draft, seat: Seat, command: commands.Remove) -> None:
    if command.seat == seat:
        raise Refusal("unknown_seat", tr("You cannot remove yourself. To go, leave the room."))
    if command.seat not in draft.table.players:
        raise Refusal("unknown_seat", tr("No other player has seat {seat}.", seat=command.seat))
    if command.seat not in removable_seats(draft.asker(seat)):
        creator = draft.table.name(command.seat)
        raise Refusal(
            "not_owner",
            tr("{creator} opened this room, and has it back on return.", creator=creator),
        )
    draft.record(events.PlayerLeft(command.seat, removed=True))


def hand_seat(draft: Draft, seat: Seat, command: commands.HandSeat) -> None:
    """Move a newcomer into a seat that is away. Their token opens that seat from now on."""
    if draft.state.vault.club is not None:  # One member would play under another's name.
        raise Refusal(
            "unknown_seat",
            tr("In a club's room a seat stays with its member. Let them in from the class list."),
        )
    if command.to not in seats_to_hand_over(draft.asker(seat)).get(command.seat, ()):
        raise Refusal(
            "unknown_seat",
            tr(
                "A seat can be handed only from someone who is away, other than the room's "
                "creator, to someone who is here and joined later."
            ),
        )
    vault = draft.state.vault
    visitor = vault.visitors[draft.table.players[command.to].who]
    seal = replace(naming.seal_of(visitor), token_hash=vault.token_hashes[command.to])
    draft.record(events.SeatHanded(command.seat, command.to), seal=seal)
    draft.record(events.PlayerLeft(command.to))


def deal_in(draft: Draft, seat: Seat, command: commands.DealIn) -> None:
    if command.seat not in latecomers(draft.table):
        name = shown_name(draft.table.name(command.seat))
        raise Refusal(
            "unknown_seat",
            tr("Only a latecomer can be dealt in, and {name} is not one.", name=name),
        )
    draft.record(events.DealtIn(command.seat))


def set_role(draft: Draft, seat: Seat, command: commands.SetRole) -> None:
    if draft.table.role_of(seat) != command.role:
        draft.record(events.RoleChanged(seat, command.role))


def swap(draft: Draft, seat: Seat, command: commands.Swap) -> None:
    """Pass the maker's role to the next breaker round the table."""
    maker = draft.table.maker
    breakers = [player.seat for player in draft.table.breakers]
    next_maker = breakers[0]
    if maker:
        draft.record(events.RoleChanged(maker.seat, "breaker"))
        later = [breaker for breaker in breakers if breaker > maker.seat]
        if later:
            next_maker = later[0]
    draft.record(events.RoleChanged(next_maker, "maker"))
