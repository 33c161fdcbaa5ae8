"""Prints the tables of docs/performance.md. It needs Linux or macOS, and takes a few minutes.

    python .ci/benchmark SHARED_FOLDER [--write]

The card data and the cases come from SHARED_FOLDER. With --write, the tables replace those in the page.
"""

import argparse
import gzip
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import workloads

PAGE = Path(__file__).resolve().parents[2] / "docs" / "performance.md"
START, END = "<!-- benchmark -->\n", "<!-- end of benchmark -->\n"
JUDGE = [sys.executable, "-m", "judge"]
BASELINE = [sys.executable, "-c", "import click, networkx, rich.console, yaml"]
ROUNDS, WARM_ROUNDS = 9, 5
FILES_TESTED = 1500


class Run(NamedTuple):
    seconds: float  # of CPU time, which other programs disturb less than they do the clock
    megabytes: float
    elapsed: float


def run(command: Sequence[object], statuses: Sequence[int] = (0,), cores: set[int] | None = None) -> Run:
    """A child starts out with its parent's peak memory, which is why this process never imports judge."""
    began = time.perf_counter()
    pin = (lambda: os.sched_setaffinity(0, cores)) if cores else None
    child = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, preexec_fn=pin
    )
    _, status, usage = os.wait4(child.pid, 0)
    elapsed = time.perf_counter() - began
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in statuses:
        sys.exit(f"{' '.join(map(str, command))} ended with status {child.returncode}")
    memory = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Run(usage.ru_utime + usage.ru_stime, memory, elapsed)


def in_one_process(*words: object) -> list[float]:
    command = [sys.executable, str(Path(__file__).with_name("warm.py")), *map(str, words)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def in_rounds(measures: dict[str, Sequence[object]]) -> dict[str, list[list[float]]]:
    """Each result, led by the baseline of just before it, since a shared machine's speed drifts within a minute."""
    found: dict[str, list[list[float]]] = {name: [] for name in measures}
    for _ in range(WARM_ROUNDS):
        for name, words in measures.items():
            found[name].append([run(BASELINE).seconds, *in_one_process(*words)])
    return found


def table(heading: str, columns: str, rows: Iterator[Sequence[object]]) -> str:
    lines = [columns.split(" | "), ["---"] * (columns.count("|") + 1), *rows]
    return f"### {heading}\n\n" + "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def target(words: str, met: bool) -> str:
    return f"{words}: {'met' if met else 'MISSED'}"


class Benchmark:
    def __init__(self, shared: Path, scratch: Path) -> None:
        self.shared, self.scratch = shared, scratch
        self.baseline = 0.0
        # As after an ordinary install: compiled, and with all card data present.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {"JUDGE_HOME": str(scratch / "home"), "PYTHONPYCACHEPREFIX": str(scratch / "compiled")}
        run([*JUDGE, "cards", "import", shared / "data" / "yugioh-cards.json.gz"])

    def cases(self, game: str) -> list[Path]:
        return sorted(path for folder in workloads.CASES[game] for path in (self.shared / "cases" / folder).iterdir())

    def written(self, text: str) -> Path:
        path = self.scratch / "scenario.yaml"
        path.write_text(text, "utf-8")
        return path

    def whole_process(self) -> Iterator[Sequence[object]]:
        """Each round runs every command once, so that a busy moment slows them all alike."""
        rounds: list[dict[str, Run]] = []
        chains = [case for case in self.cases("yugioh") if " chain: " in case.read_text("utf-8")]
        for number in range(2 * ROUNDS):
            runs = {"baseline": run(BASELINE), "`judge --help`": run([*JUDGE, "--help"])}
            for game in workloads.CASES:
                cases = self.cases(game)
                runs[game] = run([*JUDGE, "rule", cases[number % ROUNDS * len(cases) // ROUNDS]], (0, 1, 3))
            # The median above falls on a case with nothing to order, which does without networkx.
            case = chains[number % ROUNDS * len(chains) // ROUNDS]
            runs["yugioh, with a chain to order"] = run([*JUDGE, "rule", case], (0, 1, 3))
            rounds.append(runs)
        rounds = rounds[ROUNDS:]  # the first pass compiles modules and builds the Hearthstone index
        self.baseline = median(runs["baseline"].seconds for runs in rounds)
        for name in rounds[0]:
            ratio = median(runs[name].seconds / runs["baseline"].seconds for runs in rounds)
            seconds = median(runs[name].seconds for runs in rounds)
            memory = max(runs[name].megabytes for runs in rounds)
            aim = (
                target("1.5, 100 MB", ratio <= 1.5 and memory < 100) if name.startswith(tuple(workloads.CASES)) else ""
            )
            yield name, f"{ratio:.2f}", f"{seconds * 1000:.0f} ms", f"{memory:.0f} MB", aim

    def warm(self) -> Iterator[Sequence[object]]:
        for name, rounds in in_rounds({game: ("rate", *self.cases(game)) for game in workloads.CASES}).items():
            rates = [rate for _, _, rate in rounds]
            ratio, spread = median(rate * base for base, _, rate in rounds), f"{min(rates):.0f} to {max(rates):.0f}"
            aim = target("400 a second", median(rates) >= 400)
            yield name, rounds[0][1], f"{ratio:.0f}", f"{median(rates):.0f}", spread, aim

    def new_cards(self) -> Iterator[Sequence[object]]:
        for game, rounds in in_rounds({game: ("new-cards", game) for game in ("yugioh", "hearthstone")}).items():
            _, count, usual, mean = map(median, zip(*rounds, strict=True))
            ratio = median(base / each for base, _, _, each in rounds)
            figures = f"{ratio:.0f}", f"{usual * 1000:.1f} ms", f"{mean * 1000:.1f} ms"
            yield game, count, *figures, target("2 ms", mean <= 0.002)

    def prompt(self) -> Iterator[Sequence[object]]:
        for game, lines in workloads.TYPED.items():
            rounds = [in_one_process("prompt", game, *lines) for _ in range(WARM_ROUNDS)]
            first, *later = map(median, zip(*rounds, strict=True))
            times = (f"{seconds * 1000:.0f} ms" for seconds in (median(later), max(later), first))
            aim = target("50 ms", max(first, *later) <= 0.05)
            yield game, len(lines), f"{self.baseline / median(later):.0f}", *times, aim

    def open_boards(self) -> Iterator[Sequence[object]]:
        for name, command, text in workloads.open_boards(self.shared / "reported" / "files"):
            path = self.written(text)
            seconds, memory, _ = sorted(run([*JUDGE, command, path], (0, 3)) for _ in range(3))[1]
            verdict, outcomes = in_one_process("outcomes", path)
            figures = f"{outcomes:,}", f"{seconds / self.baseline:.1f}", f"{seconds:.1f} s", f"{memory:.0f} MB"
            yield name, verdict, *figures, target("3 s, 300 MB", seconds <= 3 and memory <= 300)

    def growth(self) -> Iterator[Sequence[object]]:
        for game, grown in workloads.GROWN.items():
            usual, *larger = (in_one_process("cost", self.written(grown(times))) for times in (1, 10, 40))
            yield game, usual[0], *(f"{cost[part] / usual[part]:.1f}" for cost in larger for part in range(3))

    def refusals(self) -> Iterator[Sequence[object]]:
        for limit, text in workloads.past_limits():
            seconds, memory, _ = sorted(run([*JUDGE, "rule", self.written(text)], (2,)) for _ in range(3))[1]
            aim = target("2 s, 2 GiB", seconds <= 2 and memory <= 2147)
            yield limit, f"{seconds / self.baseline:.1f}", f"{seconds:.2f} s", f"{memory:.0f} MB", aim

    def large_folder(self) -> Iterator[Sequence[object]]:
        cases = [case for game in workloads.CASES for case in self.cases(game)]
        folder = self.scratch / "many"
        folder.mkdir()
        for number in range(FILES_TESTED):
            shutil.copy(cases[number % len(cases)], folder / f"{number}.yaml")
        cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()
        one = run([*JUDGE, "test", folder], (0, 1), set(sorted(cores)[:1])).elapsed
        every = run([*JUDGE, "test", folder], (0, 1)).elapsed
        yield f"{FILES_TESTED:,}", f"{one:.1f} s", f"{every:.1f} s", f"{one / every:.1f}"

    def logs(self) -> Iterator[Sequence[object]]:
        """One real game, alone and then many times in one file."""
        game = gzip.decompress(max((self.shared / "data" / "hearthstone-logs").glob("*.gz")).read_bytes())
        path, first = self.scratch / "Power.log", None
        for times in (1, 10):
            with path.open("wb") as file:
                file.writelines([game] * times)
            seconds, memory, _ = last = run([*JUDGE, "log", path, "--check"], (0, 1, 3))
            first = first or last
            aim = target("memory flat", memory <= 1.5 * first.megabytes) if times > 1 else ""
            size, growth = f"{len(game) * times / 1e6:.0f} MB", f"{seconds / first.seconds:.1f}"
            yield times, size, f"{seconds / self.baseline:.1f}", growth, f"{memory:.0f} MB", aim

    def tables(self) -> Iterator[str]:
        machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
        yield f"Measured with Python {platform.python_version()} under {machine}.\n"
        yield table(
            "One ruling as a whole process", "command | × baseline | time | memory | target", self.whole_process()
        )
        yield table("In one warm process", "game | cases | in one baseline | a second | range | target", self.warm())
        columns = "game | cards | in one baseline | median | mean | target"
        yield table("A card seen for the first time", columns, self.new_cards())
        columns = "game | lines | in one baseline | median | slowest | first of a session | target"
        yield table("An answer at the prompt", columns, self.prompt())
        columns = "board | verdict | outcomes | × baseline | time | memory | target"
        yield table("Open boards", columns, self.open_boards())
        larger = " | ".join(f"{times}×: {part}" for times in (10, 40) for part in ("steps", "time", "memory"))
        yield table("Growth", f"game | usual steps | {larger}", self.growth())
        yield table("Refusals", "file | × baseline | time | memory | target", self.refusals())
        yield table("`judge test` on a large folder", "files | one core | all cores | speed-up", self.large_folder())
        yield table("`judge log --check`", "games | size | × baseline | × one game | memory | target", self.logs())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    tables = []
    with tempfile.TemporaryDirectory() as scratch:
        for text in Benchmark(arguments.shared, Path(scratch)).tables():
            print(text, flush=True)
            tables.append(text)
    if arguments.write:
        before, _, rest = PAGE.read_text("utf-8").partition(START)
        PAGE.write_text(before + START + "\n".join(tables) + END + rest.partition(END)[2], "utf-8")


if __name__ == "__main__":
    main()
