// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/launch/rows.h"

namespace clwb {

/// What the expressions of a form come to. Each function gives only the type, or nothing, if there is no value yet.
class Meanings
{
public:
    explicit Meanings(const FormSubject &subject);

    /// Such as "1024 × 768". Empty if that is what the text says already.
    QString ofSizes(const QString &expressions) const;
    /// Such as "float[1024]" or "int 1000".
    QString ofArgument(const KernelArgument &argument) const;

private:
    QStringList valuesOf(const QStringList &expressions) const;
    std::optional<Number> lookUp(const QString &name) const;

    const FormSubject &m_subject;
    QMap<QString, BufferShape> m_shapes;
};

} // namespace clwb
