"""In the first chapter, the squares of light are enough."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter, Sculpture

HOME = Chapter(
    "light",
    Label("a chapter of Sculptures", "At home"),
    Message("Let the light through"),
    (
        Sculpture(
            "stairs",
            Label("a sculpture", "Stairs"),
            """
            ... ... wrw
            ... wrw www
            wrw www www
            """,
        ),
        Sculpture(
            "table",
            Label("a sculpture", "Table"),
            """
            rcrc crcr rcrc
            w..w .... w..w
            """,
        ),
        Sculpture(
            "chair",
            Label("a sculpture", "Chair"),
            """
            ... ... ttt
            ... ... t.t
            ... ... ttt
            yyy yyy ttt
            t.t ... t.t
            t.t ... t.t
            """,
        ),
        Sculpture(
            "bed",
            Label("a sculpture", "Bed"),
            """
            .....w .....w .....w .....w
            ....cw ....cw ....cw ....cw
            wbbbcw wbbbcw wbbbcw wbbbcw
            w....w ...... ...... w....w
            """,
        ),
        Sculpture(
            "candle",
            Label("a sculpture", "Candle"),
            """
            ...... .y.... ......
            ...... .o.... ......
            ...... .c.... ......
            ...... .c.... ......
            ...... .c.bbb ......
            ...... .c.b.b ......
            bbb... bbbbbb bbb...
            """,
        ),
        Sculpture(
            "cactus",
            Label("a sculpture", "Cactus"),
            """
            ..... ..p.. .....
            ..... ..g.g .....
            ..... g.g.g .....
            ..... g.ggg .....
            ..... ggg.. .....
            ..... ..g.. .....
            .ooo. .owo. .ooo.
            .ooo. .ooo. .ooo.
            """,
        ),
        Sculpture(
            "lamp",
            Label("a sculpture", "Lamp"),
            """
            ..... .yyy. .yyy. .yyy. .....
            ..... .yyy. .yyy. .yyy. .....
            .ooo. oyyyo oyyyo oyyyo .ooo.
            ..... ..... ..v.. ..... .....
            ..... ..... ..v.. ..... .....
            ..... ..... ..v.. ..... .....
            ..... .vvv. .vvv. .vvv. .....
            """,
        ),
        Sculpture(
            "clock",
            Label("a sculpture", "Alarm clock"),
            """
            yy...yy yy...yy yy...yy
            yytttyy yytttyy yytttyy
            .tckct. .ttttt. .ttttt.
            tcckcct ttttttt ttttttt
            tcckkct ttttttt tttsttt
            .tccct. .ttttt. .ttttt.
            .yttty. .yttty. .yttty.
            """,
        ),
        Sculpture(
            "piano",
            Label("a sculpture", "Piano"),
            """
            ....... ....... ....... wwwwwww wwwwwww
            ....... ....... ....... wwwwwww wwwwwww
            ccccccc ckckckc ckckckc wwwwwww wwwwwww
            w.....w ....... ....... w.....w w.....w
            y.....y ....... ....... y.....y y.....y
            """,
        ),
        Sculpture(
            "house",
            Label("a sculpture", "House"),
            """
            ....... ....... .....s. ....... .......
            ....... ....... rrrrrrr ....... .......
            ....... rrrrrrr rcccccr rrrrrrr .......
            rrrrrrr ccccccc ccccccc ccccccc rrrrrrr
            cbcwcbc ccccccc bcccccb ccccccc cbcbcbc
            cccwccc ccccccc ccccccc ccccccc ccccccc
            """,
        ),
    ),
)
