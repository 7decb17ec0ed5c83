"""In the fourth chapter, some squares are covered."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter, Sculpture

TRAVEL = Chapter(
    "covers",
    Label("a chapter of Sculptures", "On the move"),
    Message("Some counts are missing"),
    (
        Sculpture(
            "car",
            Label("a sculpture", "Car"),
            """
            ...ooo.. ...ooo.. ...ooo..
            ..bbobb. ..booob. ..bbobb.
            yooooooo oooooooo yooooooo
            .kkookk. soooooos .kkookk.
            .kk..kk. ........ .kk..kk.
            """,
        ),
        Sculpture(
            "rocket",
            Label("a sculpture", "Rocket"),
            """
            ..... ..r.. .....
            ..r.. .rrr. ..r..
            .ccc. .ccc. .ccc.
            .cbc. .ccc. .cbc.
            .ccc. .ccc. .ccc.
            .ccc. rcccr .ccc.
            ..o.. rooor ..o..
            ..... r.y.r .....
            """,
        ),
        Sculpture(
            "sailing-boat",
            Label("a sculpture", "Sailing boat"),
            """
            ........ ...wr... ........
            ........ ...wc... ........
            ........ ..cwcc.. ........
            ........ .ccwccc. ........
            ........ ...w.... ........
            ..bbbbbb bbbw...b ..bbbbbb
            ...bbbb. .bbbwwb. ...bbbb.
            """,
        ),
        Sculpture(
            "submarine",
            Label("a sculpture", "Submarine"),
            """
            ........ ..ss.... ........
            ........ ...s.... ........
            ...yy... ..yyyy.. ...yy...
            .yyyyy.. .yyyyy.r .yyyyy..
            ybybyb.r yyyyyyyr ybybyb.r
            ..yyy... yyyyyy.r ..yyy...
            ........ .yyyy... ........
            """,
        ),
        Sculpture(
            "balloon",
            Label("a sculpture", "Hot-air balloon"),
            """
            ..... .ryr. .yyy. .ryr. .....
            .ryr. rryrr yyyyy rryrr .ryr.
            .ryr. rryrr yyyyy rryrr .ryr.
            ..y.. .ryr. yyyyy .ryr. ..y..
            ..... ..y.. .yoy. ..y.. .....
            ..... ..... .s.s. ..... .....
            ..... .www. .www. .www. .....
            """,
        ),
        Sculpture(
            "digger",
            Label("a sculpture", "Digger"),
            """
            ........ .yyy.... ........
            .....yyy .y.y.yyy .....yyy
            .....bby .y.y.byy .....bby
            .....bby .s.yybyy .....bby
            .s..yyyy .s..yyyy .s..yyyy
            ss.kkkkk ss..sss. ss.kkkkk
            ...kkkkk ........ ...kkkkk
            """,
        ),
        Sculpture(
            "tractor",
            Label("a sculpture", "Tractor"),
            """
            ....cccc ....cccc ....cccc
            ....g..g .s...... ....g..g
            ....g..g .s....k. ....g..g
            ....gkkg gggggggg ....gkkg
            ....kyyk sggggg.. ....kyyk
            kk..kyyk gggggg.. kk..kyyk
            kk...kk. ........ kk...kk.
            """,
        ),
        Sculpture(
            "fire-engine",
            Label("a sculpture", "Fire engine"),
            """
            .sssssss ..s.s.s. .sssssss
            ........ b.....s. ........
            rrr..... rrr..sss rrr.....
            bbr.rrrr brrrrrrr bbr.rrrr
            rrrrcccr srrrrrrr rrrrcccr
            rkkrrkkr srrrrrrr rkkrrkkr
            .kk..kk. ........ .kk..kk.
            """,
        ),
        Sculpture(
            "helicopter",
            Label("a sculpture", "Helicopter"),
            """
            ..k.... ..k.... kkkkk.. ..k.... ..k....
            ....... ....... ..s.... ....... .......
            ....... .bbo... .boo..c .bbo... .......
            ....... bboo... boooooo bboo... .......
            ....... .ooo... oooo... .ooo... .......
            sssss.. .s.s... ....... .s.s... sssss..
            """,
        ),
        Sculpture(
            "train",
            Label("a sculpture", "Steam train"),
            """
            ........ ..cc.... ........
            ........ .cc..... ........
            .....kkk .k...kkk .....kkk
            .....t.t .k.y.t.t .....t.t
            .ttttttt kttttttt .ttttttt
            .tttttrr kttttttt .tttttrr
            .r.r..rr rkkkkkk. .r.r..rr
            """,
        ),
    ),
)
