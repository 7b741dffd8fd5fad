"""The addresses that answer with a page or a PDF."""
