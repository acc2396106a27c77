"""Klondike's solver and hints."""
