"""Score pads, for people who play with real cards. A pad is a log of changes, kept in the tables' database."""
