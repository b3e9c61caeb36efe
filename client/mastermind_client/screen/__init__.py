"""The full screen: pure functions from a scene to lines, and the application that shows them."""
