// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/library.h"

#include "app/gui/core/widgets.h"
#include "engine/base/language.h"
#include "engine/base/paths.h"
#include "engine/session/session.h"
#include "engine/tools/course/studentwork.h"

#include <QDirIterator>
#include <QSettings>

namespace clwb {

namespace {

constexpr auto recentSetting = "recent";
constexpr qsizetype mostRecent = 8;

} // namespace

QString firstExample()
{
    return bundledPath("kernels/examples/vector_add.clwb");
}

Library::Library(QWidget *window)
    : QObject(window), m_examples(new QMenu(tr("Open Exa&mple"), window)),
      m_recent(new QMenu(tr("Open &Recent"), window))
{
    m_examples->setToolTipsVisible(true);
    m_recent->setToolTipsVisible(true);
    connect(m_examples, &QMenu::aboutToShow, this, &Library::listExamples, Qt::SingleShotConnection);
    connect(m_recent, &QMenu::aboutToShow, this, &Library::listRecent);
}

void Library::addFile(QMenu *menu, const QString &title, const QString &path, const QString &help)
{
    menu->addAction(menuText(title), this, [this, path] { emit chosen(path); })->setToolTip(plainToolTip(help));
}

void Library::listExamples()
{
    QList<Experiment> all;
    for (QDirIterator files(bundledPath("kernels"), {"*.clwb"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (files.next().startsWith(bundledPath("kernels/lessons") + u'/'))
            continue;
        // One that cannot be read is listed by its name, and says why when it is opened.
        Experiment &experiment = all.emplace_back(Experiment::forSource(files.filePath()));
        attempt([&] { experiment = Experiment::load(experiment.path); });
    }
    std::ranges::sort(all, {},
                      [](const Experiment &each) { return std::pair(!each.workload.isEmpty(), each.displayName()); });
    bool amongExamples = true;
    for (const Experiment &each : std::as_const(all)) {
        if (std::exchange(amongExamples, each.workload.isEmpty()) != each.workload.isEmpty())
            m_examples->addSeparator();
        addFile(m_examples, each.displayName(), each.path, bundledText(each.description));
    }
}

void Library::addRecent(const QString &path)
{
    QStringList paths = QSettings().value(recentSetting).toStringList();
    if (isBundled(path) || course::StudentWork::holds(path))
        return;
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentSetting, paths.mid(0, mostRecent));
}

void Library::listRecent()
{
    m_recent->clear();
    const QStringList paths = QSettings().value(recentSetting).toStringList();
    for (const QString &path : paths)
        addFile(m_recent, QFileInfo(path).fileName(), path, path);
    m_recent->addSeparator();
    m_recent->addAction(tr("&Clear the List"), [] { QSettings().remove(recentSetting); })->setEnabled(!paths.isEmpty());
}

} // namespace clwb
