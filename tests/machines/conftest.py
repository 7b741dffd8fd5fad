from tests.app.conftest import app, database_url

__all__ = ["app", "database_url"]
