"""How cost grows with pixels, frames, time and cores."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from .rig import Command, Rig
from .rows import Row, Unit, costs
from .stills import CELL_1
from .subjects import DUSK, VIEWS, Subject

TEN_TIMES = ("--size", "6072x3415")
# "The same" and "ten times" allow a tenth more, which is about what two runs of one case differ by.
NOISE = 1.1
# Two processes that slow each other down by more than this do not have two cores to themselves.
BUSY = 1.5


def scaling(rig: Rig, _: Sequence[Subject]) -> Iterator[Row]:
    """Growth with pixels, frames and time"""
    for subject in VIEWS:
        usual, large = subject.render(*CELL_1), subject.render(*CELL_1, *TEN_TIMES)
        case = f"{subject.name}, cell 1, ten times the pixels"
        yield costs(case, rig.seconds(large, runs=2), "1080p", rig.seconds(usual, runs=3), 10)
        peaks = rig.peak_memory(large), rig.peak_memory(usual)
        yield costs(f"{case}: memory", peaks[0], "1080p", peaks[1], 10, Unit.MEMORY)

        eight_k = ("--size", "7680x4320", *CELL_1)
        whole = rig.seconds(subject.render(*eight_k))
        corners = [(x, y) for x in range(0, 7680, 1920) for y in range(0, 4320, 1080)]
        crops = [
            rig.once(subject.render(*eight_k, "--crop", f"{x},{y},1920,1080")) for x, y in corners
        ]
        yield costs(f"{subject.name}, cell 1, 8K as 16 crops", sum(crops), "whole", whole)

    took = {
        frames: rig.seconds(DUSK.animate(frames, "out", "--size", "64x36"))
        for frames in (1, 1000, 10_000)
    }
    still = rig.seconds(DUSK.render("--size", "64x36"))
    yield costs("1 frame of 64x36", took[1], "`render`", still)
    yield costs("10,000 frames of 64x36", took[10_000], "1,000", took[1000], 10 * NOISE)

    for late in ("--at 1000000", "--date 2099-10-17"):
        then, now = rig.by_turns([DUSK.render(*late.split()), DUSK.render()], runs=20)
        yield costs(f"`{late}`", then, "frame 0", now, NOISE)


def serial_share(rig: Rig, case: str, command: Command, runs: int) -> Row:
    """Solves two = s one + (1 - s) crowded / 2 for the share s that only one thread can do.

    `crowded` is the time of one thread while the other core is busy too. It keeps what the cores
    lose by sharing caches and memory from being counted as serial work.
    """
    one, two = rig.by_turns([[*command, "--threads", threads] for threads in "12"], runs)
    twins = [Rig(rig.folder / name) for name in ("left", "right")]
    with ThreadPoolExecutor(2) as pool:
        jobs = [
            pool.submit(twin.seconds, [*command, "--threads", "1"], runs=runs) for twin in twins
        ]
        crowded = max(one, *(run.result() for run in jobs))
    ratio = f"{one / two:.2f}x as fast"
    if crowded > BUSY * one:
        ratio += "; the machine was too busy for an estimate"
    else:
        share = min(1.0, max(0.0, (two - crowded / 2) / (one - crowded / 2)))
        gains = ", ".join(f"{1 / (share + (1 - share) / n):.1f}x on {n}" for n in (16, 64))
        ratio += f"; {share:.0%} serial; estimate {gains}"
    return Row(case, Unit.TIME.show(two), f"one thread: {Unit.TIME.show(one)}", ratio)


def cores(rig: Rig, _: Sequence[Subject]) -> Iterator[Row]:
    """Serial share of dusk, and Amdahl's estimate of the gain on 16 and 64 cores"""
    yield serial_share(rig, "`render`, 1080p", DUSK.render(), 20)
    yield serial_share(rig, "`render`, 4K, cell 1", DUSK.render("--size", "3840x2160", *CELL_1), 5)
    yield serial_share(rig, "`animate`, 120 PNG files", DUSK.animate(120, "out"), 3)
    yield serial_share(rig, "`animate`, GIF of 120 frames", DUSK.animate(120, "out/a.gif"), 3)
