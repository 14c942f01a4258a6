"""Running work side by side."""

import threading


class Task(object):
    """Work for one thread."""

    def run(self):
        # type: () -> None
        """Do the work."""
        raise NotImplementedError


class Flag(object):
    """A signal that one thread raises and others see at once."""

    def __init__(self):
        # type: () -> None
        """Start lowered."""
        self._raised = False

    def set(self):
        # type: () -> None
        """Raise the flag for good."""
        self._raised = True

    def is_set(self):
        # type: () -> bool
        """Whether the flag has been raised."""
        return self._raised


def run_together(tasks):
    # type: (list[Task]) -> None
    """Run the first task on this thread and each other on its own, and wait for all. Failures are raised."""
    failures = []  # type: list[Exception]

    def attempt(task):
        # type: (Task) -> None
        """Run a task, and keep its failure for the calling thread."""
        try:
            task.run()
        except Exception as failure:
            failures.append(failure)

    threads = [threading.Thread(target=attempt, args=(task,)) for task in tasks[1:]]
    for thread in threads:
        thread.start()
    attempt(tasks[0])
    for thread in threads:
        thread.join()
    if failures:
        raise failures[0]
