# SPDX-License-Identifier: GPL-3.0-or-later
"""Typed views of clwb's JSON. docs/command-line.md has its keys."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ._arrays import Array, Layout, restore
from ._html import Bar, card, chart

Json = dict[str, Any]


class Error(RuntimeError):
    """clwb could not be called, or something was asked of a result that failed."""


@dataclass(frozen=True)
class Device:
    id: str
    name: str
    type: str
    default: bool
    raw: Json = field(repr=False, compare=False)


@dataclass(frozen=True)
class Finding:
    id: str
    severity: str
    message: str
    fix: str
    file: str | None
    line: int | None

    def __str__(self) -> str:
        place = f"{Path(self.file).name}:{self.line}: " if self.file and self.line else ""
        return f"{place}{self.severity}: {self.message} {self.fix}".rstrip() + f" [{self.id}]"


@dataclass(frozen=True)
class Times:
    """Of the timed repeats, in nanoseconds."""

    median: float
    min: float
    max: float
    spread: float
    samples: list[float] = field(repr=False)


class Result:
    """True only if it is `ok`."""

    def __init__(self, raw: Json) -> None:
        self.raw = raw
        self.status: str = raw["status"]
        self.findings = [
            Finding(each["id"], each["severity"], each["message"], each["fix"], each.get("file"), each.get("line"))
            for each in raw.get("findings", [])
        ]
        self.kernel_ns = _times(raw.get("kernel_ns"))
        self.total_ns = _times(raw.get("total_ns"))

    @property
    def ok(self) -> bool:
        """Nothing failed. A weak comparison is not ok, since a wrong kernel would have passed it too."""
        return self.status == "ok" and all(finding.id != "comparison-weak" for finding in self.findings)

    @property
    def verdict(self) -> str:
        """correct, wrong or unchecked. Only a result that is `ok` can be correct."""
        if self.status == "wrong-result":
            return "wrong"
        return "correct" if self.ok and self._verdicts() == {"correct"} else "unchecked"

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return "\n".join([self._headline(), *self._details()])

    def _repr_html_(self) -> str:
        colour = "#d1242f" if not self.ok else "#1a8f47" if self.verdict == "correct" else "#b07d00"
        return card(self._headline(), colour, self._details(), self._chart())

    def _verdicts(self) -> set[str | None]:
        return {self.raw.get("verdict")}

    def _headline(self) -> str:
        parts = [self.verdict if self.status == "ok" else self.status]
        if self.ok and self.kernel_ns:
            parts.append(f"kernel {self.kernel_ns.median / 1e3:,.2f} µs")
        return " · ".join(parts)

    def _details(self) -> list[str]:
        log = self.raw.get("log") if self.status == "build-failed" else None
        guessed = ", ".join(self.raw.get("guessed", []))
        lines = [*map(str, self.findings), log, guessed and f"Guessed: {guessed}", self.raw.get("output")]
        return [line.rstrip() for line in lines if line]

    def _chart(self) -> str:
        return ""


class Run(Result):
    """`result["c"]` is the buffer c as the run left it."""

    def __init__(self, raw: Json, found: dict[str, Array], layouts: dict[str, Layout]) -> None:
        super().__init__(raw)
        self._found, self._layouts = found, layouts

    def __getitem__(self, name: str) -> Array:
        return self.array(name)

    def array(self, name: str, *, even_if_failed: bool = False) -> Array:
        """With the dtype and shape of the array that was given, or else the kernel's."""
        if self.status != "ok" and not (even_if_failed and name in self._found):
            raise Error(str(self))
        if name not in self._found:
            raise KeyError(f"{name} was not read back. Name it in outputs.")
        if name not in self._layouts:
            return self._found[name]
        pointer = next(f"{file['type']}*" for file in self.raw["files_read"] if file["buffer"] == name)
        arguments = [argument for kernel in self.raw["kernels"] for argument in kernel["arguments"]]
        fields: list[Json] = next((argument["fields"] for argument in arguments if argument["type"] == pointer), [])
        try:
            return restore(self._found[name], self._layouts[name], [each["name"] for each in fields])
        except TypeError as error:
            raise TypeError(f"{name} cannot be returned as it was given: {error}.") from None

    def _chart(self) -> str:
        times = self.raw.get("repeat_ns", {}) if self.ok else {}
        parts = ("upload", "waiting", "kernel", "copy", "download", "host_gaps")
        bars: list[Bar] = [(part.replace("_", " "), times[part], "") for part in parts if times.get(part)]
        return chart(bars, "Spent on", "Time in the median repeat")


class Point(Result):
    """One combination of a sweep's values."""

    def __init__(self, raw: Json) -> None:
        super().__init__(raw)
        self.parameters: Json = raw["parameters"]


class Sweep(Result):
    def __init__(self, raw: Json) -> None:
        super().__init__(raw)
        self.points = [Point(each) for each in raw.get("points", [])]

    def _verdicts(self) -> set[str | None]:
        return {point.verdict for point in self.points}

    def _chart(self) -> str:
        several = len({point.raw["device"] for point in self.points}) > 1
        bars: list[Bar] = []
        for point in self.points:
            label = _label(point.parameters) + (f" on {point.raw['device']}" if several else "")
            bars.append((label, point.kernel_ns.median if point.kernel_ns else 0, _failure(point.status)))
        return chart(bars, "Values", "Median time of the kernel")


@dataclass(frozen=True)
class Trial:
    """One candidate of a search. It has a time only if its status is ok."""

    parameters: Json
    status: str
    time_ms: float | None
    raw: Json = field(repr=False)

    def __bool__(self) -> bool:
        return self.status == "ok"


class Tuning(Result):
    def __init__(self, raw: Json) -> None:
        super().__init__(raw)
        self.trials = [_trial(each) for each in raw.get("trials", [])]
        self.best = _trial(raw["best"]) if raw.get("best") else None

    def _verdicts(self) -> set[str | None]:
        return {self.best.raw["verdict"] if self.best else None}

    def _details(self) -> list[str]:
        lines = [f"Tried: {_label(self.raw['counts'])}"] if self.trials else []
        if best := self.best:
            lines.insert(0, f"Best: {_label(best.parameters)}; checked against: {best.raw['checked_against']}")
        return lines + super()._details()

    def _chart(self) -> str:
        ranked = sorted(self.trials, key=lambda trial: (not trial, trial.time_ms or 0))
        bars = [(_label(each.parameters), (each.time_ms or 0) * 1e6, _failure(each.status)) for each in ranked]
        return chart(bars, "Candidate", "Time of the kernel")


def _times(raw: Json | None) -> Times | None:
    return (
        Times(raw["median"], raw["min"], raw["max"], raw["spread"], raw["samples"]) if raw and raw["samples"] else None
    )


def _trial(raw: Json) -> Trial:
    return Trial(raw["parameters"], raw["status"], raw["time_ms"], raw)


def _label(values: Json) -> str:
    return " ".join(f"{name}={value}" for name, value in values.items())


def _failure(status: str) -> str:
    return "" if status == "ok" else status
