"""Prints ext/time/tzdata.inc from zoneinfo. ext/time/zone.c explains the tables."""

import datetime
import pathlib
import sys
import zoneinfo
from typing import Iterable, Iterator, NamedTuple

DAY = 86400
# A day beyond 1970 to 2069 at each end, since a local year is not the one in UTC.
FIRST, LAST = -DAY, (36525 + 1) * DAY
# Times count from 2020, so that they fit 32 bits.
EPOCH = 18262 * DAY


class Change(NamedTuple):
    """In the order of the local times that are skipped or repeated."""

    local_start: int
    moved: int
    before: int


History = tuple[int, tuple[Change, ...]]


def history_of(zone: zoneinfo.ZoneInfo) -> History:
    def offset(time: int) -> int:
        delta = datetime.datetime.fromtimestamp(time, zone).utcoffset()
        assert delta is not None
        return int(delta.total_seconds())

    changes, before = [], offset(FIRST)
    for day in range(FIRST, LAST, DAY):
        low, high, after = day, day + DAY, offset(day + DAY)
        if after == before:
            continue
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if offset(middle) == before else (low, middle)
        changes.append(Change(high + min(before, after), after - before, before))
        before = after
    return offset(FIRST), tuple(changes)


def version() -> str:
    for folder in zoneinfo.TZPATH:
        source = pathlib.Path(folder, "tzdata.zi")
        if source.exists():
            return source.read_text().split()[2]
    sys.exit("make zones: no tzdata.zi names the version; install the package tzdata")


def table(declaration: str, items: Iterable[str]) -> Iterator[str]:
    yield f"static const {declaration} = {{"
    line = ""
    for item in items:
        if len(line + item) > 400:
            yield line
            line = ""
        line += item + ","
    yield from (line, "};")


def lines() -> Iterator[str]:
    names = sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})
    zones = {name.lower(): history_of(zoneinfo.ZoneInfo(name)) for name in names}
    histories = sorted(set(zones.values()), key=lambda one: (-len(one[1]), one))
    changes = sorted({change for _, own in histories for change in own})
    offsets = sorted(
        {first for first, _ in histories}
        | {change.before + change.moved for change in changes}
    )
    # One character for each change, so that `in` finds a history within a longer one.
    letters = {change: chr(index) for index, change in enumerate(changes)}
    pool, rows = "", {}
    for first, own in histories:
        word = "".join(letters[change] for change in own)
        pool += "" if word in pool else word
        rows[first, own] = f"{offsets.index(first)},{len(own)},{pool.index(word)}"

    yield f"/* tzdata {version()}, in the public domain. Made by `make zones`. */"
    yield from table("int32_t OFFSETS[]", map(str, offsets))
    yield from table(
        "int32_t CHANGE_STARTS[]", (str(one.local_start - EPOCH) for one in changes)
    )
    yield from table(
        "uint8_t CHANGE_OFFSETS[][2]",
        (
            f"{{{offsets.index(one.before)},{offsets.index(one.before + one.moved)}}}"
            for one in changes
        ),
    )
    yield from table("uint16_t HISTORIES[]", (str(ord(letter)) for letter in pool))
    yield from table(
        "NamedZone NAMED_ZONES[]",
        (f'{{"{name}",{rows[zones[name]]}}}' for name in sorted(zones)),
    )


if __name__ == "__main__":
    print("\n".join(lines()))
