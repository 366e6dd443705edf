// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/pagearea.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"
#include "app/gui/shell/mainwindow.h"
#include "app/gui/shell/verdictcard.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace clwb {

PageArea::PageArea(MainWindow &window, QList<View> views)
    : m_window(window), m_views(std::move(views)), m_heading(plainLabel({}, TextSize::Heading)),
      m_verdict(new VerdictCard(Qt::Horizontal, window.workbench(), window.profiles(), window.history())),
      m_run(
          primary(new QPushButton(icon("media-playback-start", Tint::OnPrimary), window.runActions().run->iconText()))),
      m_tabs(new QTabBar), m_pages(new QStackedWidget)
{
    m_heading->setAccessibleName(tr("Subject of the page"));
    m_tabs->setAccessibleName(tr("Pages"));
    m_tabs->setExpanding(false);
    for (const View &view : std::as_const(m_views)) {
        m_tabs->setTabVisible(m_tabs->addTab(view.title), !view.waitsForRun);
        auto *holder = new QScrollArea;
        holder->setWidgetResizable(true);
        holder->setFrameShape(QFrame::NoFrame);
        m_pages->addWidget(holder);
    }

    auto *header = new QHBoxLayout;
    header->setContentsMargins(Space::large - Space::small, Space::small, Space::medium, 0);
    header->addStrut(2 * fontMetrics().height());
    header->addWidget(m_heading, 1);
    header->addWidget(m_verdict, 1);
    header->addWidget(m_run);
    auto *rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_tabs);
    layout->addWidget(rule);
    layout->addWidget(m_pages, 1);

    connect(m_run, &QPushButton::clicked, window.runActions().run, &QAction::trigger);
    connect(&window.workbench(), &Workbench::busyChanged, m_run, &QWidget::setDisabled);
    connect(&window.workbench(), &Workbench::devicesChanged, this, &PageArea::nameSubject);
    connect(&window.classroom(), &Classroom::courseChanged, this, &PageArea::nameSubject);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        showCurrent();
        emit pageChanged();
    });
}

const View &PageArea::current() const
{
    return m_views[m_tabs->currentIndex()];
}

int PageArea::indexOf(const QString &id) const
{
    return static_cast<int>(std::ranges::find(m_views, id, [](const View &view) { return view.ids[0]; }) -
                            m_views.begin());
}

QWidget *PageArea::open(const QString &id)
{
    m_tabs->setTabVisible(indexOf(id), true);
    m_tabs->setCurrentIndex(indexOf(id));
    return showCurrent();
}

QWidget *PageArea::showCurrent()
{
    auto *holder = static_cast<QScrollArea *>(m_pages->widget(m_tabs->currentIndex()));
    if (!holder->widget())
        holder->setWidget(current().create(m_window));
    m_pages->setCurrentWidget(holder);
    nameSubject();
    return holder->widget();
}

void PageArea::nameSubject()
{
    const View &view = current();
    const bool isExperiment = view.subject == Subject::Experiment || view.subject == Subject::Run;
    m_verdict->setVisible(isExperiment);
    m_heading->setVisible(!isExperiment);
    m_run->setVisible(view.subject == Subject::Run);
    const std::optional<Device> &device = m_window.workbench().device();
    if (view.subject == Subject::Device)
        m_heading->setText(device ? device->name : tr("No device"));
    else if (view.subject == Subject::Course)
        m_heading->setText(m_window.classroom().course().prose.title);
    else if (view.subject == Subject::Machine)
        m_heading->setText(tr("OpenCL on this machine"));
    else if (const auto run = m_window.workspace().profilesOf(view.ids[0]).latest(); run && view.heading.isEmpty())
        m_heading->setText(run->record.title);
    else
        m_heading->setText(view.heading);
}

void PageArea::showEvent(QShowEvent *)
{
    showCurrent();
}

} // namespace clwb
