from tests.letters.conftest import desk_in

__all__ = ["desk_in"]
