// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/checker.h"
#include "engine/tools/programs/recording.h"

#include <QCoreApplication>
#include <QTextBrowser>

namespace clwb {

/// What came of a check. Its links are "line:N" for the answer, "next:" for the next lesson, "debug:" for the failing
/// case, and those of the lesson.
class FeedbackView : public QTextBrowser
{
    Q_DECLARE_TR_FUNCTIONS(clwb::FeedbackView)

public:
    FeedbackView();

    void showWaiting();
    void showEditedSincePass();
    void showOutcome(const Outcome &outcome);
    /// What a host program printed, and its calls.
    void showProgram(const Recording &recording);
    /// `next` is the title of the next lesson, if there is one.
    void showResult(const course::Lesson &lesson, const course::LessonResult &result, const QString &next);

protected:
    void changeEvent(QEvent *event) override;

private:
    void present(const QString &html);

    QString m_html;
};

} // namespace clwb
