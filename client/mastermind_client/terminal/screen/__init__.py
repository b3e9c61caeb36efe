"""The full screen: pure functions from a scene to lines, and the application that shows them.

Start at layout.py for what is drawn, and at input/controls.py for what keys and clicks do.
"""
