# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs, checks, sweeps and tunes OpenCL kernels through CL Workbench's command line. See docs/python.md."""

from ._commands import check, devices, run, sweep, tune
from ._magic import load_ipython_extension
from ._results import Device, Error, Finding, Point, Result, Run, Sweep, Times, Trial, Tuning

__all__ = ["check", "devices", "load_ipython_extension", "run", "sweep", "tune"]
__all__ += ["Device", "Error", "Finding", "Point", "Result", "Run", "Sweep", "Times", "Trial", "Tuning"]
