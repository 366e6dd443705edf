// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/results/pagereader.h"

#include <QWidget>

namespace clwb {

/// A buffer with a width and a height as a picture, scaled to fit. A wrong one stands beside the expected picture and
/// a mask of the errors.
class BufferImage : public QWidget
{
    Q_OBJECT

public:
    explicit BufferImage(Workbench &workbench);

    void showBuffer(const ResultBuffer &buffer, qint64 slice);
    const QList<QImage> &images() const { return m_images; }
    QRect placeOf(qsizetype image) const;

signals:
    void elementQuestioned(qint64 index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void showPage(const Page &page);
    /// A pixel may stand for a square of elements. This is the first of them that is wrong, if any is.
    std::optional<qint64> wrongAt(QPoint pixel) const;
    QImage maskOfErrors() const;

    PageReader m_reader;
    PageRequest m_shown;
    QList<QImage> m_images;
    QString m_caption;
};

} // namespace clwb
