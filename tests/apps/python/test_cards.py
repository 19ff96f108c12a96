"""A card wins when it is played, and nothing else, against every defence."""

import random
from pathlib import Path

import pytest
import whowins

pytestmark = pytest.mark.filterwarnings("ignore::whowins.Note")
SOUND_CHANGE = {"력": "역", "락": "낙"}


def follows(letter, word):
    return letter is None or word[0] in (letter, SOUND_CHANGE.get(letter))


def defend(card, letter, unsaid, beaten):
    """Tries every word of the other player."""
    if (letter, unsaid) in beaten:
        return
    assert letter is None or letter in card.end_on
    for word in [word for word in unsaid if follows(letter, word)]:
        known = card.answers.get(word) or [card.ready[word[-1]]]
        answers = [answer for answer in known if answer in unsaid - {word}]
        assert answers, word
        for answer in answers:
            assert follows(word[-1], answer)
            defend(card, answer[-1], unsaid - {word, answer}, beaten)
    beaten.add((letter, unsaid))


@pytest.mark.parametrize(
    "letters, middles", [("abcde", "fghijklmnopqrs"), ("력역락낙가", "나다마바사아자차카타파하고노")]
)
def test_a_card_beats_every_defence(letters, middles):
    rng = random.Random(letters)
    cards = 0
    for _ in range(1500):
        some = rng.sample(letters, rng.randint(2, 5))
        words = [
            rng.choice(some) + middle + rng.choice(some) for middle in middles[: rng.randint(2, 14)]
        ]
        start = rng.choice([None, *some])
        result = whowins.words(words, start, strategy=True)
        card = result.strategy
        if not card.exists:
            assert "no short card" in card.text
            moves = whowins.words(words, start, moves=True).moves
            assert set(card.winning_words) == {
                word for word in moves if moves[word].verdict == "Win"
            }
            continue
        cards += 1
        assert (card.opening is not None) == (result.verdict == "Win")
        assert card.opening is None or follows(start, card.opening)
        letter = card.opening[-1] if card.opening else start
        defend(card, letter, frozenset(words) - {card.opening}, set())
    assert cards > 1200


def test_the_card_for_the_countries_is_short():
    countries = Path(__file__).resolve().parents[3] / "examples" / "countries.txt"
    assert whowins.words(countries, strategy=True).strategy.answers == {"Yemen": ["Norway"]}


def test_a_list_that_is_too_hard_gets_one_guess():
    rng = random.Random(30)
    letters = [chr(0x4E00 + code) for code in range(45)]
    words = [rng.choice(letters) + str(word) + rng.choice(letters) for word in range(500)]
    asked = [{"explain": True, "time_limit": 1}, {"moves": True, "time_limit": 1.5}]
    first, second = (whowins.words(words, letters[0], **question) for question in asked)
    assert first.guess == second.guess and second.moves[first.guess].rank == 1
