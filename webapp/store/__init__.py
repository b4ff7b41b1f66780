"""Keeps everything in one SQLite file. All of the app's SQL is in this package."""
