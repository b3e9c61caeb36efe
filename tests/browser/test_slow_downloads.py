"""A download that waits for its boards to be graded says how far it has come."""

import json

import pytest

from tests.support.results_page import bring_card, play_match
from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

REPORT = {"type": "progress", "text": "Grading the boards: 1 of 4...", "done": 1, "total": 4}


class SlowGrading:
    """Stands between a tab and the server. It reports progress in place of a file, until told."""

    def __init__(self, tab):
        self._held = []
        tab.page.route_web_socket("**/v1", self._relay)
        tab.page.reload()

    def finish(self):
        for page_end, frame in self._held:
            page_end.send(frame)

    def _relay(self, page_end):
        def pass_on(frame):
            if json.loads(frame)["type"] == "file":
                page_end.send(json.dumps(REPORT))
                self._held.append((page_end, frame))
            elif any(end is page_end for end, _ in self._held):
                self._held.append((page_end, frame))
            else:
                page_end.send(frame)

        page_end.connect_to_server().on_message(pass_on)


def test_the_banner_stays_until_the_file_comes(devices, peers, check):
    card = play_match(peers)
    ada = devices.phone("/")
    grading = SlowGrading(ada)
    bring_card(ada, card)
    ada.press("Download everything")
    bar = ada.page.get_by_role("progressbar", name=REPORT["text"])
    expect(bar).to_be_in_viewport()
    check(ada, "a download that waits")
    with ada.page.expect_download():
        grading.finish()
    expect(bar).to_have_count(0)
