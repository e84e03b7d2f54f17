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


@dataclass(frozen=True)
class Comparison:
    """A way to set a case's figure beside its peer's. Calling it makes the row."""

    wording: str
    bound: str
    higher_is_better: bool

    def __call__(
        self,
        case: str,
        ours: float,
        peer: str,
        theirs: float,
        target: float | None = None,
        unit: Unit = Unit.TIME,
    ) -> Row:
        ratio = theirs / ours if self.higher_is_better else ours / theirs
        figures = (
            case,
            unit.show(ours),
            f"{peer}: {unit.show(theirs)}",
            f"{ratio:.2f}x {self.wording}",
        )
        if target is None:
            return Row(*figures)
        met = ratio >= target if self.higher_is_better else ratio <= target
        return Row(*figures, f"{self.bound} {target:g}x", MET if met else MISSED)


faster = Comparison("as fast", "at least", higher_is_better=True)
costs = Comparison("as much", "at most", higher_is_better=False)
