"""Turns a board's exact odds into figures and charts for the pages."""
