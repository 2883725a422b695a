from tests.letters.conftest import desk, desk_in

__all__ = ["desk", "desk_in"]
