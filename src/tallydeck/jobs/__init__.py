"""Running a search with a deadline, apart from whatever answers moves."""
