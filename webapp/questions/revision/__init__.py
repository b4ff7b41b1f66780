"""Revision at one's own pace, on any game that says what a right answer earns."""
