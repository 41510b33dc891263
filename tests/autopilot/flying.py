"""Driving a run in this process, without the job engine."""

import asyncio
from contextlib import aclosing

from inkledger.actions import autopilot
from inkledger.actions.books import NewBook, create_book
from inkledger.actions.opened import open_book
from inkledger.autopilot.answering import GateAnswer
from inkledger.autopilot.model import Order
from inkledger.autopilot.phases import fly
from inkledger.autopilot.pilot import Pilot
from inkledger.manuscript.chapters import read_chapters


class Flight:
    def __init__(self, library, book="book"):
        self.library, self.book = library, book

    @classmethod
    def new(cls, library, book="book", **order):
        create_book(library, NewBook(title="未命名", name=book))
        return cls(library, book).start(idea="一个货郎沿河查账", **order)

    def start(self, **order):
        autopilot.start_autopilot(self.library, self.book, Order(**{"length": 200, "unattended": True} | order))
        return self

    @property
    def board(self):
        return autopilot.latest_board(self.library, self.book)

    @property
    def chapters(self):
        with open_book(self.library, self.book) as (session, _, contents):
            return list(read_chapters(session, contents.headings))

    def pilot(self):
        library = self.library
        with open_book(library, self.book) as (_, found, _):
            return Pilot(library.home, library.database, library.gateway, found.id, self.board.id)

    def fly(self):
        async def run(pilot):
            async with aclosing(self.library.gateway):
                await fly(pilot)

        asyncio.run(run(self.pilot()))
        return self.board

    def answer(self, text="", **fields):
        autopilot.answer_autopilot(self.library, self.book, GateAnswer(text=text, **fields))
        return self.fly()

    def resume(self, **fields):
        autopilot.resume_autopilot(self.library, self.book, autopilot.Resumption(**fields))
        return self.fly()
