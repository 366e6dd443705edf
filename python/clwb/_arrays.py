# SPDX-License-Identifier: GPL-3.0-or-later
"""clwb saves a buffer in the kernel's type. This puts it back into the caller's, or refuses."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Layout = tuple[np.dtype[Any], tuple[int, ...]]


def is_converted(given: np.dtype[Any], found: np.dtype[Any]) -> bool:
    """Whether the kernel got another kind of number. Byte order is no matter, and a complex number is two floats."""
    if given.names or found.names or given.kind == "b":
        return False
    plain = np.empty(0, given).real.dtype
    return (plain.kind, plain.itemsize) != (found.kind, found.itemsize)


def restore(found: Array, layout: Layout, components: list[str]) -> Array:
    """`components` names the numbers of an element, which the file does only for a struct of mixed types."""
    dtype, shape = layout
    if not dtype.names:
        return _exactly(found, dtype).reshape(shape)
    if found.dtype.names:
        columns = {name: found[name].ravel() for name in found.dtype.names}
    else:
        columns = dict(zip(components, found.reshape(-1, found.shape[-1]).T, strict=False))
    result = np.zeros(shape, dtype)
    for field in dtype.names:
        # By name, as clwb read them: the record's order need not be the struct's.
        parts = [column for name, column in columns.items() if f"{name}.".startswith((f"{field}.", f"{field}["))]
        target = result[field]
        if target.dtype.names or sum(part.size for part in parts) != target.size:
            raise TypeError(f"its field {field} does not match the kernel's fields ({', '.join(columns)})")
        target[...] = np.stack([_exactly(part, target.dtype) for part in parts], axis=-1).reshape(target.shape)
    return result


def _exactly(found: Array, dtype: np.dtype[Any]) -> Array:
    if found.dtype == dtype:
        return found
    if found.dtype.names:
        raise TypeError(f"the kernel's elements are records of {found.dtype}")
    if dtype.kind == "c":
        return _exactly(found.ravel(), np.empty(0, dtype).real.dtype).view(dtype)
    with np.errstate(all="ignore"):
        cast = found.astype(dtype)
        # Both ways: -1 survives the trip through an unsigned type, and 2**53 + 1 equals its rounded float.
        if all(np.array_equal(each, found, equal_nan=True) for each in (cast, cast.astype(found.dtype))):
            return cast
    raise TypeError(f"{dtype} cannot hold the kernel's values. Pass an array of {found.dtype}")
