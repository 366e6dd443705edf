// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/model/errors/errorcodes.h"

namespace clwb {

/// What can be said about an error code, a name, or whatever another program printed.
struct Explanation {
    static constexpr qsizetype maxTextLength = 1 << 20;

    struct Error {
        const ErrorCode *entry = nullptr;
        QString call; ///< that returned it, if the text says
        /// Those of that call first.
        QList<const ErrorCause *> causes() const;
    };

    QList<Error> errors; ///< in the order of the text
    QList<Finding> findings;
    QStringList similar; ///< names that contain the text, if it is not one itself

    /// Throws InputError for a text past the limit.
    static Explanation of(const QString &given);

    bool isEmpty() const { return errors.isEmpty() && findings.isEmpty(); }
    /// Says why there is nothing to say.
    QString whyEmpty() const;
};

Article articleOf(const Explanation &explanation);

} // namespace clwb
