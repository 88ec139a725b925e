"""Tables that never lose a move: commands, the SQL log, timers and wake-ups. Nothing here knows HTTP."""
