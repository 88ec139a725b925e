"""A match in the terminal: who sits where, the prompt, the run of play, and saved games."""
