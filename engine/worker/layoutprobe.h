// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/structscan.h"

namespace clwb {

/// Asks the device's compiler how it lays out typedefs and structs, which clGetKernelArgInfo gives by name only.
/// The answers are a table of constants behind the user's program; the probe kernel only copies it out.
class LayoutProbe
{
public:
    static constexpr const char *kernelName = "clwb_layout_probe";

    /// Fields needs a compiler that descends from Clang. SizeOnly is plain OpenCL C.
    enum class Depth { Fields, SizeOnly };

    LayoutProbe(const ProgramSource &program, const QStringList &typeNames, Depth depth);

    const ProgramSource &source() const { return m_source; }
    qsizetype valueCount() const { return m_valueCount; }
    QMap<QString, DataType> interpret(const QList<quint64> &values) const;

private:
    /// A type or one of its members. Its values in the table: size, offset, kind, alignment, then each dimension's
    /// length.
    struct Node {
        QString name;
        qsizetype firstValue = 0;
        int dimensions = 0;
        QList<Node> members;
    };

    Node ask(const StructScan &scan, const QString &type, const QString &path, const StructScan::Member &member,
             int depth);
    static bool hasAllMembers(const Node &node, const QList<quint64> &values);
    static void flatten(const Node &node, const QList<quint64> &values, const QString &name, qint64 shift,
                        QList<Component> &components);

    ProgramSource m_source;
    QString m_table;
    qsizetype m_valueCount = 0;
    QList<Node> m_types;
};

} // namespace clwb
