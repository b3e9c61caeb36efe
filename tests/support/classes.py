"""Rooms whose owner only watches: a class, which is led, and a party, which is not."""

from tests.support.tables import RuledRoom


def a_class(*pupils, **fields):
    return RuledRoom(*pupils, role="spectator", **fields)


def a_party(*guests, **fields):
    """Ada opened it as the maker, and then gave that up."""
    return RuledRoom(*guests, **fields).do(1, "set_role", role="spectator")


def offer(view, action):
    """None if the action is not on offer."""
    return next((each for each in view.offers if each.action is action), None)


def choices(view, action):
    return {option.label: option.command for option in offer(view, action).choices}
