"""The commands and their options. The work is done in the module named for each."""

import os
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
lessons_app = typer.Typer(help="List and check lesson files.", no_args_is_help=True)
app.add_typer(lessons_app, name="lessons")

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
ModelsOption = Annotated[Path | None, typer.Option(metavar="DIR", help="Another folder of models.")]


@app.callback(invoke_without_command=True)
def window(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An offline pronunciation tutor. With no command, it opens the window."""
    if version:
        from tutor.cli.doctor import version_line

        print(version_line())
        raise typer.Exit
    if context.invoked_subcommand is None:
        from tutor.cli.doctor import require_window

        require_window()
        from tutor.gui.app import main

        sys.exit(main())


@app.command()
def assess(
    audio: Annotated[
        Path | None, typer.Argument(readable=False, help="A WAV, FLAC, MP3, Ogg or M4A recording.")
    ] = None,
    text: Annotated[str | None, typer.Option(help="What the speaker was asked to say.")] = None,
    listing: Annotated[
        Path | None,
        typer.Option("--list", metavar="FILE", help="A TSV, CSV or Excel table with columns audio and text."),
    ] = None,
    language: Annotated[str, typer.Option(metavar="CODE", help="en-US, en-GB or tt.")] = "en-US",
    first_language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The speaker's first language, such as zh or ru.")
    ] = None,
    say: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD=IPA", help="Pin a word's reading. Repeat it for each word or occurrence."),
    ] = None,
    strictness: Annotated[
        Literal["gentle", "normal", "strict"],
        typer.Option(case_sensitive=False, help="Moves verdicts, not scores."),
    ] = "normal",
    models: ModelsOption = None,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Processes for a list; one for each core by default."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Assess one recording, or a list of them."""
    from tutor.cli.assess import assess_list, assess_one
    from tutor.cli.batch import Settings
    from tutor.written_pins import parse_pins

    settings = Settings(language, first_language, parse_pins(say or []), strictness, models)
    if listing is not None and audio is None and text is None:
        succeeded = assess_list(listing, settings, as_json=as_json, jobs=jobs or _available_cores())
    elif listing is None and audio is not None and text is not None:
        succeeded = assess_one(audio, text, settings, as_json=as_json)
    else:
        raise typer.BadParameter("Give either AUDIO with --text, or --list FILE.")
    raise typer.Exit(0 if succeeded else 1)


@lessons_app.command("list")
def list_lessons(as_json: JsonOption = False) -> None:
    """List the lessons on this computer."""
    from tutor.cli.lessons import print_lessons

    print_lessons(as_json=as_json)


@lessons_app.command("check")
def check_lessons(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Lesson files or folders; all lessons by default.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Find mistakes in lesson files, and words whose reading should be pinned."""
    from tutor.cli.lessons import print_checks

    raise typer.Exit(0 if print_checks(paths or [], as_json=as_json) else 1)


@app.command()
def report(
    folder: Annotated[Path, typer.Argument(help="A folder of learners' hand-ins.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The report: .html, .xlsx or .csv.")],
) -> None:
    """Write a class report from learners' hand-ins."""
    from tutor.cli.report import write_class_report

    write_class_report(folder, out)


@app.command()
def doctor(models: ModelsOption = None, as_json: JsonOption = False) -> None:
    """Check the microphone, models and folders."""
    from tutor.cli.doctor import print_diagnosis

    raise typer.Exit(0 if print_diagnosis(models, as_json=as_json) else 1)


def _available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
