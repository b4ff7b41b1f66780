"""World 3: stones."""

from core.gems.design import ALL, level
from core.messages import N_

LEVELS = (
    level(
        25,
        N_("Pebbles"),
        """
        .......
        .......
        .......
        .o.o.o.
        .......
        ..o.o..
        .......
        """,
        goals={"stones": ALL},
        kinds=5,
        moves=15,
        spare=(9, 12),
        teaches="stones",
    ),
    level(
        26,
        N_("Hard rock"),
        """
        .......
        .......
        ...O...
        ..O.O..
        ...O...
        .......
        .......
        """,
        goals={"stones": ALL},
        kinds=5,
        moves=15,
        spare=(7, 9),
    ),
    level(
        27,
        N_("The wall"),
        """
        ........
        ........
        ........
        ........
        OOOOOOOO
        ........
        ........
        ........
        """,
        goals={"stones": ALL},
        kinds=5,
        moves=23,
        spare=(6, 10),
    ),
    level(
        28,
        N_("The pyramid"),
        """
        .........
        .........
        .........
        .........
        ....O....
        ...ooo...
        ..ooOoo..
        .ooooooo.
        """,
        goals={"stones": ALL},
        kinds=5,
        moves=27,
        spare=(8, 12),
    ),
    level(
        29,
        N_("Gold fever"),
        """
        ........
        ........
        o......o
        .o....o.
        ..o33o..
        ..3OO3..
        ..o33o..
        ........
        """,
        goals={"gem-3": 25, "stones": ALL},
        kinds=6,
        moves=21,
        spare=(4, 6),
    ),
    level(
        30,
        N_("Dynamite"),
        """
        ........
        ........
        ........
        ........
        .**..**.
        oooooooo
        #oOOOOo#
        """,
        goals={"stones": ALL},
        kinds=5,
        moves=21,
        spare=(9, 15),
    ),
    level(
        31,
        N_("Buried ice"),
        """
        .......   .......
        .......   .......
        .......   .......
        .......   .......
        .ooooo.   .11111.
        .ooooo.   .11111.
        .......   .......
        """,
        goals={"frost": ALL},
        kinds=5,
        moves=24,
        spare=(7, 13),
    ),
    level(
        32,
        N_("The pillars"),
        """
        .........
        .........
        ..O...O..
        ..o...o..
        ..o...o..
        ..o...o..
        ..o...o..
        ..O...O..
        """,
        goals={"stones": ALL, "line": 3},
        kinds=5,
        moves=25,
        spare=(6, 13),
    ),
    level(
        33,
        N_("Across the gap"),
        """
        ......##
        ......##
        ......##
        ......#o
        ......#o
        ..-...#o
        ......#o
        """,
        goals={"stones": ALL},
        kinds=4,
        moves=25,
        spare=(8, 16),
    ),
    level(
        34,
        N_("The geode"),
        """
        #.......#
        .........
        ...ooo...
        ..o*@-o..
        ...ooo...
        .........
        .........
        #.......#
        """,
        goals={"stones": ALL, "points": 2500},
        kinds=5,
        moves=15,
        spare=(4, 9),
    ),
    level(
        35,
        N_("The chessboard"),
        """
        ........
        ........
        ........
        ........
        .o.o.o.o
        o.o.o.o.
        .o.o.o.o
        o.o.o.o.
        """,
        goals={"stones": ALL, "bomb": 1},
        kinds=5,
        moves=22,
        spare=(4, 9),
    ),
    level(
        36,
        N_("The volcano"),
        """
        ###...###   ###111###
        ##.....##   ##.222.##
        ##.....##   ##..1..##
        #.......#   #.......#
        #.......#   #.......#
        ....O....   .........
        ...oOo...   .........
        .ooOOOoo.   .........
        """,
        goals={"stones": ALL, "frost": ALL, "gem-1": 35},
        kinds=5,
        moves=27,
        spare=(3, 7),
    ),
)
