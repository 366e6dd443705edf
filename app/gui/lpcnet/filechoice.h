// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QLineEdit>

namespace clwb {

/// A path with a button to browse for it. Left empty, it stands for a bundled file.
class FileChoice : public QWidget
{
    Q_OBJECT

public:
    struct Kind {
        QString name;
        QString filter; ///< as QFileDialog takes it
        QString bundledPath;
        QString bundledName;
    };

    explicit FileChoice(const Kind &kind);

    QString path() const;

signals:
    void changed();

private:
    QLineEdit *m_path = new QLineEdit;
    QString m_bundledPath;
};

} // namespace clwb
