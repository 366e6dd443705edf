// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/saving.h"

#include "app/gui/core/widgets.h"
#include "engine/session/session.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QPdfWriter>

#include <qcustomplot.h>

namespace clwb {

QString askWhereToSave(QWidget *parent, const QString &name, const QStringList &filters)
{
    QFileDialog dialog(parent);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto followFilter = [&](const QString &filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    followFilter(filters[0]);
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void askAndSave(QWidget *parent, const QString &name, const QStringList &filters,
                const std::function<void(const QString &)> &save)
{
    const QString path = askWhereToSave(parent, name, filters);
    const Outcome outcome = path.isEmpty() ? Outcome() : attempt([&] { save(path); });
    if (!outcome.ok())
        showWarning(parent, outcomeText(outcome));
}

void saveChart(QCustomPlot &chart, const QString &path)
{
    const QSize size = chart.size().expandedTo({720, 300});
    writeOutputWith(path, filesMatching(R"(\A(%PDF|\x89PNG))"), [&](QFileDevice &file) {
        if (!path.endsWith(".pdf", Qt::CaseInsensitive))
            return chart.toPixmap(size.width(), size.height(), 2).save(&file, "PNG");
        QPdfWriter pdf(&file);
        pdf.setResolution(chart.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(size) / chart.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        QCPPainter painter(&pdf);
        painter.setMode(QCPPainter::pmVectorized);
        chart.toPainter(&painter, size.width(), size.height());
        return painter.end();
    });
}

QMessageBox::StandardButton askAboutOutsideFiles(QWidget *parent, const QStringList &paths, bool canLeaveOut)
{
    QMessageBox box(QMessageBox::Question, Tr::tr("Files from Outside"),
                    Tr::tr("The experiment uses these files from outside its folder. Whoever gets what you are saving "
                           "could read them.") +
                        "\n\n" + abridged(paths.join(u'\n')),
                    QMessageBox::Yes | QMessageBox::Cancel | (canLeaveOut ? QMessageBox::No : QMessageBox::NoButton),
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(Tr::tr("Include Them"));
    if (canLeaveOut)
        box.button(QMessageBox::No)->setText(Tr::tr("Leave Them Out"));
    box.setDefaultButton(canLeaveOut ? QMessageBox::No : QMessageBox::Cancel);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace clwb
