"""The scenes that are timed: every preset, and some drawn at random."""

import json
import random
from dataclasses import dataclass
from fnmatch import fnmatchcase

from .rig import TARN, Command, Rig

FULL_HD = ("--size", "1920x1080")
RANDOM_VIEWS = ("shore", "shore", "shore", "underwater", "planet")


@dataclass(frozen=True)
class Subject:
    name: str
    view: str
    source: str

    @property
    def shore(self) -> bool:
        return self.view == "shore"

    def scene(self, *options: str) -> Command:
        """The scene's arguments, at 1920x1080 unless the options give a size."""
        return [self.source, *(() if "--size" in options else FULL_HD), *options]

    def render(self, *options: str, output: str = "out/still.png") -> Command:
        return [TARN, "render", *self.scene(*options), "-o", output]

    def animate(self, frames: int, output: str, *options: str) -> Command:
        return [TARN, "animate", *self.scene(*options), "--frames", f"0-{frames - 1}", "-o", output]


DUSK = Subject("dusk", "shore", "dusk")
UNDERWATER = Subject("underwater", "underwater", "underwater")
PLANET = Subject("planet", "planet", "planet")
VIEWS = (DUSK, UNDERWATER, PLANET)


def presets(rig: Rig) -> list[Subject]:
    names = [line.split()[0] for line in rig.run([TARN, "presets"]).decode().splitlines()]
    return [
        Subject(name, json.loads(rig.run([TARN, "inspect", "--scene-only", name]))["view"], name)
        for name in names
    ]


def random_scene(dice: random.Random, view: str, waters: list[str]) -> dict[str, object]:
    day = f"{dice.randint(1950, 2099)}-{dice.randint(1, 12):02}-{dice.randint(1, 28):02}"
    return {
        "extends": "dusk" if view == "shore" else view,
        "seed": dice.getrandbits(32),
        "time": f"{day}T{dice.randint(0, 23):02}:{dice.randint(0, 59):02}:00Z",
        "place": {
            "latitude": dice.uniform(-70, 70),
            "longitude": dice.uniform(-180, 180),
            "zone": "+00:00",
        },
        "weather": {
            "cover": dice.random(),
            "wind": dice.random(),
            "fall": dice.choice(("none", "none", "rain", "snow")),
            "intensity": dice.random(),
            "fog": dice.random() ** 3,
        },
        "rift": {"mode": dice.choice(("idle", "hover", "enter"))},
        "water": {"preset": dice.choice(waters)},
    }


def subjects(rig: Rig, seed: int, only: str) -> list[Subject]:
    dice = random.Random(seed)
    fields = json.loads(rig.run([TARN, "schema"]))["properties"]
    waters = fields["water"]["properties"]["preset"]["enum"]
    drawn = [
        Subject(
            f"random-{n}",
            view,
            rig.write_json(f"random-{n}.json", random_scene(dice, view, waters)),
        )
        for n, view in enumerate(RANDOM_VIEWS, start=1)
    ]
    return [subject for subject in presets(rig) + drawn if fnmatchcase(subject.name, only)]
