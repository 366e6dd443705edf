// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/course/lesson.h"

#include <QTextBrowser>

namespace clwb {

/// Shows Markdown, such as a lesson with its pictures, which take the view's width and the theme's colour of text.
class LessonView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit LessonView(const QString &accessibleName);

    /// Pictures come from the lesson's folder. It keeps its place if the lesson is the same.
    void setContents(const QString &markdown, const course::Lesson *lesson = nullptr);
    /// For a text that is no lesson's.
    void setPictureFolder(const QString &folder) { m_pictureFolder = folder; }
    /// Brings the last heading with this text to the top, as far as that goes.
    void scrollToHeading(const QString &text);

protected:
    QVariant loadResource(int type, const QUrl &name) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void layOut();
    int pictureWidth() const;

    QString m_markdown;
    QString m_pictureFolder;
    std::optional<course::Lesson> m_lesson;
    int m_pictureWidth = 0;
};

} // namespace clwb
