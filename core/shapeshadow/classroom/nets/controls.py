"""Turns each input into a change to the net, or to how it is shown."""

from shapeshadow.kit.vocabulary import is_one_of
from shapeshadow.protocol import Reply, Services
from shapeshadow.protocol.inputs import Edit, Input, Key, Press, is_held_key, steer
from shapeshadow.solids.nets.net import Design, Net
from shapeshadow.solids.nets.words import verdict_on
from shapeshadow.text import Message, Sentences
from shapeshadow.turntable.net_table import fold_or_turn, resting_pose
from shapeshadow.ui.widgets import CURSOR

from ..clicker import blanking
from ..left_off import leave_off, left_off
from ..typed import on_one_line
from ..workbench.brush import SWATCHES
from .drawn_net import EXAMPLE, LETTERS, LONGEST_LABEL, MOST_SQUARES, PAPER, DrawnNet
from .links import read_net, write_net
from .view import TOOLS, square_in_words

_LAST_NET = "net"


def open_net(detail: str, services: Services) -> DrawnNet:
    net = read_net(detail) if detail else left_off(services, _LAST_NET, read_net) or EXAMPLE
    return DrawnNet(net, next(iter(net.designs), (2, 2)))


def reply(drawn: DrawnNet, event: Input, services: Services) -> Reply[DrawnNet]:
    if drawn.is_presented and (blank := blanking(drawn.is_blank, event)):
        return Reply(drawn._replace(is_blank=blank.ui), say=blank.say)
    is_typing = isinstance(event, Edit) and event.field == "label"
    drawn = drawn._replace(problem=None, is_typing=drawn.is_typing and is_typing)
    replied = _on_table(drawn, event) or _on_tools(drawn, event) or _on_paper(drawn, event)
    if replied.ui.net != drawn.net and replied.ui.net.squares:
        leave_off(services, _LAST_NET, write_net(replied.ui.net))
    return replied


def _on_table(drawn: DrawnNet, event: Input) -> Reply[DrawnNet] | None:
    if not drawn.net.squares:
        return None
    is_closed = drawn.pose.folded == 1
    if event == Key("PageUp" if is_closed else "PageDown"):
        event = Key("f")  # A presenter's clicker folds and unfolds.
    if not (moved := fold_or_turn(drawn.pose, event, resting_pose(drawn.folding))):
        return None
    said = verdict_on(drawn.net) if moved.ui.folded == 1 and not is_closed else moved.say
    return Reply(drawn._replace(pose=moved.ui), say=said, focus=moved.focus)


def _on_tools(drawn: DrawnNet, event: Input) -> Reply[DrawnNet] | None:
    match event:
        case Edit("tool", tool) if is_one_of(tool, TOOLS):
            is_adrift = tool == "label" and drawn.cursor not in drawn.net.shape
            cursor = next(iter(drawn.net.designs), drawn.cursor) if is_adrift else drawn.cursor
            return Reply(drawn._replace(tool=tool, cursor=cursor))
        case Edit("paint", swatch) if swatch in SWATCHES:
            return Reply(drawn._replace(paint=SWATCHES[swatch]))
        case Edit("label", typed) if design := drawn.net.designs.get(drawn.cursor):
            if len(label := on_one_line(typed)) > LONGEST_LABEL:
                problem = Message("A label has at most {most} characters.", most=LONGEST_LABEL)
                return Reply(drawn._replace(problem=problem))
            labelled = drawn.with_design(design._replace(label=label))
            return Reply(labelled._replace(is_typing=drawn.is_typing or labelled is not drawn))
        case Press({"command": "clear"}):
            cleared = drawn.changed_to(Net())._replace(tool="draw")
            return Reply(cleared, say=Message("The paper is clear."))
        case Press({"command": "undo"}) | Key("u"):
            if drawn.past:
                return Reply(drawn.after_undo(), say=Message("Undone."))
            return Reply(drawn, say=Message("Nothing to undo."))
        case Press({"command": "redo"}) | Key("y"):
            if drawn.undone:
                return Reply(drawn.after_redo(), say=Message("Redone."))
            return Reply(drawn, say=Message("Nothing to redo."))
    return None


def _on_paper(drawn: DrawnNet, event: Input) -> Reply[DrawnNet]:
    """With any tool, an empty square that is chosen joins the net."""
    cell, is_chosen = steer(drawn.cursor, event, PAPER)
    drawn, designs = drawn._replace(cursor=cell), drawn.net.designs
    focus = CURSOR if isinstance(event, Key) or is_chosen else ""
    if not is_chosen or is_held_key(event):
        return Reply(drawn, focus=focus)
    paint = drawn.paint if drawn.tool == "paint" else None
    if cell not in designs:
        if len(designs) == MOST_SQUARES:
            problem = Message("A net here has at most {most} squares.", most=MOST_SQUARES)
            return Reply(drawn._replace(problem=problem), focus=focus)
        labels = {design.label for design in designs.values()}
        label = next(it for it in LETTERS if it not in labels)
        drawn = drawn.with_design(Design(label=label, paint=paint))
    elif drawn.tool == "draw":
        drawn = drawn.changed_to(Net.of({at: it for at, it in designs.items() if at != cell}))
    elif drawn.tool == "paint":
        drawn = drawn.with_design(designs[cell]._replace(paint=paint))
    said = Sentences(
        square_in_words(drawn.net, cell), None if drawn.is_presented else verdict_on(drawn.net)
    )
    focus = "#label-field" if drawn.tool == "label" else focus
    return Reply(drawn, say=said, focus=focus)
