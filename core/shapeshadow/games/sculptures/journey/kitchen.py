"""In the third chapter, each sculpture has a hollow that no light shows."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter, Sculpture

KITCHEN = Chapter(
    "hollows",
    Label("a chapter of Sculptures", "The kitchen"),
    Message("Reach into hollows"),
    (
        Sculpture(
            "mug",
            Label("a sculpture", "Mug"),
            """
            ..bbb bbb.b ..bbb
            ..ccc b.c.c ..ccc
            ..bbb bbbbb ..bbb
            ..bbb ..bbb ..bbb
            """,
        ),
        Sculpture(
            "goblet",
            Label("a sculpture", "Goblet"),
            """
            ccc c.c ccc
            rrr r.r rrr
            rrr rrr rrr
            ... .c. ...
            ... .c. ...
            ... .c. ...
            ccc ccc ccc
            """,
        ),
        Sculpture(
            "frying-pan",
            Label("a sculpture", "Frying pan"),
            """
            ...kkk. ..k.c.k wwkcyck ..kcc.k ...kkk.
            ....... ..kkkkk ...kkk. ..kkkkk .......
            """,
        ),
        Sculpture(
            "teapot",
            Label("a sculpture", "Teapot"),
            """
            ........ ....y... ........
            ........ ...ccc.. ........
            ...ttt.. tt.t.ttt ...ttt..
            ...tct.. .ttt.t.t ...tct..
            ...ttt.. ..tttttt ...ttt..
            """,
        ),
        Sculpture(
            "blender",
            Label("a sculpture", "Blender"),
            """
            ..... ...k. .....
            ..kkk ..kkk ..kkk
            ..ccc ssc.c ..ccc
            ..ppp s.p.p ..ppp
            ..ppp ssppp ..ppp
            ..... ...s. .....
            ..vvv ..vvv ..vvv
            ..vkv ..vvv ..vvv
            """,
        ),
        Sculpture(
            "basket",
            Label("a sculpture", "Basket"),
            """
            ....... ....... .wwwww. ....... .......
            ....... ....... ww...ww ....... .......
            ....... ....... w.....w ....... .......
            wywywyw y.r...y w.r.g.w y...g.y wywywyw
            ywywywy w.r...w y.r.g.y w...g.w ywywywy
            .ywywy. ywywywy wywywyw ywywywy .ywywy.
            """,
        ),
        Sculpture(
            "microwave",
            Label("a sculpture", "Microwave"),
            """
            cccccccc cccccccc cccccccc cccccccc
            c.....gc ckkkkkcc cccccccc cccccccc
            c.....sc ckkkkkcc cccccccc cccccccc
            c.....sc ckoookcc cccccccc cccccccc
            cccccccc cccccccc cccccccc cccccccc
            """,
        ),
        Sculpture(
            "toaster",
            Label("a sculpture", "Toaster"),
            """
            ....... ..wwww. ....... ..wwww. .......
            ....... ..wyyw. ....... ..wyyw. .......
            .ssssss .swyyws .ssssss .swyyws .ssssss
            .tttttt .t....t ktttttt .t....t .tttttt
            .ttttkt .t....t .kttttt .t....t .tttttt
            .ssssss .ssssss .ssssss .ssssss .ssssss
            """,
        ),
        Sculpture(
            "cooker",
            Label("a sculpture", "Cooker"),
            """
            ..... ..... ..... ..... ccscc
            ccccc ckckc ccccc crckc ccccc
            sksks ccccc ccccc ccccc ccccc
            rrrrr rkkkr rrrrr rrrrr rrrrr
            r...r rkkkr rrrrr rrrrr rrrrr
            r...r ryyyr rrrrr rrrrr rrrrr
            rrrrr rrrrr rrrrr rrrrr rrrrr
            """,
        ),
        Sculpture(
            "sink",
            Label("a sculpture", "Sink"),
            """
            ....... ....... ...s... ...s... ...s...
            ....... ....... ...b... ....... .r.s.b.
            ccccccc c.....c c..b..c c.....c ccccccc
            ccccccc cbbbbbc cbbbbbc cbbbbbc ccccccc
            wwswsww wwwwwww wwwwwww wwwwwww wwwwwww
            wwwwwww wwwwwww wwwwwww wwwwwww wwwwwww
            """,
        ),
    ),
)
