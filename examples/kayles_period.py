"""Finds the period of Kayles, in which a move knocks down one pin or two neighbours in a row."""

import whowins

LONGEST = 200


def kayles(pins: int) -> list[tuple[int, int]]:
    return [(left, pins - hit - left) for hit in (1, 2) for left in range(pins - hit + 1)]


table = whowins.table([LONGEST], splits=kayles)
values = [table[pins].grundy for pins in range(LONGEST + 1)]

# By a theorem of Guy and Smith, a period that holds for about as long again holds for ever.
first, period = next(
    (first, period)
    for period in range(1, LONGEST)
    for first in range(LONGEST // 2 - period)
    if values[first:-period] == values[first + period :]
)
print(f"From {first} pins on, the period is {period}:", *values[first : first + period])
