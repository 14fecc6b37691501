"""`gamehall admin`."""

import getpass
import sys
from pathlib import Path
from typing import Annotated

import typer

from gamehall.cli.common import ConfigOption, DataOption, Mistake, data_folder, settings_from
from gamehall.kit.text import Voice
from gamehall.kit.words.money import Gold

admin = typer.Typer(help="Look after a hall. All but restore work while it runs.", rich_markup_mode=None)

File = Annotated[Path, typer.Argument(metavar="FILE")]
Name = Annotated[str, typer.Argument(metavar="NAME")]


@admin.command()
def audit(data: DataOption = None) -> None:
    """Exit 0 only if the ledger balances and agrees with every purse and table."""
    from gamehall.hall.storage import audit, schema

    found = audit.audit(data_folder(data) / schema.FILE)
    if found.faults:
        print(*found.faults, "The audit fails.", sep="\n")
        raise typer.Exit(1)
    gold = Gold(found.in_play, exact=True).say(Voice())
    print(
        f"The audit passes: {found.entries:,} entries agree with every purse and table, {gold} gold in all."
    )


@admin.command()
def backup(file: File, data: DataOption = None) -> None:
    """Copy the hall's database to FILE."""
    from gamehall.hall.storage.backup import backup

    backup(data_folder(data), file)
    print(f"Backed up to {file}.")


@admin.command()
def restore(file: File, data: DataOption = None) -> None:
    """Put a backup in the place of the hall's database. The hall must be stopped."""
    from gamehall.hall.storage.backup import restore

    kept = restore(data_folder(data), file)
    print(f"Restored from {file}." + (f" The database that it replaced is kept as {kept}." if kept else ""))


@admin.command()
def export(
    what: Annotated[str, typer.Argument(metavar="members|rounds|scores|tournaments")],
    file: Annotated[Path, typer.Argument(metavar="FILE.csv")],
    data: DataOption = None,
) -> None:
    """Write a spreadsheet."""
    from gamehall.hall.running.export import export

    export(data_folder(data), what, file)
    print(f"Exported the {what} to {file}.")


@admin.command()
def immortal(
    name: Name,
    revoke: Annotated[bool, typer.Option("--revoke", help="Make them a mortal again.")] = False,
    data: DataOption = None,
    config: ConfigOption = None,
) -> None:
    """Make a player one of the staff."""
    _order(data_folder(data), config, name, immortal=not revoke)


@admin.command()
def password(name: Name, data: DataOption = None, config: ConfigOption = None) -> None:
    """Give a player a new password, asked for or read from standard input."""
    from gamehall.hall.accounts import passwords
    from gamehall.hall.state.input import clean

    typed = clean(getpass.getpass("New password: ") if sys.stdin.isatty() else sys.stdin.readline())
    passwords.check_new(typed)
    _order(data_folder(data), config, name, password=passwords.hashed(typed))


def _order(
    folder: Path, config: Path | None, name: str, immortal: bool | None = None, password: str = ""
) -> None:
    import asyncio

    from gamehall.fronts.server.find_hall import send_order
    from gamehall.hall.running.operator import Order

    outcome = asyncio.run(send_order(folder, settings_from(folder, config), Order(name, immortal, password)))
    if not outcome.ok:
        raise Mistake(outcome.text)
    print(outcome.text)
