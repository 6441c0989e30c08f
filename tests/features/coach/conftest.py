from tests.store.conftest import rivals, tables  # noqa: F401
