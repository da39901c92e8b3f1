"""The commands and their options. The work is done in the module named for each."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from tutor.assessment.result import Strictness

# Whether a path can be read is left to each command, which names the cause and exits with 1.
_PATH = click.Path(readable=False, path_type=Path)
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_models_option = click.option("--models", type=_PATH, metavar="DIR", help="Another folder of models.")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--version", is_flag=True, help="Print the version.")
@click.pass_context
def app(context: click.Context, version: bool) -> None:
    """An offline pronunciation tutor. With no command, it opens the window."""
    if version:
        from tutor.cli.doctor import version_line

        print(version_line())
        context.exit()
    if context.invoked_subcommand is None:
        from tutor.cli.doctor import require_window

        require_window()
        from tutor.gui.app import main

        sys.exit(main())


@app.command()
@click.argument("audio", type=_PATH, required=False)
@click.option("--text", help="What the speaker was asked to say.")
@click.option(
    "--list",
    "listing",
    type=_PATH,
    metavar="FILE",
    help="A TSV, CSV or Excel table with columns audio and text.",
)
@click.option("--language", default="en-US", show_default=True, metavar="CODE", help="en-US, en-GB or tt.")
@click.option("--first-language", metavar="CODE", help="The speaker's first language, such as zh or ru.")
@click.option(
    "--say",
    multiple=True,
    metavar="WORD=IPA",
    help="Pin a word's reading. Repeat it for each word or occurrence.",
)
@click.option(
    "--strictness",
    type=click.Choice(["gentle", "normal", "strict"], case_sensitive=False),
    default="normal",
    show_default=True,
    help="Moves verdicts, not scores.",
)
@_models_option
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Processes for a list; one for each core by default.",
)
@_json_option
def assess(
    audio: Path | None,
    text: str | None,
    listing: Path | None,
    language: str,
    first_language: str | None,
    say: tuple[str, ...],
    strictness: "Strictness",
    models: Path | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Assess one recording, or a list of them.

    AUDIO is a WAV, FLAC, MP3, Ogg or M4A recording.
    """
    from tutor.cli.assess import assess_list, assess_one
    from tutor.cli.batch import Settings
    from tutor.written_pins import parse_pins

    settings = Settings(language, first_language, parse_pins(list(say)), strictness, models)
    if listing is not None and audio is None and text is None:
        succeeded = assess_list(listing, settings, as_json=as_json, jobs=jobs or _available_cores())
    elif listing is None and audio is not None and text is not None:
        succeeded = assess_one(audio, text, settings, as_json=as_json)
    else:
        raise click.UsageError("Give either AUDIO with --text, or --list FILE.")
    _finish(succeeded=succeeded)


@app.group()
def lessons() -> None:
    """List and check lesson files."""


@lessons.command("list")
@_json_option
def list_lessons(as_json: bool) -> None:
    """List the lessons on this computer."""
    from tutor.cli.lessons import print_lessons

    print_lessons(as_json=as_json)


@lessons.command("check")
@click.argument("paths", type=_PATH, nargs=-1)
@_json_option
def check_lessons(paths: tuple[Path, ...], as_json: bool) -> None:
    """Find mistakes in lesson files.

    It also names words whose reading should be pinned. PATHS are files or folders; all lessons by default.
    """
    from tutor.cli.lessons import print_checks

    _finish(succeeded=print_checks(list(paths), as_json=as_json))


@app.command()
@click.argument("folder", type=_PATH)
@click.option("--out", type=_PATH, required=True, metavar="FILE", help="The report: .html, .xlsx or .csv.")
def report(folder: Path, out: Path) -> None:
    """Write a class report from the learners' hand-ins in FOLDER."""
    from tutor.cli.report import write_class_report

    write_class_report(folder, out)


@app.command()
@_models_option
@_json_option
def doctor(models: Path | None, as_json: bool) -> None:
    """Check the microphone, models and folders."""
    from tutor.cli.doctor import print_diagnosis

    _finish(succeeded=print_diagnosis(models, as_json=as_json))


def _finish(*, succeeded: bool) -> None:
    click.get_current_context().exit(0 if succeeded else 1)


def _available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
