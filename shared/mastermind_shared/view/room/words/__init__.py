"""The sentences of a room: announcements, statuses, results and standings."""
