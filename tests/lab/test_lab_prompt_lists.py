from datetime import time

import openpyxl
import pytest

from tutor import tables
from tutor.errors import TutorError
from tutor.lab.prompt_lists import import_prompts, pasted_prompts

TEXTS = ["no", "007", "Hello, world", "word", "сәлам"]


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notepad.txt", "\ufeffno\r\n007\r\n\r\n  Hello, world \r\nword\r\nсәлам"),
        ("no header.csv", 'no\n007\n"Hello, world"\nword\nсәлам\n'),
        ("unquoted.csv", "Word\nno\n007\nHello, world\nword\nсәлам\n"),
        ("titled.CSV", "Week 1;\n;\nNo.;Sentences\n1;no\n2;007\n3;Hello, world\n4;word\n5;сәлам\n6;\n"),
        ("tabs.txt", 'Tip\tText\n\tno\n\t007\n\t"Hello, world"\n\tword\nGreet\tсәлам\n'),
    ],
)
def test_lists_as_people_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert [prompt.text for prompt in import_prompts(tmp_path / name)] == TEXTS


def test_a_workbook_with_a_cover_sheet_and_every_column(tmp_path):
    rows = [
        ["Text", "Say", "Meaning", "Tip", "Due"],
        ["I read.", "read=ɹɛd", "读", "Past", time(1)],
        [],
        [12],
    ]
    first, second = import_prompts(workbook(tmp_path / "a.xlsx", [["Term 1"]], rows))
    assert (first.text, first.say, first.translation, first.tip) == ("I read.", {"read": "ɹɛd"}, "读", "Past")
    assert second.text == "12"


def test_a_workbook_with_no_header(tmp_path):
    path = workbook(tmp_path / "a.xlsx", [[None, text] for text in TEXTS])
    assert [prompt.text for prompt in import_prompts(path)] == TEXTS


def test_a_cell_that_excel_turned_into_a_time_is_not_guessed_at(tmp_path):
    with pytest.raises(TutorError, match=r"line 2: .* Format it as Text"):
        import_prompts(workbook(tmp_path / "a.xlsx", [["no"], [time(1, 30)]]))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"think,a verb\nship,a noun", "several columns"),
        ("a.csv", b'text,tip\n"think,\nship,', "line 2: Its quotation marks"),
        ("a.csv", b"text,tip\n,a tip", "line 2: It has no text"),
        ("a.csv", b"text,say\nread,red", "line 2: Pin a reading as"),
        ("a.txt", "сәлам".encode("utf-16"), "Save it as UTF-8"),
        ("a.txt", b"\n\n", "has 0 prompts"),
        ("a.txt", b"a\n" * 2001, "has 2,001 prompts"),
        ("a.txt", b"a " * 20_000, "line 1: It is longer than"),
        ("a.xlsx", b"text", "not an Excel workbook"),
        ("a.xls", b"", "Save it as .xlsx"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_list_that_cannot_be_read_says_why(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(TutorError, match=cause):
        import_prompts(tmp_path / name)


def test_a_workbook_is_measured_unpacked(tmp_path, monkeypatch):
    path = workbook(tmp_path / "a.xlsx", [["a" * 30_000]])
    monkeypatch.setattr(tables, "MAX_TABLE_BYTES", 30_000)
    assert path.stat().st_size < 30_000
    with pytest.raises(TutorError, match="holds more than"):
        import_prompts(path)


def test_pasted_text_gives_a_prompt_for_each_line():
    assert [prompt.text for prompt in pasted_prompts("\n\n".join(TEXTS))] == TEXTS
