// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMenu>

namespace clwb {

/// The one that the first start opens.
QString firstExample();

/// Menus of the bundled examples and of the files opened lately.
class Library : public QObject
{
    Q_OBJECT

public:
    explicit Library(QWidget *window);

    QMenu *examples() const { return m_examples; }
    QMenu *recent() const { return m_recent; }
    static void addRecent(const QString &path);

signals:
    void chosen(const QString &path);

private:
    void addFile(QMenu *menu, const QString &title, const QString &path, const QString &help);
    void listExamples();
    void listRecent();

    QMenu *m_examples;
    QMenu *m_recent;
};

} // namespace clwb
