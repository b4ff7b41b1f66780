"""The sheet calls the module by this name too."""

from partida import PartidaSE as PartidaSE
