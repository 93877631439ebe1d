"""The house rules that every game has."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Struct

from engine.core.state.goals import GOAL, Goal
from engine.core.state.settings import FLAG, Setting, choice, whole, words
from engine.words.money import Currency

MAX_NAME = 60
MAX_SEATS = 500

House = Literal["dive", "tavern", "salon", "palace"]
HOUSES: tuple[House, ...] = get_args(House)
_STAKES_IN_COINS: dict[House, float] = {"dive": 0.2, "tavern": 1, "salon": 10, "palace": 50}

Leave = Literal["ask", "free", "off"]
_LEAVE = choice(
    "ask",
    "free",
    "off",
    also={"true": "free", "on": "free", "yes": "free", "false": "off", "no": "off"},
)


def usual_stake(house: House, currency: Currency) -> int:
    """A house's usual bet (D4). A coin that cannot be split ten ways counts in tens."""
    return round(_STAKES_IN_COINS[house] * max(currency.unit, 10))


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What is agreed at set-up."""

    name: Annotated[
        str,
        Setting(
            "Name", words(MAX_NAME), "What the table is called.", ("title",), changes="any time"
        ),
    ] = "The Back Room"
    hands: Annotated[
        Literal["peek", "devices", "real", "open"],
        Setting(
            "Players see cards by",
            choice("peek", "devices", "real", "open", also={"real cards": "real"}),
            "peek: taking turns at one screen. devices: each on their own. "
            "real: a real deck is dealt. open: all hands face up.",
            aliases=("cards",),
        ),
    ] = "peek"
    real_dice: Annotated[
        bool,
        Setting(
            "Real dice",
            FLAG,
            "Players roll their own dice and the GM types them in.",
            changes="any time",
        ),
    ] = False
    hints: Annotated[
        bool,
        Setting(
            "Hints",
            FLAG,
            "Players may ask what the computer would do in their place.",
            changes="any time",
        ),
    ] = False
    brisk: Annotated[
        bool,
        Setting("Brisk play", FLAG, "Play stops only for a real choice, and takes none away."),
    ] = True
    standing_answers: Annotated[
        bool | None,
        Setting(
            "Standing answers",
            FLAG,
            "A seat may answer a recurring question once and for all. Blank: in brisk play.",
            advanced=True,
            changes="any time",
        ),
    ] = None
    rail: Annotated[
        bool,
        Setting(
            "The rail",
            FLAG,
            "Those who are out can help, distract, watch and signal.",
            advanced=True,
            changes="any time",
        ),
    ] = False
    hand_over: Annotated[
        Leave,
        Setting(
            "Hand-over",
            _LEAVE,
            "A player who is out takes an NPC. ask: if the GM agrees. free: at once.",
            advanced=True,
            changes="any time",
        ),
    ] = "ask"
    wagers: Annotated[
        Leave,
        Setting(
            "Wagers",
            _LEAVE,
            "ask: the GM accepts each one for the house. free: the house takes any at fair odds, "
            "and the computer wagers too.",
            advanced=True,
            changes="any time",
        ),
    ] = "ask"
    secret_cheats: Annotated[
        bool,
        Setting(
            "Secret cheats",
            FLAG,
            "The players are not told who cheats, and can accuse.",
            advanced=True,
        ),
    ] = False
    tells: Annotated[
        bool,
        Setting(
            "Tells",
            FLAG,
            "Once a round, a seat can study a rival for a tell.",
            advanced=True,
            changes="any time",
        ),
    ] = False
    goal: Annotated[
        Goal | None,
        Setting(
            "Goal",
            GOAL,
            "What the party is here for, such as: take 200gp from Lord Fenwick.",
            advanced=True,
            changes="never",
        ),
    ] = None
    patience: Annotated[
        bool | None,
        Setting(
            "Patience",
            FLAG,
            "An NPC who has had enough walks away. Blank: with a goal, or in a den.",
            advanced=True,
        ),
    ] = None
    talk: Annotated[
        Literal["full", "less", "off"],
        Setting(
            "NPC talk",
            choice("full", "less", "off", also={"true": "full", "on": "full", "false": "off"}),
            "How much the computer's NPCs say. less: only at the big moments.",
            advanced=True,
        ),
    ] = "full"
    currency: Annotated[
        str,
        Setting(
            "Currency",
            words(200),
            'gp, $, a word such as credits, or coins such as "crown=12, penny=1".',
            advanced=True,
            changes="never",
        ),
    ] = "gp"
    den: Annotated[
        str,
        Setting(
            "Den",
            words(MAX_NAME),
            "The place, which remembers this game. A new name founds one.",
            advanced=True,
            changes="never",
        ),
    ] = ""
    house: Annotated[
        House | None,
        Setting(
            "House",
            choice(*HOUSES),
            "How rich the place is. It sets the usual stakes, and how good its regulars are.",
            advanced=True,
            changes="never",
        ),
    ] = None
    entrants: Annotated[
        int | None,
        Setting(
            "Fill the field to",
            whole(2, MAX_SEATS),
            "Named NPCs of mixed ability join until there are this many entrants.",
            ("field", "field_size"),
            advanced=True,
            changes="never",
        ),
    ] = None

    @classmethod
    def from_values(cls, values: dict[str, Any], currency: Currency) -> "Rules":
        """A game overrides this to fill in dependent defaults and refuse contradictions."""
        return cls(**values)

    @classmethod
    def at_stakes(cls, stake: int) -> dict[str, int]:
        """The game's money rules in a house with this usual bet."""
        return {}

    @property
    def takes_standing_answers(self) -> bool:
        return self.brisk if self.standing_answers is None else self.standing_answers

    @property
    def lively(self) -> bool:
        """Whether the computer makes side moves: never at a table that did not ask for any."""
        return self.rail or self.secret_cheats or self.wagers == "free"

    @property
    def open_ended(self) -> bool:
        """Whether a game could go on for ever, unless the GM ends it."""
        return False

    @property
    def set_length(self) -> int:
        """The most rounds that a game lasts, or 0 if no number is set."""
        return 0

    @property
    def workload(self) -> int:
        """Roughly what a game costs to simulate, in rounds of a few decisions for each seat."""
        return 5

    def shortened(self, rounds: int, seats: int) -> dict[str, object]:
        """Table-file keys that end the whole game within about so many rounds."""
        return {}

    def warnings(self) -> list[str]:
        """What set-up should point out, though play is possible."""
        return []
