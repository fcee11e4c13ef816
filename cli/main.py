import asyncio
import sys
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from cli.common import Language
from cli.replay import replay
from cli.simulate import simulate
from cli.wind_sheet import wind_sheet

app = typer.Typer(
    help="Tablée hosts board games played over days on Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, the token among them
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print("tablee", metadata.version("tablee"))
        raise typer.Exit


@app.callback()
def common_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    # Not every terminal has an "ü" or a minus sign.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]


@app.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN."""
    import bot  # only here: loading discord.py would slow the other commands

    bot.run()


@app.command()
def sandbox(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    language: Annotated[
        Language, typer.Option(help="The language of the server and its users.")
    ] = Language.EN,
) -> None:
    """Run the real bot against a stand-in for Discord, in your browser."""
    try:
        from cli.sandbox.run import serve
    except ModuleNotFoundError as error:
        sys.exit(f"The sandbox needs {error.name}. From the project's folder, run: make run")
    try:
        asyncio.run(serve(port, browser, language))
    except KeyboardInterrupt:
        pass
    except OSError as error:
        sys.exit(f"The sandbox cannot start: {error}")


@app.command()
def doctor() -> None:
    """Check the settings, the database and the pictures, without the network."""
    from cli.upkeep.doctor import examine

    examine()


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Copy the database safely, even while the bot runs."""
    from cli.upkeep.backup import back_up

    back_up(file)


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup. It is not changed.")]) -> None:
    """Put a backup in the database's place, while the bot is stopped."""
    from cli.upkeep.restore import restore_from

    restore_from(file)


@app.command()
def export(
    table: Annotated[int, typer.Argument(min=1, max=2**63 - 1, help="Its number, as in the logs.")],
    out: Annotated[Path | None, typer.Option(help="A new file, instead of printing the export.")] = None,
) -> None:
    """Write out a game, even a running one, for a bug report. It holds the game's secrets."""
    from cli.upkeep.export import write_out

    write_out(table, out)


app.command()(simulate)
app.command()(replay)
app.command()(wind_sheet)
