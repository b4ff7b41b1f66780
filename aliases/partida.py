from core.partides import PartidaSE as PartidaSE
