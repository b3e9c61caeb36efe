"""Stand-ins for the analyst, for tests that build a view with no event loop."""


class AtOnce:
    def ask(self, work, *arguments):
        return work(*arguments)

    ask_for_words = ask


class NeverReady:
    def ask(self, work, *arguments):
        return None

    ask_for_words = ask
