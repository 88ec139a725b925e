"""Bots for Pekwa."""
