"""Runs programs in a scratch folder and measures them."""

import json
import shutil
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARN = str(ROOT / "build/release/tarn")
PROBE = str(ROOT / "build/release/tarn_probe")

Command = Sequence[str]

MOST_RUNS = 9
ENOUGH_SECONDS = 0.2


class BenchError(Exception):
    """A program failed, so its time would mean nothing."""


def ffmpeg(*arguments: str) -> Command:
    return ["ffmpeg", "-nostdin", "-v", "error", "-y", *arguments]


def odiff(*arguments: str) -> Command:
    """The native program, without the Node.js script that wraps it."""
    return [str(next(ROOT.glob("build/peers/node_modules/@odiff/*/odiff"))), *arguments]


@dataclass(frozen=True)
class Rig:
    folder: Path

    def run(self, command: Command, statuses: Sequence[int] = (0,), keep: bool = True) -> bytes:
        """Returns standard output, if asked to keep it."""
        done = subprocess.run(
            command,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            check=False,
        )
        if done.returncode not in statuses:
            raise BenchError(
                f"status {done.returncode} from {' '.join(command)}\n{done.stderr.decode()}"
            )
        return done.stdout or b""

    def clear_output(self) -> None:
        """Replacing a file makes some file systems flush it, which is no part of the work."""
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        (self.folder / "out").mkdir(parents=True)

    def once(self, command: Command, statuses: Sequence[int] = (0,)) -> float:
        """The wall time of a whole process."""
        self.clear_output()
        start = time.perf_counter()
        self.run(command, statuses, keep=False)
        return time.perf_counter() - start

    def seconds(self, command: Command, statuses: Sequence[int] = (0,), runs: int = 1) -> float:
        """The least of `runs` runs, or of more if they are quick."""
        times: list[float] = []
        while len(times) < runs or (len(times) < MOST_RUNS and sum(times) < ENOUGH_SECONDS):
            times.append(self.once(command, statuses))
        return min(times)

    def by_turns(self, commands: Sequence[Command], runs: int) -> list[float]:
        """The least time of each. They take turns, so that a slow spell falls on all alike."""
        rounds = [[self.once(command) for command in commands] for _ in range(runs)]
        return [min(times) for times in zip(*rounds)]

    def peak_memory(self, command: Command) -> float:
        """Resident bytes. GNU time starts it, for a child of Python would inherit Python's peak."""
        self.clear_output()
        self.run(["time", "--format=%M", "--output=memory.txt", *command], keep=False)
        return 1024.0 * int((self.folder / "memory.txt").read_text())

    def size(self, name: str) -> float:
        return float((self.folder / name).stat().st_size)

    def probe(self, task: str, scene: Command) -> dict[str, float]:
        """Seconds by name, from a task of probe.cpp."""
        resolved = self.run([TARN, "inspect", "--scene-only", *scene])
        (self.folder / "probe.json").write_bytes(resolved)
        lines = self.run([PROBE, task, "probe.json"]).decode().splitlines()
        return {name: float(seconds) for name, seconds in (line.rsplit(" ", 1) for line in lines)}

    def write_json(self, name: str, value: object) -> str:
        (self.folder / name).write_text(json.dumps(value))
        return name
