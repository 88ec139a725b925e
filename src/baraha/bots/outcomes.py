"""The columns in which self-play reports each hand."""

WINNER = 0
DECISIONS = 1
WAY = 2  # the way of winning, as a place in the game's `selfplay.WAYS`
SCORES = 3  # one for each seat

SIGNATURE = "void(int64[::1], int64[:, ::1], int64[:, ::1], int64, int64, int64[::1], int64[:, ::1])"
"""Of every game's `play_deals(state, levels, keys, seed, first, work, outcomes)`."""
