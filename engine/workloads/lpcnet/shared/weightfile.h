// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QMap>

#include <span>
#include <vector>

// What codebook and model files have in common. All of these throw InputError.
namespace clwb::lpcnet {

/// The file's contents, unpacked if it is gzip.
QByteArray readWeightFile(const QString &path);

/// Tells generated C from raw numbers.
bool isText(const QByteArray &bytes);

/// Refuses what is not a number, and magnitudes beyond `limit`, from which the decoder would compute infinities.
void requireWithin(std::span<const float> values, float limit, const QString &name);

/// The arrays of numbers that a generated C file defines: `name[size] = {1, -0.25, 1e-05}`.
class CArrays
{
public:
    explicit CArrays(const QByteArray &source);

    QList<QByteArray> names() const { return m_bodies.keys(); }
    std::vector<float> numbers(const QByteArray &name) const;

private:
    QMap<QByteArray, QByteArray> m_bodies;
};

} // namespace clwb::lpcnet
