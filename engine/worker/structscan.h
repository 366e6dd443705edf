// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

namespace clwb {

/// Finds the names of struct members in a program. Their types and places are left to the compiler.
///
/// The scan does not run the preprocessor. Instead it puts a #define behind each declaration that it has seen, so
/// that code appended to the program can test which of them were really compiled.
class StructScan
{
public:
    struct Member {
        QString name;
        QString typeName;
        int dimensions = 0;
        QStringList markers; ///< it exists if all of these macros are defined
    };

    explicit StructScan(const ProgramSource &source);

    const ProgramSource &markedSource() const { return m_marked; }
    /// Empty for anything but a struct, or a typedef of one.
    QList<Member> membersOf(const QString &typeName, int depth = 0) const;

private:
    struct Token {
        QString text;
        qsizetype end = 0;
    };
    struct File {
        QList<Token> tokens;
        qsizetype next = 0;
        QMap<qsizetype, QString> markers;

        QString peek() const { return tokens.value(next).text; }
        void skipGroup();
    };

    QString scan(const QString &text);
    QList<Member> readDeclaration(File &file, int depth);
    QString readStruct(File &file, int depth);

    ProgramSource m_marked;
    QMap<QString, QList<Member>> m_structs;
    QList<Member> m_typedefs;
    int m_names = 0;
};

} // namespace clwb
