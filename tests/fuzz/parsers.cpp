// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/fuzz/parsers.h"

#include "engine/base/files.h"
#include "engine/base/finding.h"

#include <QDir>
#include <QTemporaryDir>

namespace clwb::fuzz {

bool Parser::accepts(const QByteArray &bytes) const
{
    try {
        read(bytes);
        return true;
    } catch (const InputError &error) {
        require(!error.message().isEmpty(), "a refusal names its cause");
    } catch (const Failure &failure) {
        require(!failure.outcome.ok(), "a failure is not ok");
    }
    return false;
}

const QList<Parser> &parsers()
{
    static const QList<Parser> all = textParsers() + fileParsers() + recordParsers();
    return all;
}

void require(bool holds, const char *promise)
{
    if (!holds)
        throw std::logic_error(std::string("broken promise: ") + promise);
}

QByteArrayList filesAt(const QStringList &patterns)
{
    QByteArrayList contents;
    for (const QString &pattern : patterns) {
        const QFileInfo place(qEnvironmentVariable("CLWB_TEST_FIXTURES") + "/../../" + pattern);
        const QFileInfoList files = place.dir().entryInfoList({place.fileName()}, QDir::Files);
        require(!files.isEmpty(), "the samples are found through CLWB_TEST_FIXTURES");
        for (const QFileInfo &file : files)
            contents.append(readFile(file.filePath()));
    }
    return contents;
}

QString asFile(const QString &name, const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name)); // writeFile() would wait for the disk each time.
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input can be written");
    return file.fileName();
}

} // namespace clwb::fuzz
