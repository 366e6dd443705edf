# SPDX-License-Identifier: GPL-3.0-or-later
"""The cell magic of `%load_ext clwb`."""

import re
from functools import partial
from typing import Any

from ._commands import check, run, sweep, tune
from ._results import Result


def load_ipython_extension(shell: Any) -> None:
    from IPython.core.error import UsageError
    from IPython.core.magic import no_var_expand

    def clwb(line: str, cell: str) -> Result:
        """%%clwb [NAME =] run|check|sweep|tune(...): that function, with the cell as its source."""
        match = re.fullmatch(r"(?:(\w+)\s*=\s*)?((?:run|check|sweep|tune)\(.*)", line.strip() or "run()")
        if not match:
            raise UsageError('Write a call without its source, as in: %%clwb result = run({"a": a}, global_size=64)')
        functions = {function.__name__: partial(function, cell) for function in (run, check, sweep, tune)}
        result: Result = eval(match[2], shell.user_ns, functions)
        if match[1]:
            shell.user_ns[match[1]] = result
        return result

    # IPython would take a dict's braces for a variable to put into the line.
    shell.register_magic_function(no_var_expand(clwb), "cell")
