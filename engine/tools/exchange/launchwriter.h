// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/exchange/hostprogram.h"

namespace clwb {

enum class HostLanguage { C, Cpp, Python };

/// A number as C writes it. Empty if it has no plain literal.
QString literalOf(Scalar scalar, const char *bytes);
/// An expression for the size of a buffer.
QString bytesOf(const HostBuffer &buffer);
/// What a pointer to its contents points to.
QString hostScalar(const HostType &type);

/// Writes the launches of a program, for the listing of host calls and for both exports. Each call is given in all
/// languages side by side, so that they cannot drift apart.
class LaunchWriter
{
public:
    /// An expression for a value.
    using ValueText = QString (*)(const HostType &type, const QByteArray &bytes);

    /// Without `valueText`, values are plain numbers or bytes, which need no struct to be declared.
    LaunchWriter(const HostSide &side, HostLanguage language, ValueText valueText = nullptr)
        : m_side(side), m_language(language), m_valueText(valueText)
    {}

    /// All steps, as part of a function's body.
    QString text();

protected:
    QString pick(const char *c, const char *cpp, const char *python = "") const;
    void add(const QString &text);
    void open(const QString &text);
    void close();
    /// Returns the line of its enqueue call, from 1.
    int launch(const HostStep &step);

    const HostSide &m_side;
    HostLanguage m_language;
    QStringList m_lines;
    qsizetype m_launches = 0; ///< so far

private:
    QString perLaunch(const QList<qint64> &values, const QString &table);
    QString range(const HostStep &step, QList<qint64> PlannedLaunch::*which, const QString &name);
    void setArgument(qsizetype index, const QString &variable, const QString &comment = {});
    void setValue(qsizetype index, const HostArgument &argument);
    void setPlainValue(qsizetype index, const HostArgument &argument);
    QString bind(qsizetype index, const HostArgument &argument);

    ValueText m_valueText;
    int m_depth = 0;
};

} // namespace clwb
