# SPDX-License-Identifier: GPL-3.0-or-later
"""The speech that a kit is made of. docs/training.md has its credits. FreeDV's test recordings must never be here."""

from typing import NamedTuple

# Stretching lowers a voice, and a low one has less room below it.
HIGH = (0.95, 1.5)
LOW = (0.9, 1.2)
UNCHANGED = (1.0, 1.0)
# Files with these in their paths are not speech, or are the clip that the product is tried on.
LEFT_OUT: tuple[str, ...] = ("/silence/", "beep", "2tone", "monkeys", "conf-invalid")
# These change from mono to stereo midway, and ffmpeg then loses its place among the files that it joins.
LEFT_OUT += ("/klettres/cs/syllab/ad-",)


class Voice(NamedTuple):
    name: str
    package: str
    patterns: list[str]  # under usr/share, one for each speaker
    minutes: float  # at most, after pauses are cut
    stretch: tuple[float, float]
    held_out: bool = False


def asterisk(language: str, minutes: float, stretch: tuple[float, float], held_out: bool = False) -> Voice:
    patterns = [f"asterisk/sounds/{language}_*/**/*.g722"]
    return Voice(f"asterisk-{language}", f"asterisk-core-sounds-{language}-g722", patterns, minutes, stretch, held_out)


def fillets(language: str, role: str, minutes: float, stretch: tuple[float, float]) -> Voice:
    """The game's two fish have the roles "v" and "m". Its other characters are left out."""
    patterns = [f"games/fillets-ng/sound/**/{language}/*-{role}-*.ogg"]
    return Voice(f"fillets-{language}-{role}", f"fillets-ng-data-{language}", patterns, minutes, stretch)


def klettres(name: str, languages: str, minutes: float, stretch: tuple[float, float], held_out: bool = False) -> Voice:
    patterns = [f"klettres/{language}/**/*.ogg" for language in languages.split()]
    return Voice(f"klettres-{name}", "klettres-data", patterns, minutes, stretch, held_out)


VOICES = [
    Voice("festvox-ru", "festvox-ru", ["festival/voices/russian/*/wav/*.wav"], 35, LOW),
    fillets("cs", "v", 30, LOW),
    fillets("nl", "v", 10, LOW),
    asterisk("it", 22, LOW),
    klettres("low", "da en hu lt ml nds", 18, LOW),
    asterisk("en", 20, HIGH),
    asterisk("fr", 20, HIGH),
    asterisk("ru", 15, HIGH),
    fillets("cs", "m", 10, HIGH),
    klettres("high", "cs en_GB es he it nl ru uk", 8, HIGH),
    # The speaker of asterisk-en in other words, then a low and a high voice that training never hears.
    asterisk("es", 2, HIGH, held_out=True),
    klettres("fr", "fr", 1, UNCHANGED, held_out=True),
    klettres("de", "de", 1, UNCHANGED, held_out=True),
]
