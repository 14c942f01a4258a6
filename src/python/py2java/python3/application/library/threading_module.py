"""`threading`: locks and events."""

from ._compiled import await_future, finish_future, is_finished, lock, new_future, new_lock, unlock


class RLock:
    """A lock for `with`, which the thread that holds it may take again."""

    def __init__(self) -> None:
        """Start free."""
        self.held = new_lock()

    def __enter__(self) -> None:
        """Wait for the lock, and take it."""
        lock(self.held)

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        """Give it back."""
        unlock(self.held)


class Event:
    """Something that happens once, and that other threads can wait for."""

    def __init__(self) -> None:
        """It has not happened yet."""
        self.future = new_future()

    def set(self) -> None:
        """Say that it has happened."""
        finish_future(self.future)

    def is_set(self) -> bool:
        """Whether it has happened."""
        return is_finished(self.future)

    def wait(self, timeout: float | None = None) -> bool:
        """Wait for it, for at most so many seconds, and say whether it has happened."""
        await_future(self.future, -1.0 if timeout is None else timeout)
        return self.is_set()
