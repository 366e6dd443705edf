// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/lpcnet/filechoice.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QToolButton>

namespace clwb {

FileChoice::FileChoice(const Kind &kind) : m_bundledPath(kind.bundledPath)
{
    m_path->setAccessibleName(kind.name);
    m_path->setPlaceholderText(kind.bundledName);
    m_path->setClearButtonEnabled(true);
    connect(m_path, &QLineEdit::textChanged, this, &FileChoice::changed);

    auto *browse = new QToolButton;
    browse->setText(tr("…"));
    browse->setToolTip(tr("Choose a file"));
    browse->setAccessibleName(tr("Choose a file: %1").arg(kind.name));
    connect(browse, &QToolButton::clicked, this, [this, kind] {
        const QString chosen =
            QFileDialog::getOpenFileName(this, kind.name, m_path->text(), kind.filter + ";;" + tr("All files (*)"));
        if (!chosen.isEmpty())
            m_path->setText(chosen);
    });

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_path);
    layout->addWidget(browse);
    setFocusProxy(m_path);
}

QString FileChoice::path() const
{
    return m_path->text().isEmpty() ? m_bundledPath : m_path->text();
}

} // namespace clwb
