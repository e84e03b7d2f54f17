"""Animations, against ffmpeg only encoding the same frames."""

from collections.abc import Iterator, Sequence
from functools import cache

from .rig import Command, Rig, ffmpeg
from .rows import MET, MISSED, Row, Unit, costs, faster
from .subjects import DUSK, VIEWS, Subject

FRAMES = 240
# ffmpeg is slow enough that it gets a sample of the frames.
SAMPLE = 24

DAY_IN_TWELVE_SECONDS = ("--timelapse", "7200", "--duration", "12", "--fps", "20")
PALETTE_FILTERS = "split[a][b];[a]palettegen[p];[b][p]paletteuse"
RAW_INPUT = (
    "-f",
    "rawvideo",
    "-pixel_format",
    "rgb24",
    "-video_size",
    "1920x1080",
    "-framerate",
    "20",
)


def save_raw(rig: Rig, subject: Subject, frames: int, *options: str) -> bytes:
    raw = rig.run(subject.animate(frames, "-", *options))
    (rig.folder / "frames.rgb").unlink(missing_ok=True)
    (rig.folder / "frames.rgb").write_bytes(raw)
    return raw


@cache
def ffmpeg_load_time(rig: Rig) -> float:
    return rig.seconds(["ffmpeg", "-version"], runs=5)


def ffmpeg_frame_time(rig: Rig, frames: int, *output: str) -> float:
    """For each saved frame, not counting the time that ffmpeg takes to load."""
    encode: Command = ffmpeg(*RAW_INPUT, "-i", "frames.rgb", "-threads", "2", *output)
    return (rig.seconds(encode) - ffmpeg_load_time(rig)) / frames


def against_ffmpeg_png(
    rig: Rig, case: str, subject: Subject, options: Command, at_least: float
) -> Row:
    save_raw(rig, subject, SAMPLE, *options)
    theirs = ffmpeg_frame_time(rig, SAMPLE, "out/%04d.png")
    ours = rig.seconds(subject.animate(FRAMES, "out/%04d.png", *options)) / FRAMES
    return faster(case, ours, "ffmpeg", theirs, at_least, Unit.FRAME_TIME)


def png_frames(rig: Rig, subjects: Sequence[Subject]) -> Iterator[Row]:
    """`animate` to 240 PNG files at 1920x1080"""
    for subject in subjects:
        yield against_ffmpeg_png(rig, subject.name, subject, (), 5 if subject.shore else 3)
    for subject in VIEWS:
        lapse = ("--set", "animation.loop=false", *DAY_IN_TWELVE_SECONDS)
        yield against_ffmpeg_png(rig, f"{subject.name}, time-lapse", subject, lapse, 3)
    yield against_ffmpeg_png(rig, "dusk, loop", DUSK, ("--loop", "--duration", "12"), 5)


def decodes_to(rig: Rig, film: str, raw: bytes) -> bool:
    decode = ffmpeg(
        "-i", film, "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"
    )
    return rig.run(decode) == raw


def gif(rig: Rig, subjects: Sequence[Subject]) -> Iterator[Row]:
    """`animate` to a GIF of 24 frames at 1920x1080, against ffmpeg's palettegen and paletteuse"""
    lossy = []
    for subject in subjects:
        raw = save_raw(rig, subject, SAMPLE, "--fps", "20")
        theirs = ffmpeg_frame_time(rig, SAMPLE, "-filter_complex", PALETTE_FILTERS, "peer.gif")
        ours = rig.seconds(subject.animate(SAMPLE, "out/a.gif", "--fps", "20")) / SAMPLE
        yield faster(subject.name, ours, "ffmpeg", theirs, 5, Unit.FRAME_TIME)
        sizes = rig.size("out/a.gif"), rig.size("peer.gif")
        yield costs(f"{subject.name}, size", sizes[0], "ffmpeg", sizes[1], 1.05, Unit.SIZE)
        if not decodes_to(rig, "out/a.gif", raw):
            lossy.append(subject.name)
    found = f"{', '.join(lossy)} differ" if lossy else f"all {len(subjects)} equal"
    yield Row("decoded by ffmpeg", found, "raw frames", "", "lossless", MISSED if lossy else MET)


def formats(rig: Rig, _: Sequence[Subject]) -> Iterator[Row]:
    """`animate` dusk to the other formats at 1920x1080, against ffmpeg's defaults for each"""
    lossless_webp = ("-c:v", "libwebp_anim", "-lossless", "1", "-pix_fmt", "bgra")
    cases: tuple[tuple[str, str, int, Command, Command], ...] = (
        ("APNG", "out/a.apng", SAMPLE, (), ()),
        ("APNG, time-lapse", "out/a.apng", SAMPLE, DAY_IN_TWELVE_SECONDS, ()),
        ("GIF, time-lapse", "out/a.gif", SAMPLE, DAY_IN_TWELVE_SECONDS, ("-filter_complex", PALETTE_FILTERS)),
        ("PNG files, `--color rgb`", "out/%d.png", SAMPLE, ("--color", "rgb"), ()),
        ("MP4", "out/a.mp4", SAMPLE, (), ("-pix_fmt", "yuv420p")),
        ("WebM", "out/a.webm", 8, (), ("-pix_fmt", "yuv420p")),
        ("WebP", "out/a.webp", 8, (), lossless_webp),
    )  # fmt: skip
    for case, output, frames, options, peer_options in cases:
        save_raw(rig, DUSK, frames, *options)
        theirs = ffmpeg_frame_time(rig, frames, *peer_options, output)
        ours = rig.seconds(DUSK.animate(frames, output, *options)) / frames
        yield faster(case, ours, "ffmpeg", theirs, None, Unit.FRAME_TIME)
    raw, files = (rig.seconds(DUSK.animate(FRAMES, output)) / FRAMES for output in ("-", "out"))
    yield faster("raw RGB24", raw, "PNG files", files, None, Unit.FRAME_TIME)
