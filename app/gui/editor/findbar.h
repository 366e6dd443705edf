// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/textrange.h"

#include <QPointer>
#include <QRegularExpression>
#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace clwb {

class EditorPage;

/// Finds and replaces in the current tab. One bar serves all tabs, so that a search carries over.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(QWidget *parent = nullptr);

    void setPage(EditorPage *page);
    void openForFind();
    void openForReplace();
    void findNext();
    void findPrevious();
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void open(bool replacing);
    QRegularExpression pattern() const;
    TextRange selection() const;
    bool prepareToStep();
    void search();
    void searchAsTyped();
    void select(qsizetype index);
    void showCount();
    QString replacementFor(const QRegularExpressionMatch &match) const;
    void replaceCurrent();
    void replaceAll();

    QPointer<EditorPage> m_page;
    QLineEdit *m_query;
    QLineEdit *m_replacement;
    QToolButton *m_matchCase;
    QToolButton *m_wholeWords;
    QToolButton *m_regularExpression;
    QLabel *m_status;
    QList<QWidget *> m_replaceWidgets;
    QList<TextRange> m_matches;
    QTimer m_staleTimer;
};

} // namespace clwb
