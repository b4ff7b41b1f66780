"""Runs a pupil's code, and reports what it did. It never runs in the server.

This folder is sent to the browser as it is, so it imports nothing else of the project's.
"""
