"""The present moment, in the author's zone."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from inkledger.errors import BadInput

END_OF_DAY = time(23, 59)
DAY = timedelta(days=1)


def local_now(zone_name: str | None, given: str | None = None) -> datetime:
    """With no zone set, an offset in `given` that is not the machine's says where the author is."""
    zone = ZoneInfo(zone_name) if zone_name else machine_zone()
    if not given:
        return datetime.now(zone).replace(microsecond=0)
    try:
        moment = datetime.fromisoformat(given.strip())
        if not 1971 <= moment.year <= 2999:
            raise ValueError(given)
    except ValueError as error:
        raise BadInput(
            "bad_time",
            f"“{given}” is not a usable ISO 8601 time. Write it like 2027-03-01T09:00.",
            f"“{given}”不是可用的 ISO 8601 时间。请写成 2027-03-01T09:00 这样。",
        ) from error
    local = in_zone(moment, zone)
    return local if zone_name or moment.utcoffset() in (None, local.utcoffset()) else moment


def machine_zone() -> tzinfo:
    from tzlocal import get_localzone

    try:
        return get_localzone()
    except (LookupError, OSError, ValueError):  # such as TZ=CST-8, or a Windows registry that names no zone
        return datetime.now().astimezone().tzinfo or UTC


def in_zone(moment: datetime, zone: tzinfo | None) -> datetime:
    """One with no zone is read as the author's. An hour that summer time skips becomes the one after it."""
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC).astimezone(zone)


def at(day: date, clock: time, zone: tzinfo | None) -> datetime:
    return in_zone(datetime.combine(day, clock), zone)


def elapsed(moment: datetime, span: timedelta) -> datetime:
    """Real time, which differs from the clock's across a change to summer time."""
    return (moment.astimezone(UTC) + span).astimezone(moment.tzinfo)


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def days_between(first: date, last: date) -> list[date]:
    """Both included."""
    return [first + count * DAY for count in range((last - first).days + 1)]
