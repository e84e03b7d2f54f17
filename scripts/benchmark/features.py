"""The other commands, and the options that could be expensive."""

import random
import shutil
from collections.abc import Iterator, Sequence

from .rig import ROOT, TARN, Command, Rig, odiff
from .rows import Row, Unit, costs, faster
from .stills import CELL_1, against_stb
from .subjects import DUSK, PLANET, UNDERWATER, Subject

DIFFERS = 1
ODIFF_DIFFERS = 22


def diff(rig: Rig, _: Sequence[Subject]) -> Iterator[Row]:
    """`diff` of two frames of dusk a second apart, against odiff"""
    for size in ("1920x1080", "3840x2160"):
        for colour, at_least in (("indexed", 2), ("rgb", 1)):
            for at, name in enumerate(("a.png", "b.png")):
                rig.run(
                    DUSK.render("--size", size, "--color", colour, "--at", str(at), output=name)
                )
            for label in ("", ", with a diff image"):
                image = ["out/diff.png"] if label else []
                output = ["-o", *image] if image else []
                ours = rig.seconds([TARN, "diff", "a.png", "b.png", *output], [DIFFERS], 3)
                peer = odiff("a.png", "b.png", *image, "--threshold", "0")
                theirs = rig.seconds(peer, [ODIFF_DIFFERS], 3)
                yield faster(f"{size} {colour}{label}", ours, "odiff", theirs, at_least)


def palette_file(rig: Rig, colours: int) -> str:
    dice = random.Random(colours)
    name = f"{colours}.hex"
    (rig.folder / name).write_text("".join(f"{dice.getrandbits(24):06x}\n" for _ in range(colours)))
    return name


def long_timeline(rig: Rig, keys: int) -> Subject:
    timeline = {
        "weather.wind": [[second, second % 7 / 7] for second in range(keys)],
        "rift.mode": [[second, ("idle", "hover")[second % 2]] for second in range(keys)],
    }
    scene = rig.write_json("keys.json", {"extends": "dusk", "timeline": timeline})
    return Subject("keys", "shore", scene)


def options(rig: Rig, _: Sequence[Subject]) -> Iterator[Row]:
    """`render` with expensive options, at 1920x1080 unless stated, against stb"""
    rig.run(DUSK.render("--size", "1024x512", "--color", "rgb", output="texture.png"))
    normal_map = ("--set", "water.normalMap=texture.png", "--set", "water.normalStrength=1")
    storm = (
        "--set",
        "weather.fall=rain",
        "--set",
        "weather.intensity=1",
        "--set",
        "weather.lightning=1",
    )
    cases: list[tuple[str, Subject, Command]] = [
        ("the heaviest storm", DUSK, (*storm, "--set", "weather.cover=1", "--set", "weather.wind=1")),
        ("the rift in `enter`", DUSK, ("--set", "rift.mode=enter")),
        ("a loop of 1 s", DUSK, ("--loop", "--duration", "1")),
        ("a loop of an hour", DUSK, ("--loop", "--duration", "3600")),
        ("two tracks of 100 keys, at their end", long_timeline(rig, 100), ("--at", "100")),
        *((f"a palette of {n}", DUSK, ("--palette", palette_file(rig, n))) for n in (2, 32, 256)),
        ("a palette of 32, cell 1", DUSK, ("--palette", "32.hex", *CELL_1)),
        ("a normal map, from the shore", DUSK, normal_map),
        ("a normal map, from below", UNDERWATER, normal_map),
        ("a height map", PLANET, ("--set", "planet.heightmap=texture.png")),
        ("`--layers water`", DUSK, ("--layers", "water")),
        *((size, DUSK, ("--size", size)) for size in ("64x36", "640x360", "3840x2160", "7680x4320")),
    ]  # fmt: skip
    for case, subject, arguments in cases:
        yield against_stb(rig, case, subject, arguments)
    for encoding in ("--color rgb", "--compression fast", "--compression best", "--embed-scene"):
        yield against_stb(rig, f"`{encoding}`", DUSK, (), encoding=encoding.split())
    keyed = long_timeline(rig, 10_000)
    yield against_stb(rig, "two tracks of 10,000 keys, at their end", keyed, ("--at", "10000"))


def golden(rig: Rig) -> Iterator[Row]:
    shutil.copytree(ROOT / "golden", rig.folder / "golden")
    cases = [
        path for path in (rig.folder / "golden").glob("*.json") if path.with_suffix(".png").exists()
    ]
    apart = sum(rig.seconds([TARN, "render", str(path), "-o", "out/a.png"]) for path in cases)
    passing = rig.seconds([TARN, "golden", "check"])
    yield faster(f"`golden check`, {len(cases)} cases", passing, "a `render` for each", apart)
    yield costs(
        "`golden update`, no change", rig.seconds([TARN, "golden", "update"]), "`check`", passing
    )
    for path in cases:
        rig.run([TARN, "render", str(path), "--at", "1.5", "-o", str(path.with_suffix(".png"))])
    reports = ("--report", "out/report.html", "--junit", "out/junit.xml")
    failing = rig.seconds([TARN, "golden", "check", *reports], [DIFFERS])
    yield costs("`golden check`, all moved, with reports", failing, "passing", passing)
    folders = rig.seconds([TARN, "diff", "golden", str(ROOT / "golden")], [DIFFERS])
    yield costs("`diff` of those two folders", folders, "`check`", passing)


def commands(rig: Rig, _: Sequence[Subject]) -> Iterator[Row]:
    """The other commands"""
    start = rig.seconds([TARN, "--version"])
    for command in ("inspect", "presets", "schema"):
        yield costs(f"`{command}`", rig.seconds([TARN, command]), "`--version`", start)
    small = rig.seconds(DUSK.render("--size", "640x360"))
    preview = rig.seconds([TARN, "preview", "--once"])
    yield costs("`preview --once`", preview, "`render` at 640x360", small)
    seeds = ",".join(map(str, range(12)))
    sheet = [
        TARN,
        "sheet",
        "dusk",
        "--size",
        "640x360",
        "--vary",
        f"seed={seeds}",
        "-o",
        "out/a.png",
    ]
    yield faster(
        "`sheet` of 12 seeds at 640x360", rig.seconds(sheet), "a `render` for each", 12 * small
    )

    day = rig.seconds([TARN, "wallpaper", *DUSK.scene(), "-o", "out"])
    frames = len(list(rig.folder.glob("out/**/*.png")))
    still = rig.seconds(DUSK.render())
    yield faster(
        f"`wallpaper`, {frames} frames", day / frames, "`render`", still, None, Unit.FRAME_TIME
    )

    written = rig.seconds(DUSK.animate(240, "frames"), runs=1)
    resumed = rig.seconds(DUSK.animate(240, "frames", "--resume"))
    yield faster("`animate --resume`, 240 frames done", resumed, "writing them", written)
    yield from golden(rig)
