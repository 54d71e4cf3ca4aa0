"""What every peer does for the benchmark that started it."""

import sys
import time
from collections.abc import Callable, Iterable


def serve(result: Iterable[float], work: Callable[[], object]) -> None:
    """Prints the result. Then, for each line of input, does the work once and prints its seconds."""
    print(*result, flush=True)
    for _ in sys.stdin:
        start = time.perf_counter()
        work()
        print(time.perf_counter() - start, flush=True)
