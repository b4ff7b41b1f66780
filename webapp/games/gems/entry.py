"""What match-3 adds to the app."""

from core.gems import events
from core.gems.dragon import board, fight, setups
from core.gems.game import GemsSetup, GemsState, Swap, Undo
from core.gems.grid import from_rows, rows_of
from core.gems.revision import GemsRevision, GemsRevisionSetup
from core.match3 import Match3
from webapp.games.gems import art, routes, words, worlds
from webapp.games.gems.asking import REVISION
from webapp.games.gems.dragon.asking import WITH_QUESTIONS
from webapp.games.gems.dragon.kind import DragonFight
from webapp.games.gems.dragon.words import trophies
from webapp.games.gems.kind import Gems
from webapp.questions.asking.kind import Asking
from webapp.registry import GameEntry
from webapp.store.codec import Stored

STORED = Stored(
    tags={
        "GemsSetup": GemsSetup,
        "GemsState": GemsState,
        "GemsRevisionSetup": GemsRevisionSetup,
        "GemsRevision": GemsRevision,
        "Swap": Swap,
        "Undo": Undo,
        "Swapped": events.Swapped,
        "Charged": events.Charged,
        "Cleared": events.Cleared,
        "Fell": events.Fell,
        "Shuffled": events.Shuffled,
        "Finale": events.Finale,
        "Stuck": events.Stuck,
        "DragonSetup": setups.DragonSetup,
        "DragonRevisionSetup": setups.DragonRevisionSetup,
        "DragonRevision": setups.DragonRevision,
        "DragonBoard": board.DragonBoard,
        "Strike": board.Strike,
        "Breath": board.Breath,
        "Gift": board.Gift,
        "Landed": board.Landed,
        "Fight": fight.Fight,
    },
    hooks={Match3: (rows_of, from_rows)},
)

ENTRY = GameEntry(
    blueprints=(routes.bp,),
    stored=STORED,
    kind=Gems(),
    variants=(Asking(Gems(), REVISION), DragonFight(), Asking(DragonFight(), WITH_QUESTIONS)),
    position=2,
    inserts={"class feats": "games/gems/dragon/trophies.html"},
    names={
        "gems": {
            "art_of": art.art_of,
            "cell_name": words.cell_name,
            "worlds": worlds.worlds,
            "trophies": trophies,
        }
    },
)
