"""Every hand-in that a teacher is sent ends as a row, or as a line that names it."""

import html
import io
import random
import re
import zipfile
from email.message import EmailMessage

import pytest

from shapeshadow.classroom.assignments.hand_in import read_hand_in

from ..sweeps import some_of, sweep
from .sending import GATEWAYS, WAYS_TO_SEND, through_safe_links, wrapped
from .tab import CLASSIC, Tab, as_file
from .teaching import SITE, assignment, choose_files, paste, problems_in, route_in, sit, table_in

MARKS = ("+-+", "--.", "+++")


@pytest.fixture(scope="module")
def homework():
    return SITE + assignment(3, "count", "pick-view", "lines", title="Week 3")


@pytest.fixture(scope="module")
def link_from(homework):
    """Student number n is called "Sn", and has the marks `MARKS[n % 3]`."""
    sat = [sit(Tab(route_in(homework)), "Ana", marks) for marks in MARKS]
    hand_ins = [read_hand_in(link.split("from-")[1]) for link in sat]
    return lambda n: SITE + hand_ins[n % 3]._replace(name=f"S{n}", student=key_of(n)).route


def key_of(number):
    return 1_000_003 + 7919 * number


def rows_of(numbers):
    return [(f"S{n}", MARKS[n % 3].count("+"), MARKS[n % 3]) for n in numbers]


def notes_in(tab):
    return [note.text for note in tab.select("#news .remarks li")]


def lines_named(said):
    again = (it for each in said for it in re.findall(r"Likewise on lines? (.*)", each))
    first = (re.match(r"Line (\d+)", each)[1] for each in said)
    return {int(number) for text in (*first, *again) for number in re.findall(r"\d+", text)}


def test_every_message_in_a_chat_ends_as_a_row_or_as_a_named_line(homework, link_from):
    for seed in range(sweep(40, 1500)):
        rng = random.Random(seed)
        chat, whole, slips = f"[8:00] Ms Lee: For Friday {homework}\n", [], {}
        for n in range(25):
            link, ways = link_from(n), WAYS_TO_SEND
            if rng.random() < 0.5:
                whole.append(n)
                link = rng.choice([link] * 5 + _shorter_forms(link, homework, n))
            else:
                link = rng.choice(_slips(link, homework, n, rng))
                # A piece from the middle of a code can be known only by how it is spelled.
                ways = WAYS_TO_SEND if link.startswith(SITE) else {"as it is": str}
            way = rng.choice(sorted(ways)) if link.startswith("http") else "as it is"
            message = f"[9:{n:02}] Pupil {n}: {ways[way](link)}\n"
            if n not in whole:
                line = chat.count("\n") + 1
                slips[n] = range(line, line + message.count("\n")), way, link
            chat += message
            if rng.random() < 0.5:
                quote = f"For Friday {rng.choice([str, *GATEWAYS.values()])(homework)}"
                chat += wrapped(quote, rng.choice([40, 72, 999]), "> ") + "\n"
        tab = paste(Tab("#/results"), chat)
        assert table_in(tab) == rows_of(whole), seed
        alarms, noted = lines_named(problems_in(tab)), lines_named(notes_in(tab))
        for lines, way, link in slips.values():
            # A link that was shortened, or wrapped so that it looks quoted, is only noted.
            may_be_noted = "bit.test" in link or "wrapped" in way
            assert (alarms | noted if may_be_noted else alarms) & {*lines}, (seed, way, link)
        false_alarms = alarms - {line for lines, *_ in slips.values() for line in lines}
        assert not false_alarms, (seed, [chat.split("\n")[line - 1] for line in false_alarms])


def _shorter_forms(link, homework, number):
    code = link.split("from-")[1]
    return [f"{homework}/as-{key_of(number)}/from-{code}", f"from-{code}", code, route_in(link)]


def _slips(link, homework, number, rng):
    address, at = f"{homework}/as-{key_of(number)}", rng.randrange(len(SITE), len(link) - 9)
    in_code = rng.randrange(link.index("from-") + 5, len(link))
    summary = f"{address}/from-{link.split('from-')[1]}"
    return [
        *(homework, address, f"{address}/2", SITE + CLASSIC, f"https://bit.test/{number}"),
        link[: rng.randrange(len("https://example."), len(link))],
        summary[
            : rng.choice([*range(len(SITE), len(homework)), *range(len(address), len(summary))])
        ],
        f"{link[: max(at, in_code - 9)]}…{link[-4:]}" if at > 45 else f"{link[:at]}…{link[-30:]}",
        f"{link[:in_code]}{'7' if link[in_code] != '7' else '8'}{link[in_code + 1 :]}",
        link[link.index("from-") : in_code],
        link[rng.randrange(link.index("from-") + 6, len(link) - 30) :],
    ]


@pytest.mark.parametrize("way", WAYS_TO_SEND)
def test_links_give_the_same_table_however_they_were_sent(link_from, way):
    tab = paste(Tab("#/results"), "\n".join(WAYS_TO_SEND[way](link_from(n)) for n in range(4)))
    assert (table_in(tab), problems_in(tab), notes_in(tab)) == (rows_of(range(4)), [], [])


def test_a_link_that_is_cut_anywhere_is_named_between_whole_ones(link_from):
    link = link_from(1)
    for length in range(len("https://"), len(link), sweep(3, 1)):
        tab = paste(Tab("#/results"), f"{link_from(0)}\n{link[:length]}\n{link_from(2)}")
        assert lines_named(problems_in(tab) + notes_in(tab)) == {2}, length
        assert table_in(tab) == rows_of([0, 2])


def test_the_start_of_a_link_beside_the_whole_of_it_is_no_problem(link_from):
    link = link_from(0)
    shown = f"{link.removeprefix('https://')[:19]}…"
    for flavours in (
        [f"{link[:70]}… {link}"],
        [link.replace("-", " ")],
        [f"Ana: {shown}", f'<p>Ana: <a href="{link}">{shown}</a></p>'],
    ):
        tab = paste(Tab("#/results"), *flavours)
        assert (table_in(tab), problems_in(tab)) == (rows_of([0]), [])


def test_the_news_leads_with_who_may_be_missing_and_what_to_ask(homework, link_from):
    chat = [
        f"Ms Lee: For Friday {homework}",
        f"Ana: {link_from(0)}",
        f"Ben: done! {homework}/as-{key_of(1)}",
        f"Cy: {homework}",
        f"Di: {homework}/as-{key_of(3)}/2",
        f"Di: sorry {link_from(3)}",
        *[f"> Ms Lee: For Friday {homework}"] * 2,
    ]
    tab = paste(Tab("#/results"), "\n".join(chat))
    assert tab.select("#news")[0].text.startswith("2 hand-ins may be missing. Ask each sender")
    assert not tab.select("#news .done")
    assert problems_in(tab) == [
        "Line 3, after “Ben: done!”: This is the address of a student’s own page, which holds no "
        "answers.",
        "Line 4, after “Cy:”: This is the link to the questions, which holds no answers.",
    ]
    teachers, resent = notes_in(tab)
    assert (lines_named([teachers]), "sent a hand-in too" in resent) == ({1, 7, 8}, True)


def test_ordinary_talk_raises_no_alarm(link_from):
    talk = (
        "I work-from-home, as-is, with a from-scratch set-up. See results/2030 and #7/8.\n"
        "Message-ID: <9f86d081884c7d659a2feaa0c55ad015@example.test> pneumonoultramicroscopic\n"
    )
    tab = paste(Tab("#/results"), talk + link_from(0))
    assert (problems_in(tab), notes_in(tab), len(tab.select("#news .done"))) == ([], [], 1)


def test_a_paste_takes_links_from_its_html_and_names_each_slip_once(link_from):
    cut = link_from(1)[:-9]
    text = f"Ana: my homework\n\nBen: {cut}\nCy: mine\nDi: {link_from(3)}"
    markup = (
        f'<style>a {{}}</style><div>Ana: <a href="{link_from(0)}">my homework</a></div>'
        f'<div>Ben: <a href="{cut}">{cut}</a></div><div>Cy: <a href="{SITE}#/sets">mine</a></div>'
    )
    tab = paste(Tab("#/results"), text, markup)
    assert table_in(tab) == rows_of([0, 3])
    assert [re.search("“(.*?)”", it)[1] for it in problems_in(tab)] == ["Ben:", "Cy:"]


def mail(homework, link, encoding, is_behind_words=False):
    message, link, homework = EmailMessage(), through_safe_links(link), through_safe_links(homework)
    message["From"], message["Subject"] = "Zoë <zoe@school.test>", "Re: Woche 3"
    text = f"Grüße! {'Hier' if is_behind_words else link}\n\n> For Friday {homework}\n"
    message.set_content(text, cte=encoding)
    markup = (
        f'<p>Grüße! <a href="{html.escape(link)}">Hier</a></p>'
        f"<blockquote>For Friday {html.escape(homework)}</blockquote>"
    )
    message.add_alternative(markup, subtype="html", cte=encoding)
    message.add_attachment(random.Random(1).randbytes(30_000), "image", "png")
    return message.as_bytes().replace(b"\n", b"\r\n")


@pytest.mark.parametrize("encoding", ["8bit", "quoted-printable", "base64"])
def test_saved_mails_give_rows_and_each_file_that_gives_none_is_named(
    homework, link_from, encoding
):
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as chat:
        chat.writestr("_chat.txt", link_from(4) * 9)
    files = {
        "a.eml": mail(homework, link_from(0), encoding),
        "b.eml": mail(homework, link_from(1), encoding, is_behind_words=True),
        "c.eml": mail(homework, link_from(2)[:-9], encoding),
        "d.txt": link_from(3).encode("utf-16"),
        "chat.zip": archive.getvalue(),
    }
    tab = choose_files(Tab("#/results"), files)
    assert table_in(tab) == rows_of([0, 1, 3])
    zipped, cut = problems_in(tab)
    assert zipped.startswith("“chat.zip” has no hand-in link.")
    assert re.match(r"c.eml, line \d+, after “<zoe@school.test> .*”: The link from “S2”", cut)
    assert [note[-28:] for note in notes_in(tab)] == ["Likewise in b.eml and c.eml."]


def test_a_mail_of_one_part_is_read_under_a_gateways_many_headers(link_from):
    message = EmailMessage()
    message.set_content(link_from(0), cte="base64")
    for number in range(60):
        message[f"X-Scanned-{number}"] = "clean"
    assert table_in(choose_files(Tab("#/results"), {"a.eml": bytes(message)})) == rows_of([0])


def test_a_long_chat_is_read_in_steps_and_outlasts_another_tab_and_another_paste(link_from):
    tab = Tab("#/results")
    talk = "[9:00] Ana: When is the test?\n" * 30_000
    tab.send_alone("upload", files=[as_file(talk + link_from(0))])
    assert (tab.is_working, "Reading…" in tab.text, tab.storage) == (True, True, {})
    tab.drops = ["stale"]
    assert table_in(paste(tab, link_from(1))) == rows_of([0, 1])
    assert table_in(Tab(tab.frame["route"], tab.storage)) == rows_of([0, 1])
    assert tab.select("#news")[0].text == "2 hand-ins were added."


@pytest.mark.parametrize(
    "before",
    [
        "Sam Ruiz\n09:30\n",
        "Sam Ruiz 9:30 AM\nI did it\n",
        "Sam Ruiz, 09:30\ndone ",
        "Sam Ruiz\nToday at 10:06\n",
        "From: Sam Ruiz <sam@school.test>\nSent: Monday 09:30\nSubject: Test\n\nI did it\n",
        "Von: Sam Ruiz\nGesendet: Montag, 4. Januar 2030 09:30\nAn: Lee\n\nfertig ",
    ],
)
def test_a_slip_is_named_by_a_sender_on_an_earlier_line(homework, link_from, before):
    tab = paste(Tab("#/results"), f"Ana\n09:29\n{link_from(0)}\n{before}{homework}/as-1234/2")
    assert "after “Sam Ruiz" in problems_in(tab)[0]


def test_a_link_that_may_be_the_teachers_or_a_students_is_named_and_is_no_success(
    homework, link_from
):
    tab = paste(Tab("#/results"), f"Olli: done {homework}\nCleo: {link_from(0)}")
    assert ("Olli" in notes_in(tab)[0], tab.select("#news .done")) == (True, [])


def test_each_sender_of_a_link_to_another_site_is_named_or_counted():
    chat = "".join(f"Kid{n}: https://files.test/{n}\n" for n in range(103))
    *named, more = notes_in(paste(Tab("#/results"), chat))
    assert all(f"after “Kid{n}:”" in named[n] for n in range(100))
    assert more == "More links that could not be read: 3."


@pytest.mark.parametrize(
    "message",
    [
        "[02/01/2030, 16:00] {name}: Hello Miss\nHere it is:\nhttps://files.test/x\n",
        "02/01/2030, 16:00 - {name}: Hello Miss\nhttps://files.test/x\n",
        "{name}:\nHello Miss\nhttps://files.test/x\n",
        "[02/01/2030, 16:00] {name}: late\nNote: I did it twice\nLink: files.test/x\n",
        "{name}: www.files.test\n",
        "{name}: here files.test/y\n",
    ],
)
def test_a_sender_is_named_however_long_the_message_or_bare_the_link(message):
    names = ("Ana", "Ben Okafor", "Chloe")
    notes = notes_in(paste(Tab("#/results"), "".join(message.format(name=it) for it in names)))
    assert [name in note for name, note in zip(names, notes, strict=True)] == [True] * 3


def test_two_students_of_one_name_are_told_apart_in_the_order_that_they_came(homework):
    links = [sit(Tab(route_in(homework), seed=n), "Sam", MARKS[n]) for n in (2, 1)]
    tab = paste(Tab("#/results"), "\n".join(links))
    assert [row[:2] for row in table_in(tab)] == [("Sam", 3), ("Sam (student 2)", 0)]
    assert "Sam (student 2),1,0" in tab.press("save").frame["effects"][0]["text"]


def test_a_link_below_another_in_one_message_has_the_same_sender(homework):
    chat = f"[02/01/2030, 16:00] Tom Reed: https://files.test/x\n{homework}/as-1234/2"
    assert "“Tom Reed”" in problems_in(paste(Tab("#/results"), chat))[0]


def test_add_after_a_paste_keeps_the_news_of_who_may_be_missing(link_from):
    tab = paste(Tab("#/results"), f"Ann: {link_from(1)}\nKira: {link_from(2)[:-9]}")
    (problem,) = problems_in(tab)
    assert ("Kira" in problem, problems_in(paste(tab, ""))) == (True, [problem])
    assert "no hand-in link" in problems_in(paste(Tab("#/results"), ""))[0]


def listed_in(tab):
    return [it.text for it in tab.select(".missing li > span")]


def senders_in(tab):
    """Reads the list as it stands after a reload."""
    return [it.split(": not read")[0] for it in listed_in(Tab(tab.frame["route"], tab.storage))]


def test_a_link_that_could_not_be_read_is_listed_until_it_comes_whole(link_from):
    damaged = f"Ben: {link_from(1)[:-20]}"
    tab = paste(Tab("#/results"), damaged)
    (line,) = listed_in(tab)
    assert listed_in(paste(tab, damaged)) == [line]
    (short,) = listed_in(paste(tab, link_from(2)))
    assert re.fullmatch(
        r"“Ben … S1”: not read on \d+ \w+ \d{4}\. It may be for another set\.", short
    )
    assert (
        senders_in(tab) == senders_in(Tab().upload(tab.export()).go("#/results")) == ["“Ben … S1”"]
    )
    assert listed_in(tab.go(route_in(link_from(1)))) == []
    assert table_in(tab) == rows_of([1, 2])


def test_a_damaged_link_that_is_opened_is_listed_too(link_from):
    tab = Tab(route_in(link_from(1)[:-20]))
    assert senders_in(tab.go(route_in(link_from(2)))) == ["“S1”"]


def test_old_and_new_links_share_one_list_and_each_is_dismissed_by_itself(link_from):
    tab = paste(Tab("#/results"), "\n".join(link_from(n)[:-20] for n in (1, 2)))
    paste(tab, link_from(3)[:-20])
    for missing, left in (("3 hand-ins", ["“S1”", "“S2”"]), ("2 hand-ins", ["“S2”"])):
        assert [it.text for it in tab.select(".missing strong")] == [f"{missing} may be missing."]
        tab.press("dismiss-unread", entry=tab.select(".missing button")[0]["data-entry"])
        assert (len(listed_in(tab)), senders_in(tab)) == (len(left), left)


def test_two_cuts_of_one_link_are_one_missing_hand_in_that_keeps_its_name(link_from):
    link = link_from(1)
    short, long = link[: link.index("from-") + 16], link[:-20]
    tab = paste(Tab("#/results"), f"{short}\n{long}")
    (line,) = listed_in(tab)
    assert "The link from “S1”" in line
    assert senders_in(paste(tab, short)) == ["“S1”"]


def test_a_damaged_link_stays_with_its_own_table_and_is_deleted_with_it(link_from):
    other = sit(Tab(assignment(1, "count", title="Week 4")), "Zoe", "+")
    tab = paste(Tab("#/results"), f"{link_from(1)}\n{link_from(2)[:-20]}")
    week_3 = tab.frame["route"]
    assert listed_in(tab.go(route_in(other))) == []
    assert senders_in(tab.go("#/results")) == senders_in(tab.go(week_3)) == ["“S2”"]
    assert "another set" not in listed_in(tab)[0]
    assert senders_in(tab.press("delete").press("delete-confirmed")) == []


def test_a_link_that_is_cut_after_its_seal_is_known_when_it_comes_whole(link_from):
    link = link_from(1)
    tab = paste(Tab("#/results"), link[: link.index("from-") + len("from-") + 5])
    assert (len(listed_in(tab)), listed_in(paste(tab, link))) == (1, [])


def mistypings(link):
    """Gives the link with one wrong character, in each place of its code in turn."""
    start = link.index("from-") + len("from-")
    places = some_of(range(start, len(link)))
    return [link[:at] + ("7" if link[at] != "7" else "8") + link[at + 1 :] for at in places]


def test_nobody_is_missing_once_their_mistyped_link_has_come_whole(link_from):
    whole = link_from(1)
    for damaged in mistypings(whole):
        tab = paste(Tab("#/results"), damaged)
        assert len(problems_in(tab)) == 1, damaged
        for text in (whole, f"{damaged}\n{whole}", damaged):
            assert (problems_in(paste(tab, text)), listed_in(tab)) == ([], []), damaged


def test_a_cut_link_that_is_pasted_again_after_its_whole_one_is_here_already(link_from):
    tab = paste(paste(Tab("#/results"), link_from(1)), f"{link_from(1)[:-5]}\n{link_from(2)[:-5]}")
    (problem,) = problems_in(tab)
    assert ("S2" in problem, "1 hand-in was here already." in tab.select("#news")[0].text) == (
        True,
        True,
    )
