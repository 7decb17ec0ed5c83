"""In the second chapter, the counts are needed too."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter, Sculpture

TOYS = Chapter(
    "counts",
    Label("a chapter of Sculptures", "The toy box"),
    Message("Count along each line"),
    (
        Sculpture(
            "mushroom",
            Label("a sculpture", "Mushroom"),
            """
            .rrr. .rcr. .rrr.
            rcrcr crrrc rcrcr
            ..c.. .ccc. ..c..
            ..c.. .ccc. ..c..
            """,
        ),
        Sculpture(
            "duck",
            Label("a sculpture", "Rubber duck"),
            """
            .yyy... .yyy... .yyy...
            .yky... .yyy... .yky...
            oyyy... oyyy..y oyyy...
            ....... ..yy.yy .......
            .yyyyyy .yyyyyy .yyyyyy
            ..yyyy. .yyyyy. ..yyyy.
            """,
        ),
        Sculpture(
            "controller",
            Label("a sculpture", "Game controller"),
            """
            ........ ........ .kk..kk.
            .k....r. vvvvvvvv vvvvvvvv
            kkk..y.. vvvvvvvv vvvvvvvv
            .k...... vvvvvvvv vvvvvvvv
            ........ vv....vv vv....vv
            """,
        ),
        Sculpture(
            "camera",
            Label("a sculpture", "Camera"),
            """
            ....... ...ss.. .r.ss..
            ..kkk.. sssssss sssssss
            .kbbbk. ttttttt tkkkktt
            .kbbbk. ttttttt tkkkktt
            ..kkk.. ttttttt ttttttt
            """,
        ),
        Sculpture(
            "spinning-top",
            Label("a sculpture", "Spinning top"),
            """
            ..... ..... ..w.. ..... .....
            ..... ..... ..w.. ..... .....
            ..... .vvv. .vvv. .vvv. .....
            .yyy. yyyyy yyyyy yyyyy .yyy.
            ..... .ttt. .ttt. .ttt. .....
            ..... ..t.. .ttt. ..t.. .....
            ..... ..... ..w.. ..... .....
            """,
        ),
        Sculpture(
            "present",
            Label("a sculpture", "Present"),
            """
            ..... ..... rr.rr ..... .....
            ..... ..r.. .rrr. ..r.. .....
            ttrtt ttrtt rrrrr ttrtt ttrtt
            ttrtt ttttt rtttr ttttt ttrtt
            ttrtt ttttt rtttr ttttt ttrtt
            ttrtt ttrtt rrrrr ttrtt ttrtt
            """,
        ),
        Sculpture(
            "teddy-bear",
            Label("a sculpture", "Teddy bear"),
            """
            ....... ....... ww...ww .......
            ....... ....... wwwwwww .wwwww.
            ....... ....... .wkwkw. .wwwww.
            ....... ....... .wckcw. .wwwww.
            ....... ....... ..rrr.. ..rrr..
            ....... ....... wwcccww ..www..
            .c...c. .w...w. .wcccw. .wwwww.
            """,
        ),
        Sculpture(
            "snowman",
            Label("a sculpture", "Snowman"),
            """
            ..... ..... .kkk. .kkk.
            ..... .kkk. kkkkk .kkk.
            ..... .ccc. .ccc. .ccc.
            ..... .kck. .ccc. .ccc.
            ..o.. .coc. .ccc. .ccc.
            ..... .ggg. .ggg. .ggg.
            ..... cccgc ccccc .ccc.
            ..... cckcc ccccc .ccc.
            """,
        ),
        Sculpture(
            "rocking-horse",
            Label("a sculpture", "Rocking horse"),
            """
            ........ ..cw.... ........
            ........ ckcw.... ........
            ........ cccww... ........
            ..cbbc.. ..cbbcww ..cbbc..
            ..c..c.. .......w ..c..c..
            rrc..crr ........ rrc..crr
            .rrrrrr. ........ .rrrrrr.
            """,
        ),
        Sculpture(
            "robot",
            Label("a sculpture", "Robot"),
            """
            ....... ....... ...r... .......
            ....... .sssss. .sssss. .sssss.
            ....... .sysys. rsssssr .sssss.
            ....... .skkks. .sssss. .sssss.
            ....... ..bbb.. sbbbbbs ..bbb..
            ....... r.byb.r s.bbb.s ..bbb..
            ..r.r.. ..r.r.. ..s.s.. .......
            """,
        ),
    ),
)
