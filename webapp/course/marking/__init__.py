"""Marks what a class has handed in: with `serps-i-joies check`, or on the teacher's page."""
