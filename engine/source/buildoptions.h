// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <optional>

namespace clwb {

/// The options of a build. Each stays as it was written, and "-D N=1" is one option.
class BuildOptions
{
public:
    struct Option {
        QString text;
        QString flag;  ///< "-D", "-U" or "-I", or else the whole option
        QString value; ///< what follows one of those three, without quotes

        /// The two sides of a definition.
        QString macro() const { return flag == "-D" ? value.section(u'=', 0, 0) : QString(); }
        QString macroValue() const { return value.section(u'=', 1); }
    };

    explicit BuildOptions(const QString &text);

    const QList<Option> &all() const { return m_options; }
    QString text() const;
    /// The last definition's, which is empty for "-DNAME". Nothing if there is none.
    std::optional<QString> valueOf(const QString &macro) const;
    /// Throws InputError for a -D or -I with nothing after it, on which PoCL crashes.
    void validate() const;

    BuildOptions &remove(const QString &flag);
    BuildOptions &undefine(const QString &macro);
    /// Removes the -I options, and returns their folders.
    QStringList takeIncludeFolders();

private:
    QList<Option> m_options;
};

} // namespace clwb
