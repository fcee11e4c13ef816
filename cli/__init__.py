"""The `tablee` command."""


def launch() -> None:
    # Each worker process imports the `tablee` script again, and should not pay for the command line.
    from cli.main import app

    app()
