"""All that a card keeps: whether there is anything, the files that are not games, and its end."""

from collections.abc import AsyncIterator
from contextlib import suppress

from mastermind_server.people.activities.kept import kept_activity
from mastermind_server.people.caller import Caller
from mastermind_server.people.challenges.book import ChallengeBook
from mastermind_server.people.challenges.showing import challenge_view
from mastermind_server.people.challenges.stored import JOINED, SENT
from mastermind_server.people.choices import RECORD_NAMES, language_of, peg_style_of
from mastermind_server.people.clubs.access import clubs_of
from mastermind_server.people.clubs.showing import term_of
from mastermind_server.people.formats import GAME, MATCH, UnreadableRecord
from mastermind_server.people.kept_value import PROGRESS
from mastermind_shared.activities.lessons.course import Course
from mastermind_shared.activities.training import Training
from mastermind_shared.clubs.pages.progress import own_record_page
from mastermind_shared.errors import Refusal
from mastermind_shared.language import tr


async def has_results(caller: Caller) -> bool:
    """A choice of colors or of language alone is not worth a reminder to save the card."""
    records, person = caller.records, caller.person
    progress = await records.headings(person, PROGRESS)
    if not progress:
        return await records.knows(person)
    if any(each.key not in RECORD_NAMES.values() for each in progress):
        return True
    return any([await records.headings(person, kind) for kind in (GAME, MATCH, SENT, JOINED)])


async def delete_everything(caller: Caller) -> None:
    """What a club keeps of a member is the club's, and stays."""
    if any(club.as_leader(caller.person) for club in await clubs_of(caller.records, caller.holder)):
        raise Refusal(
            "leads_a_club",
            tr(
                "Nothing was deleted, because you lead a club. First leave it or delete it, "
                "on its page for members."
            ),
        )
    await ChallengeBook(caller).delete_all()
    await caller.records.forget(caller.person)


async def other_files(caller: Caller) -> AsyncIterator[tuple[str, object]]:
    """The name and the content of each, for "Download everything".

    An activity's state may hold a code that is still to be found, so none is a plain copy of one.
    """
    peg_style = await peg_style_of(caller)
    if peg_style is not None:
        yield "colors-and-shapes.json", peg_style
    language = await language_of(caller)
    if language is not None:
        yield "language.json", {"language": language}
    course, training = [await _activity(caller, name) for name in ("learn", "train")]
    if isinstance(course, Course):
        yield "lessons.json", course.place_to_keep._asdict()
    if isinstance(training, Training):
        yield "training.json", {"version": 1, "progress": training.progress}
    for _, challenge in await ChallengeBook(caller).own():
        for task in range(1, len(challenge.tasks) + 1):
            view = await challenge_view(caller, challenge, task)
            seen = {"title": view.title, "task": view.tasks[task - 1], "results": view.results}
            yield f"challenges/{challenge.id}-{task}.json", seen
    for club in await clubs_of(caller.records, caller.holder):
        if member := club.as_member(caller.person):
            term, homework = await term_of(caller, club)
            yield "club.json", own_record_page(term, member, homework, caller.today).sections


async def _activity(caller: Caller, name: str) -> object:
    with suppress(UnreadableRecord):  # It must not keep the rest from being downloaded.
        return await kept_activity(caller, name)
    return None
