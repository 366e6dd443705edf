// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QString>

namespace clwb {

/// Contents by relative path.
using OutputFiles = QMap<QString, QByteArray>;

/// Makes the folder if need be. Unless `replace` is set, it writes nothing if one of the files is there already.
/// A file of another kind is never replaced. Throws InputError.
void writeFolder(const QString &folder, const OutputFiles &files, bool replace);

/// A path in `parent` where nothing is yet: `name`, or `name` with a number.
QString unusedFolder(const QString &parent, const QString &name);

/// ASCII letters, digits and single underscores, beginning with a letter: safe as a file's name and in any program.
QString plainName(const QString &text);

/// Likewise, and unlike all in `taken`, even where case is ignored. It is added to them.
QString distinctName(const QString &text, QStringList &taken);

} // namespace clwb
