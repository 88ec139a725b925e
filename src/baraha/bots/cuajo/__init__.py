"""Bots for Cuajo."""
