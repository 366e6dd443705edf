// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/rc5/shared/messages.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace clwb {

/// The fields of an RC5 search. They begin as the practice contest.
class SearchForm : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::SearchForm)

public:
    /// Calls `edited` after each change to the search. The choice of core is no part of that.
    explicit SearchForm(const std::function<void()> &edited);

    /// Throws InputError, naming the field.
    rc5::Search search() const;
    void setSearch(const rc5::Search &search);

    /// Empty for the fastest.
    QString core() const { return m_core->currentData().toString(); }
    /// Adds it to the choice, unless it is there. The user may have written more cores than the bundled ones.
    void offerCore(const QString &name);

private:
    QLineEdit *addField(QFormLayout *form, const QString &label, const QString &help);

    QLineEdit *m_plain;
    QLineEdit *m_cipher;
    QLineEdit *m_iv;
    QLineEdit *m_start;
    QLineEdit *m_count;
    QComboBox *m_core = new QComboBox;
};

} // namespace clwb
