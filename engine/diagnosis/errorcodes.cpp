// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/errorcodes.h"

#include <QCoreApplication>

namespace clwb {

const QList<const ErrorCode *> &allErrors()
{
    static const QList<const ErrorCode *> all = [] {
        QList<const ErrorCode *> entries;
        for (const auto table : {runtimeErrors(), invalidObjectErrors(), invalidArgumentErrors(), extensionErrors()}) {
            for (const ErrorCode &entry : table)
                entries.append(&entry);
        }
        return entries;
    }();
    return all;
}

QList<const ErrorCode *> errorsWithCode(int code)
{
    QList<const ErrorCode *> found = allErrors();
    found.removeIf([code](const ErrorCode *entry) { return entry->code != code; });
    return found;
}

QString errorName(int code)
{
    const ErrorCode *entry = errorsWithCode(code).value(0);
    return entry ? QString::fromLatin1(entry->name) : QString::number(code);
}

QString errorText(const char *text)
{
    return QCoreApplication::translate("Errors", text);
}

bool isUsualFor(const ErrorCause &cause, const QString &call)
{
    return !call.isEmpty() && QString::fromLatin1(cause.calls).split(u' ').contains(call);
}

const ErrorCause *usualCause(int code, const QString &call)
{
    for (const ErrorCode *entry : errorsWithCode(code)) {
        const auto found =
            std::ranges::find_if(entry->causes, [&](const ErrorCause &cause) { return isUsualFor(cause, call); });
        if (found != entry->causes.end())
            return &*found;
    }
    return nullptr;
}

Finding classifyError(Finding finding)
{
    if (finding.id != "opencl-error")
        return finding;
    const int code = static_cast<int>(integerOf(finding.arguments.value(QString("code"))));
    finding.arguments.insert(QString("name"), errorName(code));
    const ErrorCause *cause = usualCause(code, finding.arguments.value(QString("call")).toString());
    if (code == -9999) {
        finding.id = "launch-vendor-9999";
    } else if (code == -4 || code == -6) {
        finding.id = "out-of-memory";
    } else if (code == -10) {
        finding.id = "image-format";
    } else if (cause) {
        finding.id = *cause->fault ? QString::fromLatin1(cause->fault) : finding.id;
        finding.arguments.insert(QString("case"), QString("code"));
    }
    return finding;
}

} // namespace clwb
