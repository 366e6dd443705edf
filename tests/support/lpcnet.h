// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/bundled.h"
#include "engine/workloads/lpcnet/shared/format.h"
#include "tests/support/files.h"

#include <cmath>
#include <span>

namespace clwb::test {

/// A headerless array among the LPCNet reference data, as rows of `columns` numbers.
template <class T>
class ReferenceTable
{
public:
    ReferenceTable(const QString &name, qsizetype columns)
        : m_bytes(readFile(referenceData("lpcnet/" + name))), m_columns(columns)
    {}

    qsizetype rows() const { return m_bytes.size() / m_columns / static_cast<qsizetype>(sizeof(T)); }
    std::span<const T> operator[](qsizetype row) const
    {
        return {reinterpret_cast<const T *>(m_bytes.constData()) + row * m_columns, static_cast<size_t>(m_columns)};
    }

private:
    QByteArray m_bytes;
    qsizetype m_columns;
};

/// FreeDV keeps a frame as 55 numbers.
constexpr int featureColumns = 55;

inline lpcnet::Frame frameFromRow(std::span<const float> row, int pitchRow = 0)
{
    lpcnet::Frame frame{{.pitch = row[36], .gain = row[37]}, pitchRow};
    std::ranges::copy(row.first(lpcnet::bandCount), frame.features.cepstrum.begin());
    std::ranges::copy(row.last(lpcnet::lpcOrder), frame.lpc.begin());
    return frame;
}

inline std::vector<lpcnet::Frame> traceFrames()
{
    const ReferenceTable<float> features("trace/frame-features.f32", featureColumns);
    const ReferenceTable<quint8> pitchRows("trace/frame-pitch-row.u8", 1);
    std::vector<lpcnet::Frame> frames;
    frames.reserve(features.rows());
    for (qsizetype t = 0; t < features.rows(); ++t)
        frames.push_back(frameFromRow(features[t], pitchRows[t][0]));
    return frames;
}

/// NaN if any element is, so that no limit is met.
inline float largestError(std::span<const float> values, std::span<const float> expected)
{
    float largest = values.size() == expected.size() ? 0 : NAN;
    for (size_t i = 0; i < values.size() && !std::isnan(largest); ++i)
        largest = std::max(std::abs(values[i] - expected[i]), largest);
    return largest;
}

} // namespace clwb::test
