# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds a device of clwb's in pyopencl."""

import importlib


def numbers_of(name: str) -> tuple[int, int]:
    """Its platform's and its own. pyopencl may bring a loader of its own, which lists platforms in another order."""
    for platform, each in enumerate(importlib.import_module("pyopencl").get_platforms()):
        for index, device in enumerate(each.get_devices()):
            if device.name.strip() == name:
                return platform, index
    raise SystemExit(f"pyopencl does not find {name}.")
