"""Hosting from the menu: a ready-made room in a key or two, or the whole form."""

from argparse import Namespace

from mastermind.arguments.flag import NETWORK
from mastermind.arguments.game_flags import ROOM_FLAGS
from mastermind.arguments.parser import parse_arguments
from mastermind.arguments.player_flags import NAME
from mastermind.launch.forms import FlagForm
from mastermind_client.terminal.flows.questions import choose
from mastermind_client.terminal.ui.frontend import Frontend
from mastermind_client.terminal.ui.scenes import MenuItem, MenuScene
from mastermind_shared.game.rules import DEFAULT_PRESET
from mastermind_shared.language import ENGLISH, Phrase, speaking, tr
from mastermind_shared.text import printable
from mastermind_shared.view.recipes import Recipe, recipes

HOST = Phrase("Host", "in the menu, a verb")


async def ask_how_to_host(ui: Frontend, player_name: str) -> Namespace | None:
    """The arguments of `host`, or None for going back.

    A recipe keeps the network options that were last chosen, since those belong to the machine.
    """
    offered = recipes()
    with speaking(ENGLISH):
        in_english = [recipe.label for recipe in recipes()]
    choices = [
        MenuItem(recipe.label, recipe.description, english=english)
        for recipe, english in zip(offered, in_english, strict=True)
    ]
    selected = 0
    while True:
        form = FlagForm(ui, "host", player_name)
        network = form.words_for(field.key for field in form.fields() if field.page == NETWORK)
        text = [tr("Who is playing? You can change the settings once the room is open.")]
        if network:
            flags = printable(" ".join(network))
            text.append(tr("The network is as set under Custom: {flags}", flags=flags))
        chosen = await choose(ui, MenuScene(str(HOST), choices, text=text, selected=selected))
        if chosen is None:
            return None
        recipe = offered[chosen]
        if recipe.opens_form:
            arguments = await form.ask()
            if arguments is not None:
                return arguments
        else:
            rule_set = await _ask_for_rule_set(ui, recipe)
            if rule_set is not None:
                name = form.words_for([NAME.name])
                return parse_arguments(["host", *_words_of(recipe, rule_set), *network, *name])
        selected = chosen


async def _ask_for_rule_set(ui: Frontend, recipe: Recipe) -> str | None:
    """Its name, or None for going back. A recipe that offers no choice asks nothing."""
    offer = recipe.rule_sets
    if offer is None:
        return DEFAULT_PRESET
    items = [
        MenuItem(choice.label, choice.description, english=choice.value) for choice in offer.choices
    ]
    chosen = await choose(ui, MenuScene(recipe.label, items, text=[offer.question]))
    return None if chosen is None else offer.choices[chosen].value


def _words_of(recipe: Recipe, rule_set: str) -> list[str]:
    words = [f"--role={recipe.role}", f"--rules={rule_set}"]
    for flag in ROOM_FLAGS:
        if flag.setting and flag.setting.key in recipe.settings:
            words.append(flag.word_for(recipe.settings[flag.setting.key]))
    return words
