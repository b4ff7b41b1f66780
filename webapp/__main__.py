"""Lets `python -m webapp` do what `serps-i-joies` does."""

from webapp.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
