import codecs
import datetime
import zipfile

import openpyxl
import pytest

from fairquiz.errors import InputError
from fairquiz.system.spreadsheets import Row, read_sheet


@pytest.fixture
def path(tmp_path):
    return tmp_path / "sheet.dat"


def cells(path):
    return [list(row.cells) for row in read_sheet(path).rows]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def write_ods(path, rows):
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content xmlns:office="{urn}:office:1.0" '
            f'xmlns:table="{urn}:table:1.0"><office:body><office:spreadsheet>'
            f'<table:table table:name="A">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


SEVEN = '<table:table-cell office:value-type="float" office:value="7"/>'
ODS_ROW = f"<table:table-row>{SEVEN}</table:table-row>"
ODS_GAP = '<table:table-cell table:number-columns-repeated="90"/>'
ODS_GAPS = f'<table:table-row table:number-rows-repeated="1000000">{ODS_GAP}</table:table-row>'


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_delimiters_and_line_ends(path, delimiter, newline):
    path.write_bytes(f"code{delimiter}1a{newline}{newline}K7{delimiter} 1/3 {newline}".encode())
    sheet = read_sheet(path)
    assert sheet.rows == [Row(1, ("code", "1a")), Row(3, ("K7", "1/3"))]
    assert sheet.delimiter == delimiter


@pytest.mark.parametrize(
    ("text", "delimiter"),
    [
        ("code;1a;1b\nK7;0,467;0,5\nK8;0,1;0,25\n", ";"),
        ("code;1a;1b\nK7;0,467\nK8;0,1\n", ";"),
        ("code,1a\nK7,A;C\nK8,B;C\n", ","),
        ("Quiz 1, autumn\nid;name\n1;Lee, Ann\n", ";"),
        ("Ann\nBo\n", ","),
    ],
)
def test_other_marks_in_cells_do_not_mislead(path, text, delimiter):
    path.write_text(text)
    assert read_sheet(path).delimiter == delimiter


def test_excels_sep_line_is_obeyed_and_counted(path):
    path.write_text("sep=;\na,b,c;d\n")
    assert read_sheet(path).rows == [Row(2, ("a,b,c", "d"))]


def test_a_row_has_the_line_it_starts_on(path):
    path.write_bytes(b'a,"b\nc"\n,\nd,e\n')
    assert read_sheet(path).rows == [Row(1, ("a", "b\nc")), Row(4, ("d", "e"))]


@pytest.mark.parametrize(
    ("mark", "encoding", "first", "second"),
    [
        (b"", "utf-8", "Ann", "김똠"),
        (codecs.BOM_UTF8, "utf-8", "Zoë", "김똠"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "Zoë", "김똠"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "Zoë", "김똠"),
        (b"", "cp949", "남궁하늘", "김똠"),
    ],
)
def test_rows_can_be_appended_in_the_encoding(path, mark, encoding, first, second):
    path.write_bytes(mark + f"id,name\n1,{first}\n".encode(encoding))
    assert read_sheet(path).encoding == encoding
    path.write_bytes(path.read_bytes() + f"2,{second}\n".encode(encoding))
    assert cells(path) == [["id", "name"], ["1", first], ["2", second]]


def test_an_unclosed_quote_swallows_nothing(path):
    path.write_text('id,name\n1,"Ann\n2,Bo\n')
    with pytest.raises(InputError, match=r"line 2: .*quote"):
        read_sheet(path)


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.4\n1 0 obj\n",
        b"<html><table><tr><td>Ann</td></tr></table></html>",
        b"PK\x03\x04 cut short",
        b"\xd0\xcf\x11\xe0 cut short",
    ],
)
def test_other_files_are_refused(path, data):
    path.write_bytes(data)
    with pytest.raises(InputError, match="CSV UTF-8"):
        read_sheet(path)


def test_too_many_rows(path):
    path.write_text("a\n" * 100_001)
    with pytest.raises(InputError, match="100,000 rows"):
        read_sheet(path)


def test_xlsx(path):
    workbook([], [None, 2026123456, 0.467, "0012", datetime.date(2026, 1, 3)]).save(path)
    sheet = read_sheet(path)
    assert sheet.rows == [Row(2, ("", "2026123456", "0.467", "0012", "2026-01-03"))]
    assert sheet.encoding is sheet.delimiter is None


def test_xlsx_numbers_keep_the_zeros_that_are_shown(path):
    book = workbook()
    sheet = book.create_sheet("Second")
    sheet.append(["id", 731, 731])
    sheet["A1"].number_format = sheet["B1"].number_format = "0000000"
    book.save(path)
    assert cells(path) == [["id", "0000731", "731"]]


def test_xlsx_errors_are_read_as_shown(path):
    workbook(["#N/A", "Ann"]).save(path)
    assert cells(path) == [["#N/A", "Ann"]]


def test_only_one_visible_sheet_may_hold_data(path):
    book = workbook(["Ann"])
    book.create_sheet("Tuesday").append(["Bo"])
    book.save(path)
    with pytest.raises(InputError, match="'Sheet' and 'Tuesday'"):
        read_sheet(path)
    book["Tuesday"].sheet_state = "hidden"
    book.save(path)
    assert cells(path) == [["Ann"]]


@pytest.mark.parametrize("cell", ["XFD1048576", "CA1000000"])
def test_a_far_away_cell_is_refused(path, cell):
    book = workbook(["id"])
    book.active[cell] = "x"
    book.save(path)
    with pytest.raises(InputError, match="stray cell"):
        read_sheet(path)


def test_far_away_formatting_is_harmless(path):
    book = workbook(["id"])
    book.active["XFD1048576"].number_format = "000"
    book.save(path)
    assert cells(path) == [["id"]]


def test_a_workbook_that_unpacks_too_far_is_refused(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 100_000_001)
    with pytest.raises(InputError, match="unpacks"):
        read_sheet(path)


def test_ods(path):
    write_ods(path, ODS_ROW + ODS_GAPS)
    assert cells(path) == [["7"]]


def test_a_far_away_ods_cell_is_refused(path):
    write_ods(path, f"{ODS_ROW}{ODS_GAPS}<table:table-row>{ODS_GAP}{SEVEN}</table:table-row>")
    with pytest.raises(InputError, match="stray cell"):
        read_sheet(path)
