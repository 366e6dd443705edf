// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/isa/devicecode.h"

#include <QAction>
#include <QCoreApplication>
#include <QPlainTextEdit>

class QComboBox;

namespace clwb {

class LinkedListing;

/// The resources of each kernel after every build and, on request, the registers, the assembly and the binary.
class AssemblyPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::AssemblyPanel)

public:
    explicit AssemblyPanel(Workbench &workbench);

private:
    void inspectProgram();
    void save(const QString &title, const QString &suffix, const QByteArray &bytes);
    void showProgram();
    void showListing();
    void enableActions();
    /// Whatever changes the compiler's output.
    QStringList subject() const;

    Workbench &m_workbench;
    QAction *m_inspect;
    QAction *m_saveBinary;
    QAction *m_saveText;
    QPlainTextEdit *m_text;
    QComboBox *m_kernel;
    LinkedListing *m_listing;
    isa::DeviceCode m_code;
    QStringList m_inspected; ///< the subject of m_code and m_problem
    QString m_problem;
};

} // namespace clwb
