// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/model/errors/errortable.h"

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

struct NvidiaLaunchError {
    QString call;
    CLWB_FINDING("launch-vendor-9999", Error, call)
    CLWB_WORDING(Findings::tr("{call} returned -9999, which on NVIDIA usually follows an access outside a buffer."),
                 Findings::tr("Guard every index, and compare the buffers' sizes with the global size."))
};

struct ImageFormat {
    CLWB_FINDING("image-format", Error)
    CLWB_WORDING(Findings::tr("The device has no images of this format."),
                 Findings::tr("Every device with images has uchar4 and float4: add “as uchar4” to the image."))
};

/// It is known only by its error code, and has the id of the fault that the table of codes names.
struct UsualCause {
    QString call, name;
    qint64 code = 0;
    CLWB_FINDING("*/code", Error, call, name, code)
    CLWB_WORDING(Findings::tr("{call} returned {name} ({code}). The usual cause: {code:cause}"), "{code:cure}")
};

} // namespace clwb
