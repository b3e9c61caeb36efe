"""How clients reach the server: over websockets, or in memory."""
