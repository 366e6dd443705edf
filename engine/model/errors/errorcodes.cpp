// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/errors/errorcodes.h"
#include "engine/model/workerfindings.h"

#include <QCoreApplication>

namespace clwb {

namespace {

template <const char *ErrorCause::*part>
QString ofUsualCause(const QCborValue &, const QCborMap &fields)
{
    const auto error = fromCbor<UsualCause>(fields);
    const ErrorCause *cause = usualCause(static_cast<int>(error.code), error.call);
    return cause ? errorText(cause->*part) : QString();
}

const Listed<FieldForm> causeForm({"cause", ofUsualCause<&ErrorCause::text>});
const Listed<FieldForm> cureForm({"cure", ofUsualCause<&ErrorCause::fix>});

} // namespace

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
    if (!finding.is<OpenClError>())
        return finding;
    auto error = finding.as<OpenClError>();
    const auto code = static_cast<int>(error.code);
    error.name = errorName(code);
    finding.add(error);
    if (code == -9999) {
        finding.reword(NvidiaLaunchError{error.call});
    } else if (code == -4 || code == -6) {
        finding.reword(OutOfMemory{});
    } else if (code == -10) {
        finding.reword(ImageFormat{});
    } else if (const ErrorCause *cause = usualCause(code, error.call)) {
        const QString id = *cause->fault ? QString::fromLatin1(cause->fault) : finding.id;
        finding.reword(finding.as<UsualCause>());
        finding.id = id;
    }
    return finding;
}

} // namespace clwb
