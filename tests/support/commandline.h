// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/device.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clwb::test {

struct Reply {
    int exitCode = -1;
    QByteArray output;
    QByteArray errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    QJsonValue operator[](const char *key) const { return json().value(QLatin1StringView(key)); }
};

/// Runs the real clwb, on the test device unless `arguments` names one.
inline Reply runClwb(QStringList arguments, const QByteArray &input = {},
                     const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment())
{
    if (!arguments.contains("--device"))
        arguments << "--device" << wantedDevice();
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/clwb", arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace clwb::test
