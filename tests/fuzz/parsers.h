// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>

namespace clwb::fuzz {

/// One of our parsers, with what is done with its result. It may refuse any bytes, but only by an InputError or a
/// Failure.
struct Parser {
    const char *name;
    std::function<QByteArrayList()> samples; ///< all of which it accepts
    std::function<void(const QByteArray &)> read;

    /// False if it refuses the bytes. Throws if it breaks a promise.
    bool accepts(const QByteArray &bytes) const;
};

const QList<Parser> &parsers();

// What the parsers' files share.
QList<Parser> textParsers();
QList<Parser> fileParsers();
QList<Parser> recordParsers();
void require(bool holds, const char *promise);
/// The files of the source tree that match these patterns, which may have a wildcard in their last part.
QByteArrayList filesAt(const QStringList &patterns);
/// For a reader that takes a path. All are in one temporary folder.
QString asFile(const QString &name, const QByteArray &bytes);

} // namespace clwb::fuzz
