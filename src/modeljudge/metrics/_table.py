"""How a matrix shows itself in Jupyter."""

from collections.abc import Sequence


def html_table(labels: Sequence[object], rows: Sequence[Sequence[object]]) -> str:
    """A table with the truth in rows and the predictions in columns."""
    # Imported here so that the browser's first cell does not wait for it.
    from html import escape

    names = [escape(str(label)) for label in labels]
    head = "".join(f'<th scope="col">predicted {name}</th>' for name in names)
    body = ""
    for name, row in zip(names, rows, strict=True):
        cells = "".join(f"<td>{escape(str(cell))}</td>" for cell in row)
        body += f'<tr><th scope="row">truly {name}</th>{cells}</tr>'
    return f"<table><thead><tr><td></td>{head}</tr></thead><tbody>{body}</tbody></table>"
