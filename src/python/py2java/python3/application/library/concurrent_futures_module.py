"""`concurrent.futures`: work on other threads. Unlike CPython's, they do not keep the program alive."""

from collections.abc import Callable
from typing import Any

from ._compiled import await_future, close_pool, future_result, is_finished, new_pool, start_future


class Future:
    """Work that has been handed to another thread."""

    def __init__(self, future: object) -> None:
        """Stand for one of Java's futures."""
        self.future = future

    def done(self) -> bool:
        """Whether the work has finished or failed."""
        return is_finished(self.future)

    def result(self) -> Any:
        """Wait for the work, and give what it returned or raise what it raised."""
        return future_result(self.future)

    def exception(self) -> BaseException | None:
        """Wait for the work, and give what it raised, if anything."""
        try:
            self.result()
        except BaseException as failure:
            return failure
        return None


class ThreadPoolExecutor:
    """Threads that take up work in the order in which it was submitted."""

    def __init__(self, max_workers: int) -> None:
        """Use up to this many threads."""
        self.pool = new_pool(max_workers)

    def submit(self, work: Callable[..., Any], *arguments: object) -> Future:
        """Queue a call."""
        return Future(start_future(self.pool, lambda: work(*arguments)))

    def shutdown(self, wait: bool) -> None:
        """Let the threads end once they have done what is queued. `wait` must be False."""
        assert not wait
        close_pool(self.pool)


def wait(futures: list[Future], timeout: float) -> None:
    """Wait until some work is over, or so many seconds have passed. There must be just one future."""
    (only,) = futures
    await_future(only.future, timeout)
