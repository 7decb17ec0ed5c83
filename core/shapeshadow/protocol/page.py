"""A page is a screen that is not a board, such as the workbench.

Its address holds its state. What must outlast that, such as a student's answers, goes in a folder.
"""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from shapeshadow.kit.fields import Problems
from shapeshadow.kit.rng import Rng
from shapeshadow.text import Text
from shapeshadow.text.regions import Locale, PaperSize
from shapeshadow.ui.dialog import Dialog
from shapeshadow.ui.markup import Markup

from .boards import Look
from .game import AnyGame, Reply, Ui
from .inputs import Input
from .journey import Collected
from .study import Studies, Study
from .turning import Turnable


class Document(Protocol):
    """A document is anything that is stored under one key."""

    def to_json(self) -> dict[str, Any]: ...


Entry = TypeVar("Entry", bound=Document)


class Folder(NamedTuple, Generic[Entry]):
    """A folder holds named entries of one kind. The shell stores and exports them."""

    slug: str
    """Storage and export files know the folder by this name, so it never changes."""
    read: Callable[[object, Problems], Entry]
    """Reads what `to_json` wrote. It lists any problem that it can work around, and raises others.

    Fields that it does not know are kept all the same.
    """
    merge: Callable[[Entry, Entry], Entry] = lambda ours, _theirs: ours
    """Combines an entry with one of the same name from elsewhere, so that no work is lost."""
    news: Callable[[int], Text] | None = None
    """Says that an import has added or changed so many entries."""
    area: Literal["pages", "play"] = "pages"
    """The shell's own folders are in `play`, which every start loads."""

    @property
    def section(self) -> str:
        return f"{self.area}.{self.slug}"


AnyFolder: TypeAlias = Folder[Any]


class Progress(NamedTuple):
    """Says how far a long piece of work has got."""

    task: Text
    done: int
    total: int


class Task(Protocol):
    """While a task has progress to show, the shell shows it, and advances it between inputs."""

    @property
    def progress(self) -> Progress | None: ...

    def advance(self) -> None: ...


class Services(Protocol):
    """The shell offers these services to a page."""

    @property
    def rng(self) -> Rng: ...

    @property
    def today(self) -> date: ...

    @property
    def region(self) -> str:
        """Gives the player's country, such as "US", or "" if nothing tells of it."""

    @property
    def locale(self) -> Locale:
        """Gives the computer's own language and region, whatever the language of the app."""

    @property
    def site(self) -> str:
        """Gives the app's address, to which a route may be added."""

    @property
    def look(self) -> Look:
        """Gives the layout of the views and the style of figures that the player chose."""

    def choose_look(self, look: Look) -> None:
        """Changes the look of the whole course. A part that is "" stays as it is."""

    @property
    def paper(self) -> PaperSize:
        """Gives the paper size last chosen, or else the usual one in the player's country."""

    def choose_paper(self, paper: PaperSize) -> None: ...

    def studies(self, game: AnyGame) -> Studies: ...

    def keep_study(self, game: AnyGame, key: str, study: Study) -> None: ...

    def record_answer(self, game: AnyGame, state: object) -> None:
        """Records a question of a course, just as if it had been answered on the game screen."""

    def collected(self, game: str) -> Collected:
        """Gives what has been won in the journey of the game with this slug."""

    @property
    def is_saving(self) -> bool:
        """If this is false, what a page keeps lasts only while the tab is open."""

    def entry(self, folder: Folder[Entry], name: str) -> Entry | None: ...

    def entries(self, folder: Folder[Entry], prefix: str = "") -> Mapping[str, Entry]:
        """Reads the entries whose names begin with the prefix."""

    def keep(self, folder: Folder[Entry], name: str, entry: Entry | None) -> None:
        """Stores an entry, or removes it if given `None`."""

    def ask(self, dialog: Dialog) -> None:
        """Opens a dialog. The next press closes it, and is passed to the page."""

    def share(self, title: Text, lines: list[Text], route: str) -> None:
        """Opens the dialog that copies or sends a link."""

    def save_file(self, name: str, text: str) -> None:
        """Downloads a file. If its name ends in `.png`, the text is the SVG to make it from."""

    def go(self, route: str) -> None:
        """Opens another screen, as a link would."""


class Moved(Exception):  # noqa: N818 - it is no error
    """A page's `open` raises this to have another route, such as "#/sets", open in its place."""

    def __init__(self, route: str) -> None:
        self.route = route


class Page(NamedTuple, Generic[Ui]):
    slug: str
    title: Text
    game: str
    """The page takes the colours of the game with this slug."""

    open: Callable[[str, Services], Ui]
    address: Callable[[Ui], str | None]
    """Gives `None` while the state is half typed, which leaves the last good address in place."""
    reply: Callable[[Ui, Input, Services], Reply[Ui]]
    draw: Callable[[Ui, Services], Markup]

    folders: tuple[AnyFolder, ...] = ()
    """The page may use only these. They are loaded before it opens."""
    catch_up: Callable[[Ui, Services], Ui] = lambda ui, _services: ui
    """If the state holds a copy of an entry, this takes in what another tab has changed."""
    leave: Callable[[Ui, Services], None] = lambda _ui, _services: None
    """This is called just before another screen opens."""
    task: Callable[[Ui], Task | None] = lambda _ui: None
    turntable: Callable[[Ui, Services], Turnable | None] = lambda _ui, _services: None
    """Gives the solid that `draw` draws, if it can be turned."""
    fills_screen: bool = False
    """If true, the page is as wide as the window, however wide that is."""
    way_back: Callable[[Ui], tuple[str, Text] | None] = lambda _ui: None
    """Gives the route and the name of the page that Back leads to, if that is not home."""
    prepare: Callable[[str, Services], Task | None] = lambda _detail, _services: None
    """If `open` would be slow, this gives a task that does its slow part ahead, in steps."""
    is_hub: bool = False
    """If true, Back leads to this page from any that was opened from it, apart from a hub."""
    take_over: Callable[[Ui, object], Ui] = lambda opened, _left: opened
    """Given the state of the page just left, this may keep what an address cannot hold."""


AnyPage: TypeAlias = Page[Any]


class Begun(NamedTuple):
    """The home screen offers to continue this work."""

    route: str
    title: Text
    note: Text
    game: str
    """Its card takes the colours of the game with this slug."""


class Door(NamedTuple):
    """The home screen ends in a few of these, which lead beyond the games."""

    route: str
    icon: str
    title: Text
    note: Text


class Classroom(NamedTuple):
    """The classroom gives the shell its pages, and what the shell's own screens show of them."""

    course: AnyGame
    """The shell plays its questions as it plays a puzzle's boards."""
    pages: tuple[AnyPage, ...]
    folders: tuple[AnyFolder, ...]
    layout_fields: Callable[[str, str], Markup]
    """This draws its fields in Settings, given the slugs of the player's layout and style."""
    begun: Callable[[Services], list[Begun]]
    """This may use only the course's records, and the folder that the entrance names."""
    upgrade: Callable[[str, str, object, date, Problems], tuple[str, str, object]]
    """Turns a folder's slug, a name there and an entry from format 3 into those of format 4."""
    open_code: Callable[[str], tuple[AnyGame, object]]
    """This gives the game and the board of a printed code, or raises `PuzzleError`."""


class Entrance(NamedTuple):
    """The puzzles need only this much of the classroom, so they do not wait for it to load."""

    doors: tuple[Door, ...]
    lessons: tuple[AnyPage, ...]
    """Each is offered to newcomers by its game."""
    work_section: str
    """While this section of the store is empty, no work has been begun."""
    enter: Callable[[], Classroom]
