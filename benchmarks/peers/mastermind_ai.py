"""Times the moves of PyPI's mastermind-ai: PEGS COLORS [SECRET...], with secrets in digits."""

import json
import sys
import time

import jpype
from mastermind.jvm import Feedback, MastermindSession

pegs, colors = map(int, sys.argv[1:3])
if not sys.argv[3:]:
    print(MastermindSession(colors, pegs).suggestGuess())
for text in sys.argv[3:]:
    session, secret, guess, times = MastermindSession(colors, pegs), int(text, colors), None, []
    while guess != secret:
        began = time.perf_counter()
        guess = int(session.suggestGuess())
        scratch = jpype.JInt[colors]
        session.recordGuess(guess, int(Feedback.getFeedback(guess, secret, colors, pegs, scratch)))
        times.append(time.perf_counter() - began)
    print(json.dumps(times), flush=True)
