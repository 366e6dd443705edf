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
# These are sampled at 8 kHz.
LEFT_OUT += tuple(f"/{stamp}_desc_ca." for stamp in ("pigeon", "rat", "wapiti", "wildboar", "zebu"))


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


def tuxpaint(name: str, languages: str, minutes: float, stretch: tuple[float, float]) -> Voice:
    """The stamps' spoken descriptions. Their other sounds are effects."""
    patterns = [f"tuxpaint/stamps/**/*_desc_{language}.ogg" for language in languages.split()]
    return Voice(f"tuxpaint-{name}", "tuxpaint-stamps-default", patterns, minutes, stretch)


def ktuberling(name: str, languages: str, minutes: float, stretch: tuple[float, float]) -> Voice:
    patterns = [f"ktuberling/sounds/{language}/*" for language in languages.split()]
    return Voice(f"ktuberling-{name}", "ktuberling-data", patterns, minutes, stretch)


def klettres(name: str, languages: str, minutes: float, stretch: tuple[float, float], held_out: bool = False) -> Voice:
    patterns = [f"klettres/{language}/**/*.ogg" for language in languages.split()]
    return Voice(f"klettres-{name}", "klettres-data", patterns, minutes, stretch, held_out)


VOICES = [
    Voice("festvox-ru", "festvox-ru", ["festival/voices/russian/*/wav/*.wav"], 36, LOW),
    tuxpaint("bg", "bg", 18, LOW),
    tuxpaint("fr", "fr", 15, LOW),
    tuxpaint("ru", "ru", 15, LOW),
    tuxpaint("ca", "ca", 11, LOW),
    tuxpaint("low", "da lt", 10, LOW),
    # Its French and German are left out, as they may share a speaker with the held-out voices.
    ktuberling("low", "el ga lt sl wa", 18, LOW),
    klettres("low", "da en hu lt nds", 10, LOW),
    Voice("gcin", "gcin-voice", ["gcin-voice/ogg/*/3.ogg"], 3, LOW),
    asterisk("it", 16, LOW),
    asterisk("en", 15, HIGH),
    asterisk("fr", 6, HIGH),
    asterisk("ru", 5, HIGH),
    tuxpaint("high", "be el ro", 4.5, HIGH),
    ktuberling("high", "en nn ru uk", 3, HIGH),
    klettres("high", "cs en_GB es he it nl ru uk", 4, HIGH),
    # The speaker of asterisk-en in other words, then a low and a high voice that training never hears.
    asterisk("es", 2, HIGH, held_out=True),
    klettres("fr", "fr", 1, UNCHANGED, held_out=True),
    klettres("de", "de", 1, UNCHANGED, held_out=True),
]
