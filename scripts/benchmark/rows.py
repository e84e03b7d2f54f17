"""One line of the table: a case, its peer, their ratio and the target."""

from dataclasses import dataclass
from enum import Enum


class Unit(Enum):
    """Each value is a label, and the factor from seconds or bytes."""

    TIME = ("ms", 1e3)
    FRAME_TIME = ("ms/frame", 1e3)
    SIZE = ("KB", 1e-3)
    MEMORY = ("MB", 1e-6)

    def show(self, amount: float) -> str:
        label, factor = self.value
        scaled = amount * factor
        return f"{scaled:,.{0 if scaled >= 100 else 1 if scaled >= 10 else 2}f} {label}"


@dataclass(frozen=True)
class Row:
    case: str
    ours: str
    peer: str
    ratio: str
    target: str = ""
    verdict: str = ""

    def cells(self) -> tuple[str, ...]:
        return (self.case, self.ours, self.peer, self.ratio, self.target, self.verdict)


HEADER = Row("Case", "tarn", "Peer", "Ratio", "Target", "Result")
MET = "met"
MISSED = "MISSED"


def faster(
    case: str,
    ours: float,
    peer: str,
    theirs: float,
    at_least: float | None = None,
    unit: Unit = Unit.TIME,
) -> Row:
    """How many times as fast as its peer a case is."""
    ratio = theirs / ours
    figures = (case, unit.show(ours), f"{peer}: {unit.show(theirs)}", f"{ratio:.2f}x as fast")
    if at_least is None:
        return Row(*figures)
    return Row(*figures, f"at least {at_least:g}x", MET if ratio >= at_least else MISSED)


def costs(
    case: str,
    ours: float,
    peer: str,
    theirs: float,
    at_most: float | None = None,
    unit: Unit = Unit.TIME,
) -> Row:
    """How many times its peer's time, size or memory a case takes."""
    ratio = ours / theirs
    figures = (case, unit.show(ours), f"{peer}: {unit.show(theirs)}", f"{ratio:.2f}x as much")
    if at_most is None:
        return Row(*figures)
    return Row(*figures, f"at most {at_most:g}x", MET if ratio <= at_most else MISSED)
