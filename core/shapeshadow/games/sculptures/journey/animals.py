"""In the fifth chapter, so much is covered that the steps make long chains."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter, Sculpture

ANIMALS = Chapter(
    "chains",
    Label("a chapter of Sculptures", "Animals"),
    Message("One line leads to the next"),
    (
        Sculpture(
            "pig",
            Label("a sculpture", "Pig"),
            """
            ..... p...p ..... ..... .....
            ..... ppppp .ppp. .ppp. ...p.
            ..... pkpkp ppppp ppppp ..pp.
            .rpr. ppppp ppppp ppppp .....
            ..... .ppp. ppppp ppppp .....
            ..... .w.w. ..... w...w .....
            """,
        ),
        Sculpture(
            "rabbit",
            Label("a sculpture", "Rabbit"),
            """
            ..... .c.c. ..... .....
            ..... .p.p. .c.c. .....
            ..... .p.p. .c.c. .....
            .ccc. ccccc .ccc. .....
            ckckc ccccc .ccc. .....
            ccpcc ccccc .ccc. .....
            ..... .ccc. ccccc ..c..
            oooog cc.cc .ccc. .....
            """,
        ),
        Sculpture(
            "cat",
            Label("a sculpture", "Cat"),
            """
            o...o... ........ ........
            ooooo... ooooo... .......c
            okoko... ooooo... .......o
            ocpco... ooooo... .......o
            ........ .ccowow. .ooowowo
            ........ .ccowow. .ooowow.
            ........ .c....c. .c....c.
            """,
        ),
        Sculpture(
            "hen",
            Label("a sculpture", "Hen"),
            """
            ........ .rrr.... ........
            .ccc.... .ccc..cc .ccc....
            .ckc.... yccc.ccc .ckc....
            .cccccc. rcccccc. .cccccc.
            ..cwww.. .cccccc. ..cwww..
            ...ww... ..cccc.. ...ww...
            ..yy.... ........ ...yy...
            """,
        ),
        Sculpture(
            "whale",
            Label("a sculpture", "Whale"),
            """
            ........ .ccc.... ........
            ........ ..c..b.b ........
            .bbb.... bbbb.bbb .bbb....
            bbbbb... bbbbb.b. bbbbb...
            bbkbb... bbbbbbb. bbkbb...
            cccbbb.. cbbbbbb. cccbbb..
            ....b... .cccc... ....b...
            """,
        ),
        Sculpture(
            "penguin",
            Label("a sculpture", "Penguin"),
            """
            ..... .kkk. .kkk. .....
            ..... kckck kkkkk .kkk.
            ..o.. kkokk kkkkk .kkk.
            ..... .ccc. .kkk. .kkk.
            .ccc. kccck kkkkk .kkk.
            .ccc. kccck kkkkk .kkk.
            .ccc. .ccc. kkkkk .kkk.
            oo.oo .kkk. .kkk. ..k..
            """,
        ),
        Sculpture(
            "panda",
            Label("a sculpture", "Panda"),
            """
            ..... k...k ..... .....
            .ccc. ccccc .ccc. .....
            ckckc ccccc ccccc .....
            cckcc ccccc ccccc .....
            ..... kkkkk kkkkk .kkk.
            kgggk kccck .ccc. .ccc.
            ..... .ccc. ccccc .ccc.
            kk.kk kccck .ccc. ..c..
            """,
        ),
        Sculpture(
            "snail",
            Label("a sculpture", "Snail"),
            """
            ........ ....ooo. ........
            k...ooo. ...ooooo k...ooo.
            y..occco ...ooooo y..occco
            y..ococo y..ooooo y..ococo
            yy.ocooo yy.ooooo yy.ocooo
            ....cco. yy..ooo. ....cco.
            .yyyyy.. yyyyyyyy .yyyyy..
            """,
        ),
        Sculpture(
            "frog",
            Label("a sculpture", "Frog"),
            """
            ....... .cc.cc. .gg.gg. ....... .......
            ....... .ck.kc. .gg.gg. ....... .......
            .ggggg. .ggggg. .ggggg. ..ggg.. .......
            .grrrg. .ggggg. .ggggg. ggggggg ..ggg..
            ....... .gyyyg. g.ggg.g ggggggg .ggggg.
            gg...gg .g...g. g.....g gg...gg .......
            """,
        ),
        Sculpture(
            "elephant",
            Label("a sculpture", "Elephant"),
            """
            ...s... ...s... .ss.... ...s... ...s...
            ...p... .sssss. sssssss .sssss. ...p...
            ...p... .ksssss sssssss .ksssss ...p...
            ....... cc.ssss s..ssss cc.ssss .......
            ....... ...s..s s...... ...s..s .......
            ....... ...s..s s...... ...s..s .......
            """,
        ),
    ),
)
