"""Pages and the HTTP API. No rules and no SQL."""
