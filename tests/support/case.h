// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/commandline.h"
#include "tests/support/files.h"

#include <QDirIterator>

namespace clwb::test {

/// A scratch folder that is the current one while this lives, with a copy of the files of fixtures/cases/NAME.
class Case : public Scratch
{
public:
    explicit Case(const QString &name = {})
    {
        const QDir source(fixture("cases/" + name));
        for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories);
             !name.isEmpty() && files.hasNext();) {
            const QString file = files.next();
            write(source.relativeFilePath(file), readFile(file));
        }
        QDir::setCurrent(path("."));
    }
    ~Case() { QDir::setCurrent(m_before); }
    Q_DISABLE_COPY_MOVE(Case)

    /// The contents of all files under `folder`, by their paths.
    static QMap<QString, QByteArray> contents(const QString &folder = ".")
    {
        QMap<QString, QByteArray> all;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            all[file] = readFile(file);
        }
        return all;
    }

private:
    QString m_before = QDir::currentPath();
};

/// Runs a command line, split as a shell would, with --json.
inline Reply clwbJson(const QString &line,
                      const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment())
{
    return runClwb(QProcess::splitCommand(line) << "--json", {}, environment);
}

/// The message of the finding with this id, or nothing.
inline QString messageOf(const Reply &reply, const QString &id)
{
    for (const auto &finding : reply["findings"].toArray()) {
        if (finding.toObject().value("id") == id)
            return finding.toObject().value("message").toString();
    }
    return {};
}

#define VERIFY_REPLY(reply, key, expected) QVERIFY2((reply)[key] == QJsonValue(expected), (reply).output.left(3000))

} // namespace clwb::test
