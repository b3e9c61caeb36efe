import json
import logging

import pytest

from mastermind_server.people.cards import Cards
from mastermind_shared.errors import Refusal
from mastermind_shared.protocol.cards import CARD_CHARACTERS, tidy_card

CARDS = Cards(b"one server")


def is_refused(typed, check=CARDS.holder):
    try:
        check(typed)
    except Refusal as refusal:
        return refusal.code == "bad_card"
    return False


def test_the_random_part_of_a_card_has_over_fifty_bits():
    cards = [CARDS.new().card.replace("-", "") for _ in range(1000)]
    choices = 1
    for place in range(12):
        choices *= len({card[place] for card in cards})
    assert choices > 2**50
    assert not set("".join(cards)) & set("0O1IL5SZBGU")


@pytest.mark.parametrize(
    "spell",
    [
        str.lower,
        lambda card: card.replace("-", ""),
        lambda card: f" {card.replace('-', '  ')}\n",
        lambda card: card.replace("-", "\u2013\u200b"),
        lambda card: "".join(chr(ord(char) + 0xFEE0) for char in card),
        lambda card: f"http://10.0.0.9:7326/KQTZ#card={card.replace('-', '%20')}",
    ],
)
def test_a_card_is_the_same_person_however_it_is_typed(spell):
    new = CARDS.new()
    assert CARDS.holder(spell(new.card))[:2] == (new.card, new.person)


def test_every_wrong_missing_or_swapped_character_is_noticed():
    card = CARDS.new().card.replace("-", "")
    slips = {""}
    for place in range(len(card)):
        slips |= {card[:place] + other + card[place + 1 :] for other in [*CARD_CHARACTERS, "O", ""]}
        for later in range(place + 1, len(card)):
            swapped = list(card)
            swapped[place], swapped[later] = card[later], card[place]
            slips.add("".join(swapped))
    assert all(is_refused(slip, tidy_card) for slip in slips - {card})


def test_a_card_and_its_person_stay_as_they_are_stored():
    holder = CARDS.holder("7KNJ-29M7-963J-XN3T")
    assert holder.person == "229c358d23c908ac.fe887a88025502897f18d6a33c234155"
    assert is_refused(holder.card, Cards(b"another server").holder)


async def test_a_mistyped_card_is_never_taken_for_a_new_person(stage):
    ada = await stage.create()
    slip = ("C" if ada.card[0] != "C" else "D") + ada.card[1:]
    wire = await stage.connect()
    assert await wire.attempt("create", name="Bo", card=slip) == "bad_card"
    assert await wire.attempt("join", room=ada.room, name="Bo", card=slip) == "bad_card"
    assert await wire.attempt("join", room=ada.room, role="spectator", card="") == "bad_card"
    assert len(await ada.events("player_joined")) == 1


async def test_a_card_gets_its_seat_back_with_no_name_or_password(stage):
    ada = await stage.create(password="owl")
    bo = await stage.join(ada, password="owl")
    await ada.do("configure", locked=True)
    await stage.restart()
    first = await stage.join(ada, None, card=bo.card.lower())
    second = await stage.join(ada, "Somebody else", card=bo.card)
    assert (await first.next("error"))["code"] == "replaced"
    for field in ("seat", "token", "card"):
        assert second.seated[field] == bo.seated[field]
    by_token = await stage.resume(bo)
    assert "card" not in by_token.seated
    assert len(await by_token.events("player_joined")) == 2


async def test_to_watch_with_a_card_takes_nobodys_seat_and_shows_no_more(stage):
    ada, bo, _ = await stage.race("Bo", "Cy")
    window = await stage.watch(ada, card=ada.card)
    await bo.guess(1, "RRYY")
    assert (await window.last("guess_scored"))["code"] is None
    assert (await ada.last("guess_scored"))["code"] == "RRYY"


async def test_a_handed_seat_goes_with_the_newcomers_card(stage):
    ada = await stage.create()
    lost = await stage.join(ada)
    await stage.drop(lost)
    again = await stage.join(ada)
    await ada.do("hand_seat", seat=2, to=3)
    assert (await stage.join(ada, None, card=again.card)).seated["seat"] == 2
    assert (await stage.join(ada, "Di", card=lost.card)).seated["seat"] == 4


async def test_a_former_token_with_another_card_leaves_each_seat_a_token_of_its_own(stage):
    ada = await stage.create(settings={"rounds": 2})
    bo = await stage.join(ada)
    await stage.join(ada, "Cy")
    await ada.do("start")
    await bo.do("leave")
    card = (await stage.watch(ada)).card
    back = await stage.join(ada, card=card, former_token=bo.seated["token"])
    other = await stage.join(ada, "Di", card=card)
    assert [(await stage.resume(each)).seated["seat"] for each in (back, other)] == [2, 4]


async def test_no_card_is_stored_logged_or_told_and_only_the_owner_hears_of_persons(stage, caplog):
    caplog.set_level(logging.DEBUG, logger="mastermind_server")
    ada, bo, cy = await stage.race("Bo", "Cy")
    await ada.do("ban", name="Cy")
    stored = repr(await stage.store.read(ada.room))
    for wire in (ada, bo, cy):
        assert wire.card not in stored + caplog.text
    people = (await ada.last("round_started"))["people"]
    assert len(set(people.values())) == 3
    told_to_bo = json.dumps(await bo.events())
    assert not any(person in told_to_bo for person in people.values())
