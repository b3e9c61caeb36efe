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
from mastermind_shared.language import tr, trc, trn
from mastermind_shared.protocol import club_commands as commands
from mastermind_shared.protocol.cards import IN_A_LINK
from mastermind_shared.protocol.web_address import KEY_IN_A_LINK
from mastermind_shared.shown_names import TEAMS
from mastermind_shared.view.challenges.words import marked_as_own
from mastermind_shared.view.prose import Remark
from mastermind_shared.view.qr import private_qr_rows
from mastermind_shared.wording import listed


def members_page(club: Club, leader: ClubMember) -> ClubPage:
    rows = [
        (
            GridCell(member.label, path_of(club, "members", member.number)),
            GridCell(str(TEAMS[member.team - 1].title) if member.team else NO_FIGURE),
        )
        for member in club.members
    ]
    replace_all = ClubButton(
        tr("Replace all the cards"),
        commands.ReplaceCard(club=club.id, member=0),
        tr("Make new cards for everyone? All the old ones stop working. The records stay."),
    )
    members = ClubSection(
        title=trn("{count} member", "{count} members", len(club.members)),
        lines=plain(
            tr("Open a name to see their record, to rename them, or to replace their card.")
        ),
        grid=Grid((tr("Name"), tr("Team")), tuple(rows)) if rows else None,
        buttons=(print_cards_button(club), replace_all) if rows else (),
    )
    adding = ClubSection(
        title=tr("New members"),
        lines=plain(tr("A club has up to {most}.", most=MOST_MEMBERS)),
        new_members=True,
    )
    return tab_page(club, "members", [members, adding, _leaders(club, leader), _the_club(club)])


def print_cards_button(club: Club) -> ClubButton:
    return ClubButton(tr("Print the cards"), commands.PrintCards(club=club.id))


def lend_button(club: Club, member: ClubMember, label: str) -> ClubButton:
    return ClubButton(label, commands.LendCard(club=club.id, member=member.number))


def changing_a_member(club: Club, member: ClubMember) -> ClubSection:
    id, number = club.id, member.number
    teams = (tr("No team"), *(str(team.title) for team in TEAMS))
    replacing = tr(
        "Make a new card for {name}? The old one stops working. Their record stays.",
        name=member.label,
    )
    removing = tr(
        "Remove {name} from the club? Their homework is deleted, and they leave every table. "
        "This cannot be undone.",
        name=member.label,
    )
    buttons = (
        _rename_button(club, member),
        ClubButton(
            tr("Choose a team"),
            commands.SetTeam(club=id, member=number, team=member.team),
            fields=(AskedField("team", tr("Team"), member.team, choices=teams),),
        ),
        ClubButton(tr("Print the card"), commands.PrintCards(club=id, member=number)),
        lend_button(club, member, tr("Lend a card for {hours} hours", hours=LENT_FOR_HOURS)),
        ClubButton(
            tr("Replace a lost card"), commands.ReplaceCard(club=id, member=number), replacing
        ),
        ClubButton(
            tr("Remove from the club"),
            commands.RemoveMember(club=id, member=number),
            removing,
            then=path_of(club, "members"),
        ),
    )
    return ClubSection(buttons=buttons)


def _rename_button(club: Club, member: ClubMember) -> ClubButton:
    command = commands.RenameMember(club=club.id, member=member.number, name=member.name)
    return ClubButton(tr("Rename"), command, fields=(AskedField("name", tr("Name"), member.name),))


def _leaders(club: Club, viewer: ClubMember) -> ClubSection:
    removing = trc("a short button: a leader, from a club", "Remove")
    leaving = trc("a short button: stop leading a club", "Leave")
    taking_back = trc("a short button: an invitation", "Take back")
    rows = []
    for leader in club.leaders:
        remove = commands.RemoveMember(club=club.id, member=leader.number)
        name = leader.label
        warning = tr(
            "Remove {name} as a leader? Members' cards that they have printed still work, "
            "until you replace them.",
            name=name,
        )
        button = ClubButton(removing, remove, warning)
        if leader == viewer:
            name = marked_as_own(leader.label)
            button = ClubButton(leaving, remove, tr("Stop leading this club?"), then="/")
        changes = (_rename_button(club, leader), button)
        rows.append((GridCell(name), *(GridCell(leader.label, button=each) for each in changes)))
    for each in club.invitations:
        withdraw = ClubButton(taking_back, commands.RemoveMember(club=club.id, member=each.number))
        cells = (tr("{name} (invited)", name=each.name), NO_FIGURE)
        rows.append((*map(GridCell, cells), GridCell(each.name, button=withdraw)))
    invite = ClubButton(
        tr("Add a leader"),
        commands.InviteLeader(club=club.id, name=""),
        fields=(AskedField("name", tr("Their name"), ""),),
    )
    return ClubSection(
        title=trc("of a club", "Leaders"),
        lines=plain(tr("Every leader can see and change everything here.")),
        grid=Grid((tr("Name"), tr("Rename"), removing), tuple(rows)),
        buttons=(invite,),
    )


def _the_club(club: Club) -> ClubSection:
    rename = ClubButton(
        tr("Rename the club"),
        commands.RenameClub(club=club.id, name=club.name),
        fields=(AskedField("name", tr("The club's name"), club.name),),
    )
    warning = tr(
        "Delete {club}, with its members' names, homework and matches? This cannot be undone. "
        "You may want to download its progress first.",
        club=club.name,
    )
    return ClubSection(
        title=tr("The club"),
        lines=plain(tr("It is kept for a year after anyone last came to it.")),
        notes=(tr("In a terminal, name it with {flag}", flag=f"--club {club.id}"),),
        buttons=(
            rename,
            ClubButton(tr("Delete the club"), commands.DeleteClub(club=club.id), warning, then="/"),
        ),
    )


def roster_reply(
    roster: RosterNames, newcomers: list[ClubMember], known_names: list[str]
) -> RosterReply:
    """The `known_names` are on the roster, and in the club already."""
    notes = list(roster.notes)
    if len(newcomers) < len(roster.names):
        notes.append(
            trn(
                "This one is in the club already, and is left out: {names}.",
                "These are in the club already, and are left out: {names}.",
                len(known_names),
                names=listed(known_names),
            )
        )
    numbered = [member.label for member in newcomers if member.namesake > 1]
    if numbered:
        notes.append(
            tr(
                "A number tells apart those who share a name: {names}. You can rename them later.",
                names=listed(numbered),
            )
        )
    summary = trn(
        "This makes {count} new member.", "This makes {count} new members.", len(newcomers)
    )
    if roster.is_in_doubt:
        summary = tr("More than one column could hold the names. Choose the right one.")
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
    how = tr(
        'They scan it, or type it under "{button}", and then play as themselves.',
        button=tr("I have a card"),
    )
    how_long = tr(
        "It works for {hours} hours. Their own card still works too.", hours=LENT_FOR_HOURS
    )
    lines = (
        Remark(tr("Show this only to {name}.", name=member.label), "strong"),
        Remark(how),
        Remark(how_long, "muted"),
    )
    return _secret(tr("A card for {name}", name=member.label), lines, card, link)


def invitation(
    club: Club, invited: LeaderInvitation, key: str, home_page: str | None
) -> SecretReply:
    page = path_of(club).removeprefix("/")
    link = f"{home_page or '/'}{page}{KEY_IN_A_LINK}{key}"
    lines = (
        Remark(tr("Give this link only to {name}.", name=invited.name), "strong"),
        Remark(tr("Whoever opens it first becomes a leader of this club, with their own card.")),
    )
    return _secret(tr("An invitation for {name}", name=invited.name), lines, "", link)


def _secret(title: str, lines: tuple[Remark, ...], card: str, link: str | None) -> SecretReply:
    qr = () if link is None else private_qr_rows(link)
    return SecretReply(title=title, lines=lines, card=card, link=link, qr=qr)
