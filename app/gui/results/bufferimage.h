// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/results/pagereader.h"

#include <QCoreApplication>
#include <QWidget>

namespace clwb {

/// A buffer with a width and a height as a picture, scaled to fit.
class BufferImage : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::BufferImage)

public:
    explicit BufferImage(Workbench &workbench);

    void showBuffer(const ResultBuffer &buffer, qint64 slice);
    const QImage &image() const { return m_image; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showPage(const PageRequest &page, const BufferData &data, const QString &error);

    PageReader m_reader;
    QImage m_image;
    QString m_caption;
};

} // namespace clwb
