// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/errors/errortable.h"
#include "engine/model/finding.h"

namespace clwb {

const QList<const ErrorCode *> &allErrors();
/// The usual name first.
QList<const ErrorCode *> errorsWithCode(int code);

/// Such as "CL_INVALID_VALUE" for -30; the number itself if it has no name.
QString errorName(int code);
/// A sentence of the tables, in the user's language.
QString errorText(const char *text);

/// Whether the cause names this call.
bool isUsualFor(const ErrorCause &cause, const QString &call);
/// The likeliest cause that names this call, if any does.
const ErrorCause *usualCause(int code, const QString &call);

/// Gives an `opencl-error` of the worker the id of the fault that its code points to, where there is one.
Finding classifyError(Finding finding);

} // namespace clwb
