// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/library.h"

#include "app/gui/core/widgets.h"
#include "app/gui/core/wrappingdelegate.h"
#include "app/gui/course/classroom.h"
#include "engine/base/language.h"
#include "engine/base/paths.h"

#include <QDirIterator>
#include <QSettings>

namespace clwb {
namespace {

constexpr auto recentSetting = "recent";
constexpr qsizetype mostRecent = 8;
constexpr int helpRole = Qt::UserRole + 1;

void addFile(QTreeWidgetItem *group, const QString &title, const QString &path, const QString &help)
{
    auto *item = new QTreeWidgetItem(group, {title});
    item->setData(0, Qt::UserRole, path);
    item->setData(0, helpRole, help);
    item->setToolTip(0, plainToolTip(title + u'\n' + help));
}

} // namespace

Library::Library()
{
    setAccessibleName(tr("Library"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(6);
    setItemDelegate(new WrappingDelegate(this));
    QTreeWidgetItem *examples = addGroup(tr("Examples"));
    QTreeWidgetItem *workloads = addGroup(tr("Workload kernels"));
    m_recent = addGroup(tr("Recent"));
    m_lessons = addGroup(tr("Lessons"));

    for (QDirIterator files(bundledPath("kernels"), {"*.clwb"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        Experiment experiment = Experiment::forSource(files.next());
        if (experiment.path.startsWith(bundledPath("kernels/lessons") + u'/'))
            continue;
        // One that cannot be read is listed by its name, and says why when it is opened.
        attempt([&] { experiment = Experiment::load(experiment.path); });
        addFile(experiment.workload.isEmpty() ? examples : workloads, experiment.displayName(), experiment.path,
                bundledText(experiment.description));
    }
    examples->sortChildren(0, Qt::AscendingOrder);
    workloads->sortChildren(0, Qt::AscendingOrder);
    listRecent();

    const auto choose = [this](const QTreeWidgetItem *item) {
        if (item->parent() == m_lessons)
            emit lessonChosen(item->data(0, Qt::UserRole).toString());
        else if (item->parent())
            emit chosen(item->data(0, Qt::UserRole).toString());
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

QTreeWidgetItem *Library::addGroup(const QString &title)
{
    auto *group = new QTreeWidgetItem(this, {title});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFlags(Qt::ItemIsEnabled);
    group->setExpanded(true);
    return group;
}

void Library::addRecent(const QString &path)
{
    QStringList paths = QSettings().value(recentSetting).toStringList();
    if (isBundled(path) || course::StudentWork::holds(path) || paths.contains(path))
        return;
    paths.prepend(path);
    QSettings().setValue(recentSetting, paths.mid(0, mostRecent));
    listRecent();
}

void Library::clearRecent()
{
    QSettings().remove(recentSetting);
    listRecent();
}

void Library::listLessons(const Classroom &classroom)
{
    // A click on a lesson leads here, and its item must outlive the click.
    const QList<course::Lesson> &lessons = classroom.course().lessons;
    while (m_lessons->childCount() > lessons.size())
        delete m_lessons->child(0);
    for (int index = 0; index < lessons.size(); ++index) {
        QTreeWidgetItem *item =
            index < m_lessons->childCount() ? m_lessons->child(index) : new QTreeWidgetItem(m_lessons);
        item->setText(0, classroom.label(lessons[index]));
        item->setData(0, Qt::UserRole, lessons[index].id);
        item->setToolTip(0, plainToolTip(item->text(0)));
    }
}

QList<SearchEntry> Library::searchEntries()
{
    QList<SearchEntry> entries;
    for (QTreeWidgetItemIterator items(this); *items; ++items) {
        const QTreeWidgetItem *item = *items;
        if (!item->parent() || item->parent() == m_lessons)
            continue;
        entries.append({.title = item->text(0),
                        .place = tr("Library") + " > " + item->parent()->text(0),
                        .help = item->data(0, helpRole).toString(),
                        .choose = [this, path = item->data(0, Qt::UserRole).toString()] { emit chosen(path); }});
    }
    return entries;
}

void Library::listRecent()
{
    qDeleteAll(m_recent->takeChildren());
    for (const QString &path : QSettings().value(recentSetting).toStringList())
        addFile(m_recent, QFileInfo(path).fileName(), path, path);
    m_recent->setHidden(m_recent->childCount() == 0);
}

} // namespace clwb
