"""What a terminal says in a review where the web page has a button."""

from mastermind_shared.language import tr
from mastermind_shared.view.actions import RETRY
from mastermind_shared.view.prose import TryAgain


def way_to_retry(offer: TryAgain) -> str:
    return tr('Type "{retry} {turn}" to try this guess again.', retry=RETRY.typed, turn=offer.turn)
