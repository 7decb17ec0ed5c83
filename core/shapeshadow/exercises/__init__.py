"""The exercises are the kinds of question that schools set on solids."""

from shapeshadow.protocol import Boards, Controls, Course, Game, Paper, Rules, View, Wording
from shapeshadow.text import Message

from . import boards, controls, course, paper, rules, view, words
from .ids import SLUG
from .rules import Attempt
from .ui_state import ExerciseUi

EXERCISES: Game[Attempt, ExerciseUi, None] = Game(
    slug=SLUG,
    title=Message("Course"),
    blurb=Message("From counting cubes to technical drawing, step by step"),
    boards=Boards(
        levels=boards.LEVELS,
        dailies=(),
        deal=boards.deal,
        parse=boards.parse,
        id_of=boards.board_id,
        level_of=boards.level_of,
        in_look=boards.in_look,
        look_of=boards.look_of,
    ),
    rules=Rules(
        reduce=rules.reduce,
        standing=rules.standing,
        progress=lambda attempt: len(rules.retrace(attempt)),
        solve=rules.solve,
        retrace=rules.retrace,
        is_marked_once=True,
        has_points=False,
    ),
    controls=Controls(
        first_ui=ExerciseUi(),
        reply=controls.reply,
        settle=controls.settle,
        keys=controls.keys,
        passing=("example_step",),
    ),
    view=View(
        cover=view.cover,
        board=view.board,
        tools=view.tools,
        turntable=view.turntable,
        aside=view.aside,
    ),
    wording=Wording(
        how_to_play=words.how_to_play,
        prompt=words.prompt,
        narrate=words.narrate,
        describe=words.describe,
        verdict=words.verdict,
        fresh=Message("New question"),
    ),
    paper=Paper(instructions=lambda _: (), question=paper.question, answer=paper.answer),
    course=Course(course.after_answer, course.result_card),
    page="course",
)
