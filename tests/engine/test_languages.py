"""The translations are whole and sound, and change nothing but the words."""

import re
from datetime import date
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from shapeshadow import PuzzleError, deal, worksheet
from shapeshadow.cli.main import main
from shapeshadow.text import Plural, all_of, one_of, speaking
from shapeshadow.text.catalogues import LANGUAGES
from shapeshadow.text.dates import WEEKDAYS, full_date, month_and_year
from tools.locales import collect_messages, read_catalogues

from .solving import answer, attempt_in
from .tab import CLASSIC, CLASSIC_WIN, Tab, soup
from .teaching import assignment

CODES = ["de", "es", "fr", "ko", "zh-CN"]
BY_CODE = {language.code: language for language in LANGUAGES}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    try:
        return {fields[1:] for fields in Formatter().parse(text) if fields[1] is not None}
    except ValueError:
        return None


def faults(catalogue, source):
    ours = {(m.context, m.id): m for m in catalogue if m.id}
    wanted = {(m.context, m.id) for m in source if m.id}
    found = [f"missing: {key}" for key in wanted - ours.keys()]
    found += [f"stale: {key}" for key in ours.keys() - wanted]
    for key, message in ours.items():
        written = forms(message.string)
        if message.fuzzy or not all(written):
            found.append(f"unfinished: {key}")
        elif len(written) != (catalogue.num_plurals if message.pluralizable else 1):
            found.append(f"wrong number of forms: {key}")
        elif any(placeholders(each) != placeholders(forms(message.id)[-1]) for each in written):
            found.append(f"wrong placeholder: {key}")
    return found


def test_every_catalogue_ships():
    assert set(CODES) < set(BY_CODE) == {"en", *read_catalogues()}


@pytest.mark.parametrize("code", read_catalogues())
def test_no_message_is_missing_or_stale_or_has_a_wrong_placeholder(code):
    assert faults(read_catalogues()[code], collect_messages()) == []


def test_no_sentence_is_in_the_wrong_language():
    """Two languages may share a word or a name, but never three words in a row."""
    for source in collect_messages():
        written = [
            forms(catalogue.get(source.id, source.context).string)[0]
            for catalogue in read_catalogues().values()
            if source.id
        ]
        sentences = [text for text in written if re.search(r"(?<!{)\b\w+ \w+ \w+", text)]
        assert len(sentences) == len(set(sentences)), source.id


@pytest.mark.parametrize(
    ("english", "translation", "flags", "kinds"),
    [
        ("Par is {par}.", "Optimum: {par}.", [], set()),
        ("Par is {par}.", "", [], {"unfinished"}),
        ("Par is {par}.", "Optimum: {par}.", ["fuzzy"], {"unfinished"}),
        ("Par is {par}.", "Optimum: {Par}.", [], {"wrong placeholder"}),
        ("Par is {par}.", "Optimum: {par.", [], {"wrong placeholder"}),
        ("Par was {par}.", "Optimum: {par}.", [], {"missing", "stale"}),
    ],
)
def test_each_fault_would_be_found(english, translation, flags, kinds):
    source, catalogue = Catalog(), Catalog(locale="de")
    source.add("Par is {par}.")
    catalogue.add(english, translation, flags=flags)
    assert {fault.split(":")[0] for fault in faults(catalogue, source)} == kinds


@pytest.mark.parametrize(
    ("code", "counts", "day", "views"),
    [
        ("de", ["0 Züge.", "1 Zug.", "12.000 Züge."], "5.\u00a0März", "Draufsicht"),
        ("es", ["0 jugadas.", "1 jugada.", "12.000 jugadas."], "5 de marzo", "Alzado"),
        ("fr", ["0 coup.", "1 coup.", "12\u202f000 coups."], "5 mars", "Vue de dessus"),
        ("ko", ["0회", "1회", "12,000회"], "3월 5일", "오른쪽 옆"),
        ("zh-CN", ["0步", "1步", "12,000步"], "3月5日", "主视图左视图俯视图"),
    ],
)
def test_plurals_numbers_dates_and_school_words(code, counts, day, views):
    with speaking(language := BY_CODE[code]):
        said = [str(Plural("{count} move.", "{count} moves.", n)) for n in (0, 1, 12_000)]
    assert all(wanted in each for wanted, each in zip(counts, said, strict=True)), said
    assert day in Tab("#/tilt-maze/daily", date="2030-03-05", language=language).text
    assert views in Tab("#/workbench", language=language).text


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("en", "9 May 2030|December 2030|Sun|1, 2 and 3|1 or 2"),
        ("de", "9.\u00a0Mai 2030|Dezember 2030|So|1, 2 und 3|1 oder 2"),
        ("es", "9 de mayo de 2030|diciembre de 2030|dom|1, 2 y 3|1 o 2"),
        ("fr", "9 mai 2030|décembre 2030|dim.|1, 2 et 3|1 ou 2"),
        ("ko", "2030년 5월 9일|2030년 12월|일|1, 2 및 3|1 또는 2"),
        ("zh-CN", "2030年5月9日|2030年12月|周日|1、2和3|1或2"),
    ],
)
def test_dates_and_lists_are_written_as_each_language_does(code, wanted):
    dates = (full_date(date(2030, 5, 9)), month_and_year(date(2030, 12, 1)), WEEKDAYS[6])
    with speaking(BY_CODE[code]):
        assert "|".join(map(str, [*dates, all_of([1, 2, 3]), one_of([1, 2])])) == wanted


def test_the_default_layout_is_the_countrys_own_until_one_is_chosen():
    def layout(code, storage):
        tab = Tab("#/exercises/pick-solid", storage, language=BY_CODE[code])
        return attempt_in(tab).layout.slug

    chosen = Tab("#/settings").edit("layout", "third-right").storage
    assert [layout(code, {}) for code in ("zh-CN", "de", "ko")] == [
        *["first-left"] * 2,
        "row-right",
    ]
    assert layout("ko", chosen) == "third-right"


def test_settings_changes_the_language_at_once_and_says_who_made_it():
    tab = Tab("#/settings", language=BY_CODE["fr"]).edit("language", "de")
    assert (tab.frame["language"], tab.select("h1")[0].text) == ("de", "Einstellungen")
    names = [option.text for option in tab.select("[name=language] option")]
    assert set(names) > {"English", "Deutsch", "Español", "Français", "한국어", "简体中文"}
    assert tab.edit("language", "x").edit("language", "").frame["language"] == "fr"
    assert "made by a language model" in Tab("#/settings").text


@pytest.mark.parametrize("code", CODES)
def test_links_ids_and_saves_are_the_same_in_every_language(code):
    def play(language):
        tab = Tab(CLASSIC, language=language).keys(CLASSIC_WIN).go("#/block-fit/daily").keys("hh")
        tab.go("#/settings").edit("layout", "row-left").edit("style", "oblique-hidden")
        answer(tab.go("#/exercises"))
        answer(tab.go(link := assignment(tab=tab)).press("next"))
        return link, tab.storage

    assert play(BY_CODE[code]) == play(BY_CODE["en"])


@pytest.mark.parametrize("code", ["ko", "zh-CN"])
def test_a_worksheet_has_no_english_on_it(code):
    page = soup(worksheet(game="exercises", mode="mixed", count=8, language=code))
    words = " ".join(text.text for text in page.select("title, text:not(.code, [font-size='22'])"))
    assert (page.html["lang"], re.findall("[A-Za-z]+", words)) == (code, [])


def test_the_command_takes_a_language_however_it_is_spelled_and_stays_english(tmp_path, capsys):
    file = tmp_path / "sheet.html"
    for spelling, code in (("DE", "de"), ("zh", "zh-CN"), ("fr_CA", "fr")):
        assert main(["worksheet", "--language", spelling, "-o", str(file)]) == 0
        assert soup(file.read_text(encoding="utf-8")).html["lang"] == code
    assert main(["worksheet", "--language", "de", "--count", "99", "-o", str(file)]) == 2
    assert "should be 1 to 48" in capsys.readouterr().err
    with pytest.raises(PuzzleError, match=r"Choose en, .*ko"):
        worksheet(language="tlh")
    assert deal("exercises") == deal("exercises", layout="first")
