"""What one report accepts. docs/guide/report.md states the same figures."""

MEGABYTES = 500
ROWS = 5_000_000
WORKBOOK_CELLS = 20_000_000
CLASSES = 1_000
COUNT = 10**12
