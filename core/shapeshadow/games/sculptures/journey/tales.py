"""In the sixth chapter, a layer's rows must be played against its columns."""

from shapeshadow.text import Label, Message

from .sculpture import Chapter, Sculpture

TALES = Chapter(
    "layers",
    Label("a chapter of Sculptures", "Tall tales"),
    Message("Play rows against columns"),
    (
        Sculpture(
            "sword",
            Label("a sculpture", "Sword"),
            """
            ..... ..y.. .....
            ..... ..r.. .....
            ..... yyyyy .....
            ..... ..c.. .....
            ..... ..c.. ...s.
            .s... .scs. s.ss.
            ss.s. .ssss sss.s
            gsssg ssss. .sssg
            """,
        ),
        Sculpture(
            "palm-tree",
            Label("a sculpture", "Palm tree"),
            """
            ....... .gg.gg. ..g..g.
            ...gg.. ggggggg ..gg.g.
            ...g... g..w..g ..g....
            ....... ...w... .......
            ....... ...ww.. .....s.
            .y...s. ..yyw.. .y.yys.
            bbyyybb byyyyyb bbyyyyb
            """,
        ),
        Sculpture(
            "unicorn",
            Label("a sculpture", "Unicorn"),
            """
            ........ .y...... ........
            ........ .ypp.... ........
            cck..... cccpp... cck.....
            ccc..... ccccp.vv ccc.....
            ..ccccc. ..cccccv ..ccccc.
            ..c...c. ...ccc.v ..c...c.
            ..p...p. ........ ..p...p.
            """,
        ),
        Sculpture(
            "pirate-ship",
            Label("a sculpture", "Pirate ship"),
            """
            ........ ...wrr.. ........
            ........ .kkkkk.. ........
            ........ .kkckk.. ........
            ........ .kkkkk.. ........
            ......ww ww.w..ww ......ww
            ..wywyww .w.w..ww ..wywyww
            ...wwww. .wwwwww. ...wwww.
            """,
        ),
        Sculpture(
            "wizard",
            Label("a sculpture", "Wizard"),
            """
            ...... ...v.. ...v..
            ...... ..vvv. ...v..
            p..... .vvvvv ..vvv.
            w..... ..kpk. ..ccc.
            w.ccc. ..ccc. ..ccc.
            wv.c.. .vvvvv ..vvv.
            w..c.. ..vvvp ..vvv.
            w..... .vvvvv .vvvvv
            """,
        ),
        Sculpture(
            "lighthouse",
            Label("a sculpture", "Lighthouse"),
            """
            ..... ..r.. ..... .....
            .rrr. .rrr. .rrr. .....
            ..y.. .yyy. ..y.. .....
            .rrr. .rrr. .rrr. .....
            .ccc. .c.c. .ccc. .....
            .rrr. .r.r. .rrr. .....
            .ckc. .c.cs sccc. .ss..
            sssss sssss sssss sssss
            """,
        ),
        Sculpture(
            "ghost",
            Label("a sculpture", "Ghost"),
            """
            ....... ..ccc.. ..ccc.. .......
            .ccccc. .ccccc. .ccccc. ..ccc..
            .ckckc. cc...cc .ccccc. ..ccc..
            .ccccc. cc...cc .c...c. ..ccc..
            .cckcc. .c...c. .c...c. ..ccc..
            .ccccc. .c...c. .c...c. .ccccc.
            .c.c.c. ....... .c...c. ...c...
            """,
        ),
        Sculpture(
            "castle",
            Label("a sculpture", "Castle"),
            """
            ....... ....... ...wrr. .......
            ....... ....... ...w... .......
            s.s.s.s ....... ..sss.. s.sss.s
            sssssss s.....s s.sks.s sssssss
            sksssks s.....s s.sss.s sssssss
            ss...ss s.www.s s.sss.s sksssks
            ss...ss s.www.s s.sss.s sssssss
            """,
        ),
        Sculpture(
            "treasure-chest",
            Label("a sculpture", "Treasure chest"),
            """
            ....... ....... ....... .ywwwy. .......
            ....... ....... ....... ww...ww wywwwyw
            ....... ....... ....... w.....w wywwwyw
            ....... ..ry... .yyyyt. wy.yy.w wywwwyw
            wywswyw wyyyyyw wyyyyyw wyyyyyw wywwwyw
            wywwwyw wwwwwww wwwwwww wwwwwww wywwwyw
            """,
        ),
        Sculpture(
            "dragon",
            Label("a sculpture", "Dragon"),
            """
            ..y..... ........ ..y.rrrr
            .gk..... .gg..... .gk.rrr.
            ggg.rrrr ggg..... ggg.rr..
            ....rr.. ..yg...g ....r...
            ..ggr... ..yggg.g ..gggg..
            ..gggg.. ..yggggg ..gggg..
            .gg..g.. ........ .gg..g..
            """,
        ),
    ),
)
