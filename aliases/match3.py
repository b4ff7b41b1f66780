from core.match3 import Match3 as Match3
