"""A table as LaTeX, for a document that loads booktabs and graphicx."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from fairsel.report.page._blocks import Table
from fairsel.report.page._columns import MOST_ROWS, Column, parts
from fairsel.report.page._fonts import width
from fairsel.report.page._names import Names, visible

_LINES_IN_A_FLOAT = 44
_WIDEST = 16  # ems: a wider column of text is wrapped
_ROOM = 60  # ems: a wider table would be shrunk below about 7 pt, and is split instead
_LONGEST = 600  # characters of a cell or a caption

_ESCAPES = {character: "\\" + character for character in "&%$#_{}"}
_ESCAPES |= {character: "{" + character + "}" for character in "[]*"}  # a row may not start so
_ESCAPES |= {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    '"': r"\texttt{\char34}",
    "`": r"\`{}",
    "-": "-{}",
    "\n": " ",
    "\xa0": "~",
    "–": "--{}",
    "—": "---{}",
    "“": "``",
    "”": "''",
    "‘": "{`}",
    "’": "'",
    "…": r"\dots{}",
}
_ESCAPES |= {character: character for character in "ßæÆœŒøØłŁı§£€°"}
_MATHS = {"<": "<", ">": ">", "|": "|", "−": "-", "±": r"\pm", "×": r"\times", "÷": r"\div"}
_MATHS |= {"≤": r"\leq", "≥": r"\geq", "≈": r"\approx", "∞": r"\infty", "·": r"\cdot"}
_MATHS |= {"→": r"\rightarrow", "←": r"\leftarrow", "●": r"\bullet", "α": r"\alpha"}
_MATHS |= {"ε": r"\varepsilon", "δ": r"\delta", "λ": r"\lambda", "σ": r"\sigma"}
_ESCAPES |= {character: f"${command}$" for character, command in _MATHS.items()}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0306", "`'^~=u", strict=True))
_ACCENTS |= dict(zip("\u0307\u0308\u030a\u030b\u030c\u0323\u0327", '."rHvdc', strict=True))

_HEADER = "% Needs \\usepackage{booktabs,graphicx}.\n"
_OTHER_SCRIPTS = r"""% \fairselname{name}{stand-in}: XeLaTeX and LuaLaTeX set the name, in a font
% that you choose. pdfLaTeX cannot, and sets the stand-in.
\providecommand{\fairselname}[2]{\ifdefined\Umathchar#1\else#2\fi}
"""
_BUILT_LETTERS = r"""% \fairselletter{letter}{parts}: pdfLaTeX builds a letter that its fonts lack.
\protected\def\fairselletter#1#2{\ifdefined\Umathchar#1\else{#2}\fi}
\protected\def\fairselabove#1#2{{\leavevmode\setbox0\hbox{#2}%
  \ooalign{\hidewidth\raise\dimexpr\ht0-1ex\relax\hbox{#1}\hidewidth\cr\copy0\cr}}}
"""
_BARRED = {"đ": r"\rlap{\kern.1em\={}}d", "Đ": r"\rlap{\raise.35ex\hbox{-}}D"}
_HORN, _HOOK, _OGONEK, _BELOW = "\u031b", "\u0309", "\u0328", "\u0323\u0327"
_HOOK_SIGN = r"\raisebox{.25ex}{\rotatebox[origin=c]{-25}{'}}"
_SHRUNK_TO_FIT = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"


def write_latex(table: Table, title: str, columns: list[Column], names: Names, path: Path) -> None:
    """One float, or several if the table is too long or too wide for a page.

    `title` is the caption of a table that has none, since only a caption can have a label.
    """
    caption = table.caption or title
    floats: list[str] = []
    if len(table.rows) > MOST_ROWS:
        caption += f" The first {MOST_ROWS} of {len(table.rows):,} rows."
    for part in parts(columns, _width, _ROOM):
        for rows in _pages(part):
            label = "" if floats else path.stem
            floats.append(_float(part, rows, "Continued." if floats else caption, label, names))
    text = "\n".join(floats)
    header = _HEADER + (_OTHER_SCRIPTS if r"\fairselname" in text else "")
    header += _BUILT_LETTERS if r"\fairselletter" in text else ""
    path.write_text(header + text, encoding="utf-8")


def _is_wrapped(column: Column) -> bool:
    return not column.is_numeric and column.widest_cell > _WIDEST


def _width(column: Column) -> float:
    cells = _WIDEST if _is_wrapped(column) else column.widest_cell
    return max(cells, width(column.name)) + 1.3


def _pages(columns: list[Column]) -> list[list[tuple[str, ...]]]:
    pages: list[list[tuple[str, ...]]] = [[]]
    lines = 0
    for row in zip(*(column.cells for column in columns), strict=True):
        height = 1 + min(max(map(len, row)), _LONGEST) // (2 * _WIDEST)
        if pages[-1] and lines + height > _LINES_IN_A_FLOAT:
            pages.append([])
            lines = 0
        pages[-1].append(row)
        lines += height
    return pages


def _float(
    columns: list[Column], rows: list[tuple[str, ...]], caption: str, label: str, names: Names
) -> str:
    wrapped = [_is_wrapped(column) for column in columns]

    def line(cells: tuple[str, ...]) -> str:
        texts = (escaped(cell, names) for cell in cells)
        ragged = (rf"\raggedright {x}" if w else x for x, w in zip(texts, wrapped, strict=True))
        return " & ".join(ragged) + (r" \tabularnewline" if wrapped[-1] else r" \\")

    kinds = (f"p{{{_WIDEST}em}}" if _is_wrapped(c) else "lr"[c.is_numeric] for c in columns)
    lines = [r"\begin{table}[htbp]", r"\centering\small"]
    caption = escaped(caption, names)
    # A list of tables is set before this file has defined its commands.
    short = f"[{escaped(label, names)}]" if r"\fairselletter" in caption else ""
    lines.append(rf"\caption{short}{{{caption}}}")
    if label:
        lines.append(rf"\label{{tab:{label}}}")
    lines += [_SHRUNK_TO_FIT, rf"\begin{{tabular}}{{{''.join(kinds)}}}", r"\toprule"]
    lines += [line(tuple(column.name for column in columns)), r"\midrule", *map(line, rows)]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}}", r"\end{table}", ""])


def escaped(text: str, names: Names) -> str:
    r"""Text that LaTeX sets as it stands.

    >>> print(escaped("R&D_é: −5%", Names()))
    R\&D\_\'{e}: $-$5\%
    """
    text = unicodedata.normalize("NFC", text)
    text = visible(text if len(text) <= _LONGEST else text[:_LONGEST] + "…")
    written = []
    for piece, stand_in in names.split(text, lambda character: bool(_command(character))):
        own = "".join(_command(character) or character for character in piece)
        written.append(rf"\fairselname{{{own}}}{{{escaped(stand_in, names)}}}" if stand_in else own)
    return re.sub(r"-\{\}(?=[\w ])", "-", "".join(written))


@cache
def _command(character: str) -> str:
    """How pdfLaTeX writes the character. Empty if it cannot."""
    if character in _ESCAPES or character.isascii():
        return _ESCAPES.get(character, character)
    if character in _BARRED:
        return rf"\fairselletter{{{character}}}{{{_BARRED[character]}}}"
    letter, *marks = list(unicodedata.normalize("NFD", character))
    is_latin = letter.isascii() and letter.isalpha()
    if not (is_latin and {*marks} <= {*_ACCENTS, _HORN, _HOOK, _OGONEK}):
        return ""
    if len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{letter}}}"
    return rf"\fairselletter{{{character}}}{{{_built(letter, marks)}}}"


def _built(letter: str, marks: list[str]) -> str:
    """A Polish or Vietnamese letter from its parts. TeX's accents do not stack by themselves."""
    above = [mark for mark in marks if mark not in (_HORN, _OGONEK, *_BELOW)]
    text = r"\i" if letter == "i" and above else letter
    if _OGONEK in marks:
        text += r"\llap{\reflectbox{\char24}\kern-.08em}"  # a cedilla, mirrored
    for mark in above:
        sign = _HOOK_SIGN if mark == _HOOK else f"\\{_ACCENTS[mark]}{{}}"
        text = rf"\fairselabove{{{sign}}}{{{text}}}"
    for mark in (mark for mark in marks if mark in _BELOW):
        text = f"\\{_ACCENTS[mark]}{{{text}}}"
    return text + (r"\kern-.14em\lower.25ex\hbox{'}\kern-.1em" if _HORN in marks else "")
