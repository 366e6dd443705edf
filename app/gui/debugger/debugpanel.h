// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/debugger/debugactions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;
class QTreeWidget;
class QTreeWidgetItem;

namespace clwb {

/// The work-item that is followed, the buttons that step, and all that it sees at this step.
class DebugPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::DebugPanel)

public:
    DebugPanel(Debugger &debugger, const DebugActions &actions);

protected:
    void changeEvent(QEvent *event) override;

private:
    void refresh();
    QString describePosition() const;
    void listState(const debug::Trace &trace);
    void listOrigin(const Debugger::Origin &origin);
    QTreeWidgetItem *addSection(const QString &title);
    void addValue(QTreeWidgetItem *parent, const debug::Shown &value);
    void addLink(QTreeWidgetItem *parent, const QStringList &texts, const QString &help,
                 const std::function<void()> &follow);
    void chooseWorkItem();

    Debugger &m_debugger;
    QComboBox *m_launch;
    QLineEdit *m_item;
    QSlider *m_steps;
    QLabel *m_state;
    QTreeWidget *m_tree;
    QHash<const QTreeWidgetItem *, std::function<void()>> m_links;
    QHash<const QTreeWidgetItem *, debug::Shown> m_folded; ///< their parts become rows when they are opened
    QSet<QString> m_opened;                                ///< by name, to stay so from step to step
    const debug::Trace *m_listed = nullptr;                ///< whose launches are on offer
};

} // namespace clwb
