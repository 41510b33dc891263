"""The agenda as an iCalendar file."""

from datetime import UTC, datetime

from icalendar import Calendar, Event

from inkledger.agenda.clock import DAY
from inkledger.agenda.model import Item
from inkledger.messages import say


def calendar_file(items: list[Item], now: datetime) -> bytes:
    """Dated to-dos and goals become events too, since most calendars ignore VTODO."""
    calendar = Calendar()
    calendar.add("prodid", "-//Inkledger//Agenda//EN")
    calendar.add("version", "2.0")
    for item in items:
        if item.moment and item.status != "moved":
            calendar.add_component(_event(item, item.moment, now))
    return bytes(calendar.to_ical())


def _event(item: Item, start: datetime, now: datetime) -> Event:
    event = Event()
    event.add("uid", f"{item.id}@inkledger")
    event.add("dtstamp", now.astimezone(UTC))
    event.add("sequence", item.revision)
    event.add("summary", f"✓ {item.title}" if item.status == "done" else item.title)
    event.add("transp", "OPAQUE" if item.kind == "event" or item.hours else "TRANSPARENT")
    event.add("dtstart", start.date() if item.all_day else start.astimezone(UTC))
    if item.all_day:
        event.add("dtend", (item.due or start).date() + DAY)
    elif item.hours:
        event.add("dtend", item.hours[1].astimezone(UTC))
    length = say(f"{item.length:,} to write", f"{item.length:,} 字") if item.length else ""
    if description := "\n".join(filter(None, (length, item.note))):
        event.add("description", description)
    return event
