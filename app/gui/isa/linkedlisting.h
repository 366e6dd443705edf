// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/isa/kernelcode.h"

#include <QSplitter>

namespace clwb {

class LinkedText;

/// A kernel's source beside its assembly. Choosing a row of either marks its line in both.
class LinkedListing : public QSplitter
{
public:
    /// The names are for screen readers.
    LinkedListing(const QString &sourceName, const QString &assemblyName);

    void showCode(const QString &path, QString text, const QList<isa::Instruction> &instructions);

private:
    LinkedText *m_source;
    LinkedText *m_assembly;
};

} // namespace clwb
