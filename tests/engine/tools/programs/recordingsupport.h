// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/programs/recording.h"
#include "tests/support/commandline.h"
#include "tests/support/files.h"

namespace clwb::test {

inline QString subjectPath()
{
    return QCoreApplication::applicationDirPath() + "/recording_subject";
}

/// `clwb profile --json OPTIONS -- COMMAND`
inline Reply profileCommand(const QStringList &command, const QStringList &options = {})
{
    return runClwb(QStringList{"profile", "--json", "--device", "Portable Computing Language"} + options +
                   QStringList{"--"} + command);
}

/// `way` is one of those in subject.cpp.
inline Reply profileSubject(const QString &way, const QStringList &options = {}, const QStringList &variables = {})
{
    return profileCommand((variables.isEmpty() ? QStringList() : QStringList{"env"} + variables) +
                              QStringList{subjectPath(), way},
                          options);
}

/// The messages of the findings with this id, a line each.
inline QString messagesOf(const Reply &reply, const QString &id)
{
    QStringList messages;
    for (const auto &finding : reply["findings"].toArray()) {
        if (finding.toObject()["id"] == id)
            messages.append(finding.toObject()["message"].toString());
    }
    return messages.join(u'\n');
}

/// The item with that name in one of the reply's lists.
inline QJsonObject itemNamed(const Reply &reply, const char *list, const QString &name)
{
    for (const auto &item : reply[list].toArray()) {
        if (item.toObject()["name"] == name)
            return item.toObject();
    }
    return {};
}

inline int launchesOf(const Reply &reply, const QString &kernel)
{
    return itemNamed(reply, "kernels", kernel)["launches"].toInt();
}

} // namespace clwb::test
