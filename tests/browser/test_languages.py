"""The page in a browser that translates it, and with names that are written from the right."""

import pytest

from tests.support.tabs import expect

pytestmark = pytest.mark.timeout(300)

ALI = "علي 2"
SARA = "سارة"

# It works as Chrome's does: each text gives way to <font> elements, now and whenever more appears.
# Its language is English between « and ».
_TRANSLATE = """(how) => {
    const originals = new Map();
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const parent = text.parentElement;
            if (!text.data.trim() || !parent.translate || parent.closest("font, script")) continue;
            const font = document.createElement("font");
            font.append(document.createElement("font"));
            font.firstChild.append(`«${text.data}»`);
            originals.set(font, text.data);
            if (how === "replace") {
                text.replaceWith(font);
            } else {
                text[how](font);
                text.remove();
            }
        }
    };
    const timer = setInterval(translate, 20);
    window.showOriginal = () => {
        clearInterval(timer);
        originals.forEach((words, font) => font.replaceWith(words));
    };
    translate();
}"""
_LEFT_EDGES = """(element, words) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return words.map((word) => {
        const text = texts.find(({ data }) => data.includes(word));
        const range = new Range();
        range.setStart(text, text.data.indexOf(word));
        range.setEnd(text, text.data.indexOf(word) + word.length);
        return range.getBoundingClientRect().left;
    });
}"""


def words_of(tab):
    text = tab.page.locator("#app").text_content()
    return "".join(text.replace("«", "").replace("»", "").split())


@pytest.mark.parametrize("how", ["replace", "before", "after"])
def test_a_translated_page_says_what_an_untranslated_one_does(devices, peers, how):
    ada = peers.create(settings={"mode": "coop", "rounds": 2})
    bo = peers.join(ada.room, "Bo")
    peers.join(ada.room, "Cy")
    plain, translated = (devices.laptop(f"/{ada.room}") for _ in range(2))
    for tab in (plain, translated):
        tab.press("Watch")
    translated.shows("2 watching")
    translated.page.evaluate(_TRANSLATE, how)

    def both_show(text):
        plain.shows(text)
        translated.until(lambda: words_of(translated) == words_of(plain), True)

    ada.start("RWGG")
    both_show("round 1 of 2")
    bo.do("chat", text="Good luck")
    bo.do("guess", round=1, turn=1, code="RWGG")
    both_show("4 black")
    expect(translated.chat).to_contain_text("Bo: «Good luck»")
    for kept in (".peg", ".name", ".row .note"):
        assert translated.page.locator(kept).count() > 0
        assert translated.page.locator(kept).filter(has_text="«").count() == 0

    translated.page.evaluate("showOriginal()")
    both_show("4 black")
    ada.start("RWGG", round=2)
    both_show("round 2 of 2")
    assert "«" not in translated.page.locator("#app").text_content()


def test_a_translated_button_follows_the_game(devices, peers):
    ada = peers.create()
    bo = devices.phone(f"/{ada.room}").enter("Bo")
    bo.page.evaluate(_TRANSLATE, "replace")
    expect(bo.page.locator(".room-code")).to_have_text(ada.room)
    bo.press("«Chat»")
    bo.press("«Board»")
    expect(bo.button("«Chat»")).to_be_visible()


def reads_in_order(element, *words):
    """Whether these words stand from left to right."""
    expect(element).to_be_visible()
    edges = element.evaluate(_LEFT_EDGES, words)
    return edges == sorted(edges)


def test_an_arabic_name_leaves_the_sentence_around_it_in_order(devices, peers):
    ada = peers.create(settings={"show_pegs": True})
    ali = peers.join(ada.room, ALI)
    sara = peers.join(ada.room, SARA)
    tv = devices.tv(f"/{ada.room}/watch")
    di = devices.laptop(f"/{ada.room}")
    di.press("Watch")
    ada.start("RWGG")
    ali.do("guess", round=1, turn=1, code="RWGG")
    sara.do("guess", round=1, turn=1, code="RWGG")
    sara.do("chat", text="مرحبا Ada")
    for tab in (tv, di):
        result = tab.page.locator(".result p").filter(has_text=SARA)
        # Within the name, the 2 follows the letters, and so stands on their left.
        assert reads_in_order(result, "2", "علي", "and", SARA)
        line = tab.page.locator("p").filter(has_text="مرحبا")
        assert reads_in_order(line, SARA, ":", "Ada", "مرحبا")

    ada.do("present", round=1, seat=ali.seat, step=0)
    for tab in (tv, di):
        title = tab.page.get_by_role("heading").filter(has_text="board, round")
        assert reads_in_order(title, "2", "علي", "'s", "board")


def test_an_arabic_name_goes_back_to_the_server_as_it_came(devices, peers):
    founder = peers.create("Di")
    ada = devices.laptop(f"/{founder.room}").enter("Ada")
    founder.do("leave")
    peers.join(ada.room, ALI)
    ada.shows(ALI)
    sent = []
    ada.sockets[-1].on("framesent", lambda frame: sent.append(frame))
    choice = ada.dialog.get_by_role("button").filter(has_text=ALI)
    ada.use("mute")
    ada.touch(choice)
    ada.use("unmute")
    ada.touch(choice)
    ada.until(lambda: any(f'"name":"{ALI}"' in frame for frame in sent), True)
