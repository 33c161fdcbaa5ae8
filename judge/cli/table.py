"""The prompt's commands, and what it says after each line."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from judge.adjudicate import rule_file
from judge.cards.folder import data_folder
from judge.cli import calls, language, presentation
from judge.cli.commands.why import explained
from judge.cli.main import failure
from judge.cli.output_files import write
from judge.engine.session import Question, Reply
from judge.line.call import Call
from judge.locale import gettext, marked, spoken
from judge.render.blocks import Heading, Item, Items, Page, Paragraph
from judge.render.formats import typeset
from judge.render.pages.call import call_page, since
from judge.render.pages.moves import moves_page
from judge.render.pages.ruling import position, position_after, ruling_page
from judge.ruling.model import Ruling
from judge.ruling.phrases import sentence
from judge.scenario.mistakes import ScenarioError
from judge.scenario.spelling import did_you_mean, in_english, whole_number

MOST_CHOICES = 40
COMMANDS = {
    "undo": marked("take back the last line or answer"),
    "board": marked("show the position"),
    "why": marked("CARD: what happened to it, or why it did not"),
    "options": marked("who may act now, and with what"),
    "ruling": marked("the whole ruling, step by step"),
    "save": marked("FILE: write the call as a scenario"),
    "open": marked("FILE: go on from a scenario"),
    "new": marked("[GAME]: start the next call"),
    "help": marked("show this"),
    "quit": marked("leave, as Ctrl-D does"),
}
_WITH_WORDS = ("why", "save", "open")
_CLAUSES = {
    "A hand: x, y": marked("any key of a player; also has: and set:"),
    "A x": marked("activates or plays x; or summon, attack, set, flip, end"),
    "> B y": marked("chains to the action before"),
    "@x $x +x": marked("targets; costs or materials; picks"),
    "?": marked("asks for yes or no"),
    "2": marked("answers the question on show"),
}


def calls_folder() -> Path:
    return data_folder() / "calls"


class Table:
    """Each change is written to a file of the call's own before its answer is shown."""

    def __init__(self, call: Call, decks: Sequence[str]) -> None:
        self.call, self._decks = call, decks
        self.erred = False
        self._question: Question | None = None
        self._kept: Path | None = None
        self._shown: Ruling | None = None

    @property
    def game_title(self) -> str:
        return spoken().message(self.call.game.title)

    def prepare(self) -> None:
        """Rule on the game's starter unseen, so that the first answer does not wait for what has to be loaded."""
        typeset(ruling_page(rule_file(self.call.game.folder / "starter.yaml")), "text")

    def take(self, line: str) -> bool:
        """False to leave. Whatever goes wrong, the call stays as it was."""
        word, rest = [*line.strip().split(maxsplit=1), "", ""][:2]
        word = word.lower() if word.isascii() else in_english(word, COMMANDS)
        word = {"exit": "quit", "?": "help"}.get(word, word)
        number = len(self.call.lines) + 1
        try:
            if word == "quit":
                return False
            if word in COMMANDS:
                self._command(word, rest)
            elif (choice := whole_number(line.strip())) is not None:
                self._answer(choice)
            elif word and not rest and (near := did_you_mean(word, COMMANDS, "")):
                raise click.UsageError(gettext("`{word}` is not a command. {near}", word=word, near=near))
            elif word:
                first = len(self.call.session.scenario.actions) + 1
                self._changed(self.call.add(line), first)
        except ScenarioError as error:
            self._refuse(calls.pointed(error, line, number))
        except click.UsageError as error:
            self._refuse(error.message)
        except KeyboardInterrupt:
            self._refuse(gettext("Interrupted."))
        except Exception as error:
            self._refuse(failure(error)[1])
        language.adopt(self.call.game.key, strict=False)  # another game may have been refused
        return True

    def open(self, file: str) -> None:
        call = calls.opened_call(file)
        call.reply()
        self._start(call)
        self.show_opening()

    def show_opening(self) -> None:
        self._show(self.call.reply(), 0)

    def leave(self) -> None:
        if self._kept:
            presentation.warn(gettext("The call is kept in {path}", path=self._kept))

    def _command(self, word: str, rest: str) -> None:
        if word in _WITH_WORDS and not rest:
            raise click.UsageError(
                gettext(
                    "`{word}` needs a card after it." if word == "why" else "`{word}` needs a file after it.", word=word
                )
            )
        if rest and word not in (*_WITH_WORDS, "new"):
            raise click.UsageError(gettext("`{word}` takes nothing after it.", word=word))
        path = os.path.expanduser(rest.strip("\"'"))
        changing: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "save": lambda: self._save(Path(path)),
            "open": lambda: self.open(path),
            "new": lambda: self._new(rest),
        }
        if word in changing:
            changing[word]()
        else:
            _print(self._page(word, rest))

    def _page(self, word: str, rest: str) -> Page:
        if word == "help":
            return [
                Items([Item(spoken().message(text), term=spoken().typed(term)) for term, text in rows.items()])
                for rows in (_CLAUSES, COMMANDS)
            ]
        if word == "options":
            return moves_page(self.call.session.moves()._replace(title=self.call.reply().ruling.title), None)
        ruling = self.call.reply().ruling
        if word == "why":
            return explained(ruling, self.call.session.scenario, rest)[0]
        if word == "ruling":
            return ruling_page(ruling)
        if ruling.outcomes:
            return position_after(ruling, None, listed=True)
        return position(gettext("Board at the start"), ruling.start, ruling.keys, listed=True)

    def _undo(self) -> None:
        if not self.call.changes:
            raise click.UsageError(gettext("There is nothing to undo."))
        reply = self.call.undo()
        click.echo(gettext("Undone."))
        self._shown = reply.ruling
        self._changed(reply, len(self.call.session.scenario.actions))

    def _answer(self, choice: int) -> None:
        question = self._question
        if question is None or not 0 < choice <= len(question.answers):
            raise click.UsageError(
                gettext("Type 1 to {most}.", most=len(question.answers))
                if question
                else gettext("No question is open.")
            )
        self._changed(self.call.answer(question.key, choice), question.action)

    def _save(self, path: Path) -> None:
        path = path if path.suffix else path.with_name(f"{path.name}.yaml")
        calls.save(self.call, path)
        click.echo(gettext("Saved as {path}.", path=click.format_filename(path)))

    def _new(self, game: str) -> None:
        same = not game or presentation.known_game(game) == self.call.game.key
        self._start(calls.fresh_call(game or self.call.game.key, self._decks if same else ()))
        click.echo(gettext("A new call: {game}.", game=self.game_title))

    def _start(self, call: Call) -> None:
        self.leave()
        self._decks = self._decks if call.game is self.call.game else ()
        self.call, self._question, self._kept, self._shown = call, None, None, None

    def _changed(self, reply: Reply, first: int) -> None:
        path = self._kept or calls_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(2).hex()}.yaml"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write(path, self.call.scenario_text(path))
            self._kept = path
        except OSError as error:
            presentation.warn(
                gettext(
                    "The call could not be kept in {path}: {cause}. Use `save FILE`.", path=path, cause=error.strerror
                )
            )
        self._show(reply, first)

    def _show(self, reply: Reply, first: int) -> None:
        self._question = next((each for each in reply.questions if 0 < len(each.answers) <= MOST_CHOICES), None)
        news, self._shown = since(reply.ruling, self._shown, first), reply.ruling
        page = call_page(news, asking=bool(self._question))
        if not self.call.session.scenario.actions and reply.verdict == "legal":
            page[0] = Paragraph(gettext("Noted."), quiet=True)
        if reply.verdict == "illegal":
            page.append(
                Paragraph(gettext("`undo` takes it back. Further clauses are what was played after it."), quiet=True)
            )
        if question := self._question:
            choices = [Item(choice, term=str(number)) for number, choice in enumerate(question.choices, 1)]
            page += [
                Heading(gettext("{question}? Type a number, or go on.", question=sentence(question.phrase))),
                Items(choices),
            ]
        _print(page)

    def _refuse(self, message: str) -> None:
        self.erred = True
        sys.stdout.flush()
        presentation.warn(message)


def _print(page: Page) -> None:
    presentation.emit(typeset(page, "text") + "\n", "text")
