"""Other languages' letters in large lettering, and in a terminal without Unicode."""

import io

from mastermind_client.terminal.line.frontend import LineFrontend
from mastermind_client.terminal.line.printer import Printer
from mastermind_client.terminal.screen.drawing.ascii import in_ascii
from mastermind_client.terminal.screen.drawing.blocks import snug_box
from mastermind_client.terminal.screen.drawing.lettering import lettered
from mastermind_client.terminal.screen.drawing.spans import Size, Span
from mastermind_client.terminal.ui.frontend import Preferences
from mastermind_shared.language import speaking


def test_without_unicode_letters_are_plain_and_frames_stay_straight():
    box = snug_box("", [[Span("„Weiß“, grün")], [Span("¿Qué? ¡Sí!")], [Span("«\xa0œil\xa0»")]], 20)
    assert ["".join(span.text for span in in_ascii(line)) for line in box[1:-1]] == [
        '| "Weiss", grun    |',
        "| Que? Si!         |",
        '| " oeil "         |',
    ]


def test_large_letters_leave_out_accents():
    space = Size(80, 5)
    assert lettered("ÉQUIPE", space) == lettered("EQUIPE", space) != []


def test_line_mode_has_plain_letters_too_but_gives_english_scripts_their_names_back(made_up):
    output = io.StringIO()
    ui = LineFrontend(None, Printer(output, on_closed=lambda: None))
    ui.preferences = Preferences(ascii=True)
    ui.print_for_good("Zoë")
    with speaking(made_up):
        ui.print_for_good("¡Sí!")
    assert output.getvalue() == "Zoë\nSi!\n"
