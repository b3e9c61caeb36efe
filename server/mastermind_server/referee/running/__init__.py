"""The rulings by which a room is run, besides its game: chat, mutes, bans, pauses and lessons."""
