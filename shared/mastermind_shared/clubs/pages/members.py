"""A leader's pages for the roster, and the secrets that they show to one person."""

from mastermind_shared.clubs.club import LENT_FOR_HOURS, Club, ClubMember, LeaderInvitation
from mastermind_shared.clubs.names import MOST_MEMBERS
from mastermind_shared.clubs.pages.frame import NO_FIGURE, path_of, plain, tab_page
from mastermind_shared.clubs.replies import (
    AskedField,
    ClubButton,
    ClubPage,
    ClubSection,
    Grid,
    GridCell,
    RosterReply,
    SecretReply,
)
from mastermind_shared.clubs.roster import RosterNames
from mastermind_shared.protocol import club_commands as commands
from mastermind_shared.protocol.cards import IN_A_LINK
from mastermind_shared.protocol.web_address import KEY_IN_A_LINK
from mastermind_shared.room.teams import TEAMS
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.qr import private_qr_rows
from mastermind_shared.wording import counted, listed


def members_page(club: Club, leader: ClubMember) -> ClubPage:
    rows = [
        (
            GridCell(member.label, path_of(club, "members", member.number)),
            GridCell(TEAMS[member.team - 1].name if member.team else NO_FIGURE),
        )
        for member in club.members
    ]
    replace_all = ClubButton(
        "Replace all the cards",
        commands.ReplaceCard(club=club.id, member=0),
        "Make new cards for everyone? All the old ones stop working. The records stay.",
    )
    members = ClubSection(
        title=counted(len(club.members), "member"),
        lines=plain("Open a name to see their record, to rename them, or to replace their card."),
        grid=Grid(("Name", "Team"), tuple(rows)) if rows else None,
        buttons=(print_cards_button(club), replace_all) if rows else (),
    )
    adding = ClubSection(
        title="New members",
        lines=plain(f"A club has up to {MOST_MEMBERS}."),
        new_members=True,
    )
    return tab_page(club, "members", [members, adding, _leaders(club, leader), _the_club(club)])


def print_cards_button(club: Club) -> ClubButton:
    return ClubButton("Print the cards", commands.PrintCards(club=club.id))


def lend_button(club: Club, member: ClubMember, label: str) -> ClubButton:
    return ClubButton(label, commands.LendCard(club=club.id, member=member.number))


def changing_a_member(club: Club, member: ClubMember) -> ClubSection:
    id, number = club.id, member.number
    teams = ("No team", *(team.name for team in TEAMS))
    replacing = (
        f"Make a new card for {member.label}? The old one stops working. Their record stays."
    )
    removing = (
        f"Remove {member.label} from the club? Their homework is deleted, and they leave every "
        "table. This cannot be undone."
    )
    buttons = (
        _rename_button(club, member),
        ClubButton(
            "Choose a team",
            commands.SetTeam(club=id, member=number, team=member.team),
            fields=(AskedField("team", "Team", member.team, choices=teams),),
        ),
        ClubButton("Print the card", commands.PrintCards(club=id, member=number)),
        lend_button(club, member, f"Lend a card for {LENT_FOR_HOURS} hours"),
        ClubButton("Replace a lost card", commands.ReplaceCard(club=id, member=number), replacing),
        ClubButton(
            "Remove from the club",
            commands.RemoveMember(club=id, member=number),
            removing,
            then=path_of(club, "members"),
        ),
    )
    return ClubSection(buttons=buttons)


def _rename_button(club: Club, member: ClubMember) -> ClubButton:
    command = commands.RenameMember(club=club.id, member=member.number, name=member.name)
    return ClubButton("Rename", command, fields=(AskedField("name", "Name", member.name),))


def _leaders(club: Club, viewer: ClubMember) -> ClubSection:
    rows = []
    for leader in club.leaders:
        remove = commands.RemoveMember(club=club.id, member=leader.number)
        name = leader.label
        warning = (
            f"Remove {name} as a leader? Members' cards that they have printed still work, "
            "until you replace them."
        )
        button = ClubButton("Remove", remove, warning)
        if leader == viewer:
            name = f"{leader.label} (you)"
            button = ClubButton("Leave", remove, "Stop leading this club?", then="/")
        changes = (_rename_button(club, leader), button)
        rows.append((GridCell(name), *(GridCell(leader.label, button=each) for each in changes)))
    for each in club.invitations:
        withdraw = ClubButton("Take back", commands.RemoveMember(club=club.id, member=each.number))
        cells = (f"{each.name} (invited)", NO_FIGURE)
        rows.append((*map(GridCell, cells), GridCell(each.name, button=withdraw)))
    invite = ClubButton(
        "Add a leader",
        commands.InviteLeader(club=club.id, name=""),
        fields=(AskedField("name", "Their name", ""),),
    )
    return ClubSection(
        title="Leaders",
        lines=plain("Every leader can see and change everything here."),
        grid=Grid(("Name", "Rename", "Remove"), tuple(rows)),
        buttons=(invite,),
    )


def _the_club(club: Club) -> ClubSection:
    rename = ClubButton(
        "Rename the club",
        commands.RenameClub(club=club.id, name=club.name),
        fields=(AskedField("name", "The club's name", club.name),),
    )
    warning = (
        f"Delete {club.name}, with its members' names, homework and matches? This cannot be "
        "undone. You may want to download its progress first."
    )
    return ClubSection(
        title="The club",
        lines=plain("It is kept for a year after anyone last came to it."),
        notes=(f"In a terminal, name it with --club {club.id}",),
        buttons=(
            rename,
            ClubButton("Delete the club", commands.DeleteClub(club=club.id), warning, then="/"),
        ),
    )


def roster_reply(
    roster: RosterNames, newcomers: list[ClubMember], known_names: list[str]
) -> RosterReply:
    """The `known_names` are on the roster, and in the club already."""
    notes = list(roster.notes)
    if len(newcomers) < len(roster.names):
        notes.append(f"These are in the club already, and are left out: {listed(known_names)}.")
    numbered = [member.label for member in newcomers if member.namesake > 1]
    if numbered:
        notes.append(
            f"A number tells apart those who share a name: {listed(numbered)}. "
            "You can rename them later."
        )
    summary = f"This makes {counted(len(newcomers), 'new member')}."
    if roster.is_in_doubt:
        summary = "More than one column could hold the names. Choose the right one."
    return RosterReply(
        summary=summary,
        names=tuple(member.label for member in newcomers),
        column=roster.column,
        columns=roster.columns,
        is_in_doubt=roster.is_in_doubt,
        has_known_names=bool(known_names),
        notes=tuple(notes),
    )


def lent_card(member: ClubMember, card: str, home_page: str | None) -> SecretReply:
    link = None if home_page is None else f"{home_page}{IN_A_LINK}{card}"
    lines = (
        Remark(f"Show this only to {member.label}.", "strong"),
        Remark('They scan it, or type it under "I have a card", and then play as themselves.'),
        Remark(f"It works for {LENT_FOR_HOURS} hours. Their own card still works too.", "muted"),
    )
    return _secret(f"A card for {member.label}", lines, card, link)


def invitation(
    club: Club, invited: LeaderInvitation, key: str, home_page: str | None
) -> SecretReply:
    page = path_of(club).removeprefix("/")
    link = f"{home_page or '/'}{page}{KEY_IN_A_LINK}{key}"
    lines = (
        Remark(f"Give this link only to {invited.name}.", "strong"),
        Remark("Whoever opens it first becomes a leader of this club, with their own card."),
    )
    return _secret(f"An invitation for {invited.name}", lines, "", link)


def _secret(title: str, lines: tuple[Remark, ...], card: str, link: str | None) -> SecretReply:
    qr = () if link is None else private_qr_rows(link)
    return SecretReply(title=title, lines=lines, card=card, link=link, qr=qr)
