// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

// Where the worker puts what it knows of the GPU's load, beside RunRecord::load.
namespace clwb {

/// In Progress::details: the LoadSamples since the last such message.
constexpr char loadSamplesKey[] = "load";
/// In RunRecord::details: the names of the sources, an empty list if the GPU has none. It is absent if the device is
/// no GPU, or until a run has lasted long enough to find out.
constexpr char loadSourcesKey[] = "loadSources";

} // namespace clwb
