"""One frame: its time, its size, its painting and its memory."""

import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from .rig import Command, Rig
from .rows import Row, Unit, costs, faster
from .subjects import DUSK, VIEWS, Subject

CELL_1 = ("--cell", "1")
STILL_MEMORY_BYTES = 40e6
TOO_QUICK = 1e-4  # seconds


def against_stb(
    rig: Rig,
    case: str,
    subject: Subject,
    options: Command,
    at_least: float | None = None,
    encoding: Command = (),
) -> Row:
    ours = rig.seconds(subject.render(*options, *encoding), runs=3)
    return faster(case, ours, "stb", rig.probe("stb", subject.scene(*options))["stb"], at_least)


def render(rig: Rig, subjects: Sequence[Subject]) -> Iterator[Row]:
    """`render` at 1920x1080, against stb only encoding the frame"""
    for subject in subjects:
        yield against_stb(rig, subject.name, subject, (), 5)
    for subject in subjects:
        yield against_stb(
            rig, f"{subject.name}, cell 1", subject, CELL_1, 3 if subject.shore else 2
        )


def png_size(rig: Rig, subjects: Sequence[Subject]) -> Iterator[Row]:
    """PNG size at 1920x1080"""

    def measure(subject: Subject) -> list[Row]:
        plain, best, peer = (f"{subject.name}-{kind}.png" for kind in ("plain", "best", "optipng"))
        rig.run(subject.render(output=plain))
        rig.run(subject.render("--compression", "best", output=best))
        shutil.copy(rig.folder / plain, rig.folder / peer)
        rig.run(["optipng", "-quiet", "-o2", peer])
        return [
            costs(case, rig.size(ours), "optipng -o2", rig.size(peer), at_most, Unit.SIZE)
            for case, ours, at_most in (
                (subject.name, plain, 1.2),
                (f"{subject.name}, best", best, 1),
            )
        ]

    with ThreadPoolExecutor(2) as pool:  # nothing here is timed
        for rows in pool.map(measure, subjects):
            yield from rows


def painting(rig: Rig, subjects: Sequence[Subject]) -> Iterator[Row]:
    """Painting alone, at 1920x1080 and cell 1"""
    for subject in subjects:
        took = rig.probe("paint", subject.scene(*CELL_1))
        yield faster(f"{subject.name}, SIMD", took["two"], "scalar", took["scalar"], 4)
        yield faster(f"{subject.name}, two threads", took["two"], "one", took["one"], 1.8)


def layers(rig: Rig, _: Sequence[Subject]) -> Iterator[Row]:
    """Each layer's preparing and painting, at 1920x1080 and cell 1, on one thread"""
    for subject in (*VIEWS, Subject("storm", "shore", "storm")):
        took = rig.probe("layers", subject.scene(*CELL_1))
        for name in (name for name in took if " " not in name and took[name] >= TOO_QUICK):
            if subject in VIEWS or name == "precipitation":
                yield faster(
                    f"{subject.name}: {name}", took[name], "scalar", took[f"{name} scalar"]
                )


def memory(rig: Rig, subjects: Sequence[Subject]) -> Iterator[Row]:
    """Peak memory"""

    def row(case: str, ours: float, peer: str, theirs: float, at_most: float) -> Row:
        return costs(case, ours, peer, theirs, at_most, Unit.MEMORY)

    for cell, options in (("", ()), (", cell 1", CELL_1)):
        peak, name = max((rig.peak_memory(each.render(*options)), each.name) for each in subjects)
        yield row(f"the largest 1080p still{cell} ({name})", peak, "budget", STILL_MEMORY_BYTES, 1)
    for output in ("out", "out.gif", "out.apng"):
        few, many = (
            rig.peak_memory(DUSK.animate(frames, output, "--size", "64x36"))
            for frames in (100, 10_000)
        )
        # The allocator's heaps for two threads vary by a few hundred KB from run to run.
        yield row(f"10,000 frames of 64x36 to `{output}`", many, "100 frames", few, 1.1)
