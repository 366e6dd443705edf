// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/files.h"
#include "engine/model/datafiles/bufferfile.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

namespace clwb::test {

inline QString fixture(const QString &name)
{
    return qEnvironmentVariable("CLWB_TEST_FIXTURES") + u'/' + name;
}

/// Other people's recordings and traces, which the project may not hold. Guard with SKIP_WITHOUT_REFERENCE_DATA.
inline QString referenceData(const QString &name)
{
    return qEnvironmentVariable("CLWB_REFERENCE_DATA") + u'/' + name;
}

/// A temporary folder. Its name has a space, as users' folders do.
class Scratch
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    QString write(const QString &name, const QByteArray &bytes) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), bytes);
        return path(name);
    }

private:
    QTemporaryDir m_folder{QDir::tempPath() + "/clwb test-XXXXXX"};
};

inline QList<double> numbersOf(const BufferData &data)
{
    QList<double> numbers;
    for (qint64 index = 0; index < data.numberCount(); ++index)
        numbers.append(toDouble(data.number(index)));
    return numbers;
}

/// The message of the InputError that `action` throws, or nothing.
template <class Action>
QString inputErrorOf(const Action &action)
{
    try {
        action();
    } catch (const InputError &error) {
        return error.message();
    }
    return {};
}

} // namespace clwb::test

#define SKIP_WITHOUT_REFERENCE_DATA()                                                                                  \
    if (qEnvironmentVariableIsEmpty("CLWB_REFERENCE_DATA"))                                                            \
    QSKIP("CLWB_REFERENCE_DATA is not set")

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
