"""Serving clients that are sent views in place of events, such as the web page."""
