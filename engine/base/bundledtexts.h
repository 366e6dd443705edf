// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

#include <array>

namespace clwb {

/// The titles and descriptions of the experiments in kernels/, which lupdate cannot read. scripts/check-translations
/// names any that are missing here.
inline constexpr std::array bundledTexts = {
    QT_TRANSLATE_NOOP("Experiments", "Image blur"),
    QT_TRANSLATE_NOOP("Experiments", "Reads a picture through a sampler and writes it blurred."),
    QT_TRANSLATE_NOOP("Experiments", "Matrix multiply, naive"),
    QT_TRANSLATE_NOOP("Experiments", "A work-item for each element, reading straight from global memory."),
    QT_TRANSLATE_NOOP("Experiments", "Matrix multiply, tiled"),
    QT_TRANSLATE_NOOP("Experiments", "The same product, with tiles of both matrices shared through local memory."),
    QT_TRANSLATE_NOOP("Experiments", "N-body"),
    QT_TRANSLATE_NOOP("Experiments", "Structs by value and in buffers, and a step that repeats and swaps its buffers."),
    QT_TRANSLATE_NOOP("Experiments", "Reduction"),
    QT_TRANSLATE_NOOP("Experiments", "A sum in two steps that share a buffer, with local memory and barriers."),
    QT_TRANSLATE_NOOP("Experiments", "String search"),
    QT_TRANSLATE_NOOP("Experiments", "Finds a word in a million letters, with atomic functions."),
    QT_TRANSLATE_NOOP("Experiments", "Table lookup"),
    QT_TRANSLATE_NOOP("Experiments", "One table in constant, local and global memory."),
    QT_TRANSLATE_NOOP("Experiments", "Transpose"),
    QT_TRANSLATE_NOOP("Experiments",
                      "Transposes a matrix through local memory, so that reads and writes both run along rows."),
    QT_TRANSLATE_NOOP("Experiments", "Vector add"),
    QT_TRANSLATE_NOOP("Experiments", "The first kernel of every course. Moving its data takes longer than adding it."),
    QT_TRANSLATE_NOOP("Experiments", "Convolution, tunable"),
    QT_TRANSLATE_NOOP(
        "Experiments",
        "An image filter. The tuner chooses the group's shape, the pixels per work-item and the use of local memory."),
    QT_TRANSLATE_NOOP("Experiments", "Matrix multiply, tunable"),
    QT_TRANSLATE_NOOP("Experiments",
                      "Uses register blocks, local memory tiles and vectors. The tuner chooses all their sizes."),
    QT_TRANSLATE_NOOP("Experiments", "Reduction, tunable"),
    QT_TRANSLATE_NOOP("Experiments", "A sum in two steps. The tuner chooses the number and size of the groups, the "
                                     "vector width and the read order."),
    QT_TRANSLATE_NOOP("Experiments", "LPCNet decoder"),
    QT_TRANSLATE_NOOP(
        "Experiments",
        "Decodes a second of speech, and checks both networks, the sampling and the filter against a decoder in C++."),
    QT_TRANSLATE_NOOP("Experiments", "Peaks and probes"),
    QT_TRANSLATE_NOOP("Experiments",
                      "Runs every kernel behind Peak speeds on small, fixed sizes, and checks its results."),
    QT_TRANSLATE_NOOP("Experiments", "RC5-72 key search"),
    QT_TRANSLATE_NOOP(
        "Experiments",
        "Self-tests every core against the host's RC5, then times each on the same keys. An operation is one key."),
};

} // namespace clwb
