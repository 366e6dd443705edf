// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/syntax.h"

#include <QJsonValue>

namespace clwb::debug {

/// A variable or a part of one, ready to be shown.
struct Shown {
    QString name;
    QString text;    ///< "?" where nothing has been stored
    QJsonValue json; ///< null there
    QList<Shown> parts;
    const Node *declaration = nullptr; ///< of a whole variable
    const Node *setBy = nullptr;       ///< the step that gave it this value, if that is known
};

/// The bytes of a variable or an array, as far as they are known.
class Contents
{
public:
    void store(qint64 offset, quint64 value, qint64 bytes);
    void forget() { m_known.clear(); }
    /// A long array is cut.
    Shown show(const QString &name, const Type &type, qint64 offset = 0) const;

private:
    Shown showNumber(const QString &name, Scalar scalar, qint64 offset) const;

    QByteArray m_bytes;
    QByteArray m_known;
};

} // namespace clwb::debug
