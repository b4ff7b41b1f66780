"""World 4: keys, among all the rest."""

from core.gems.design import ALL, level
from core.messages import N_

LEVELS = (
    level(
        37,
        N_("The first key"),
        """
        ......
        ..k...
        ......
        ......
        ......
        ......
        """,
        goals={"keys": ALL},
        kinds=4,
        moves=18,
        spare=(10, 14),
        teaches="keys",
    ),
    level(
        38,
        N_("Three locks"),
        """
        .......
        ...k...
        .k...k.
        .......
        .......
        .......
        """,
        goals={"keys": ALL},
        kinds=4,
        moves=25,
        spare=(12, 17),
    ),
    level(
        39,
        N_("The staircase"),
        """
        .k......
        ...k....
        .....k..
        ........
        ##......
        ####....
        #####...
        """,
        goals={"keys": ALL},
        kinds=4,
        moves=19,
        spare=(6, 10),
    ),
    level(
        40,
        N_("The barred door"),
        """
        ........
        ........
        ...kk...
        ........
        ........
        ..oOOo..
        """,
        goals={"keys": ALL},
        kinds=5,
        moves=28,
        spare=(9, 19),
    ),
    level(
        41,
        N_("The moat"),
        """
        ..k..k..
        ........
        ........
        ########
        ........
        ........
        ........
        """,
        goals={"keys": ALL},
        kinds=4,
        moves=15,
        spare=(5, 8),
    ),
    level(
        42,
        N_("The lift"),
        """
        ..kkk..
        .......
        .......
        .......
        ..|||..
        .......
        .......
        .......
        """,
        goals={"keys": ALL},
        kinds=5,
        moves=26,
        spare=(14, 20),
    ),
    level(
        43,
        N_("The frozen hall"),
        """
        ........   ........
        ........   ........
        ..k..k..   .111111.
        ........   .122221.
        ........   .122221.
        ........   .111111.
        ........   ........
        """,
        goals={"keys": ALL, "frost": ALL},
        kinds=5,
        moves=32,
        spare=(9, 13),
    ),
    level(
        44,
        N_("Two turrets"),
        """
        ...###...
        .k.###.k.
        .........
        .........
        .........
        .........
        """,
        goals={"keys": ALL, "gem-5": 25},
        kinds=5,
        moves=28,
        spare=(6, 10),
    ),
    level(
        45,
        N_("The dungeon"),
        """
        .........
        .........
        .........
        .ooo.ooo.
        .oko.oko.
        .oOo.oOo.
        .........
        """,
        goals={"keys": ALL, "stones": ALL},
        kinds=5,
        moves=29,
        spare=(5, 11),
    ),
    level(
        46,
        N_("The treasure room"),
        """
        #......#
        ...kk...
        .*....*.
        ...@@...
        ........
        .-....-.
        #......#
        """,
        goals={"keys": ALL, "points": 4000},
        kinds=5,
        moves=31,
        spare=(9, 15),
    ),
    level(
        47,
        N_("The crown"),
        """
        .###.###.
        ..#.k.#..
        .........
        ..k...k..
        .........
        .........
        """,
        goals={"keys": ALL, "colour-bomb": 1},
        kinds=4,
        moves=19,
        spare=(8, 11),
    ),
    level(
        48,
        N_("The dragon's castle"),
        """
        .#.#.#.#.   .#.#.#.#.
        .........   .........
        ....k....   .........
        ..k...k..   ..11111..
        .........   ..12221..
        .........   ..12221..
        .o.....o.   ..11111..
        .O..#..O.   ....#....
        """,
        goals={"keys": ALL, "stones": ALL, "frost": ALL},
        kinds=5,
        moves=33,
        spare=(5, 12),
    ),
)
