// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/model/runrecord.h"

namespace clwb {

/// One line of the Launch panel: a text of the experiment, and how to change it.
struct FormRow {
    enum class Browse { No, ForBuffer, ForFile };

    QString label;
    QString text;
    /// Takes the new text; empty means "the default". Throws InputError if it cannot be stored.
    std::function<void(Experiment &, const QString &)> set;
    QString fallback; ///< what applies while the text is empty, or an example
    QString help;
    Browse browse = Browse::No;
    QStringList choices;       ///< if there are any, the text is one of them
    bool onlyWhenDone = false; ///< half-typed text would do harm, so it waits for Enter
    QString group;             ///< the heading that it stands under
    QString meaning;           ///< its type and its evaluated value
};

/// What the rows are made from.
struct FormSubject {
    Experiment experiment;
    Experiment completed; ///< with its defaults
    BuildResult build;
    qsizetype step = 0;
    QList<ResultBuffer> measured; ///< by the last run, which has read the files
};

QList<FormRow> kernelRows(const FormSubject &subject);
QList<FormRow> stepRows(const FormSubject &subject);
QList<FormRow> referenceRows(const FormSubject &subject);
QList<FormRow> settingRows(const FormSubject &subject);

} // namespace clwb
