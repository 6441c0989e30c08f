"""The page's own text, which comes from the same catalogues as the chat's."""

from adapters.web.protocol import Words
from bot.languages import Language, phrase

WORDS = {
    "pass": phrase("Pass"),
    "play": phrase("Play"),
    "pick": phrase("Pick your cards"),
    "clear": phrase("Clear"),
    "yourTurn": phrase("Your turn"),
    "toPlay": phrase("{name} to play"),
    "until": phrase("until {when}"),
    "hand": phrase("My hand"),
    "suggestions": phrase("Suggested plays"),
    "playCards": phrase("Play {cards}"),
    "morePlays": phrase("More plays"),
    "sort": phrase("Sort"),
    "group": phrase("Group"),
    "sound": phrase("Sound"),
    "you": phrase("You"),
    "winningPlay": phrase("Winning play"),
    "shareWatch": phrase("Invite others to watch"),
    "watchLink": phrase("Anyone with this address can watch. They see nobody's hand."),
    "phrases": phrase("Say"),
    "counter": phrase("Cards still out"),
    "cardsLeft": phrase("Cards left: {count}"),
    "lastCard": phrase("last card!"),
    "secondsLeft": phrase("{seconds} seconds left"),
    "table": phrase("The table"),
    "watching": phrase("You are watching."),
    "menu": phrase("Menu"),
    "log": phrase("Latest moves"),
    "lastResult": phrase("Last result"),
    "leaving": phrase("Leave this table?"),
    "droppingOut": phrase("Leave the tournament?"),
    "stopping": phrase("End the match for everyone?"),
    "invite": phrase("Invite friends"),
    "scan": phrase("Friends scan this to join, or open:"),
    "back": phrase("Back"),
    "close": phrase("Close"),
    "save": phrase("Save {name}"),
    "reconnecting": phrase("Reconnecting…"),
    "keys": phrase("Keyboard"),
    "keyMove": phrase("Move along your hand"),
    "keyPick": phrase("Pick a card, or put it back"),
    "keyRank": phrase("Pick a card by its rank"),
    "keyHint": phrase("Hint"),
    "keySort": phrase("Sort by rank or by suit"),
    "keyGroup": phrase("Group your hand into plays"),
    "keyShift": phrase("Move a card within your hand"),
    "gestures": phrase(
        "Swipe a card up to play it. Hold a card, then drag it, to arrange your hand."
    ),
    # What a screen reader says for a card, a rank and a suit.
    "card": phrase("{rank} of {suit}"),
    "J": phrase("jack"),
    "Q": phrase("queen"),
    "K": phrase("king"),
    "A": phrase("ace"),
    "D": phrase("diamonds"),
    "C": phrase("clubs"),
    "H": phrase("hearts"),
    "S": phrase("spades"),
}


def words(say: Language, now: float) -> Words:
    """The page fills in any `{placeholder}`."""
    templates = {key: say.template(text) for key, text in WORDS.items()}
    return Words(language=say, words=templates, now=now)
