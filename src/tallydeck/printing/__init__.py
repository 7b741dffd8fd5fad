"""Things on paper, as PDF. Importing any module here loads ReportLab."""
