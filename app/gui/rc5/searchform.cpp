// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/rc5/searchform.h"

#include "app/gui/core/widgets.h"
#include "engine/base/inputerror.h"

namespace clwb {
namespace {

template <class Parse>
auto parsedField(const QLineEdit *field, Parse parse)
{
    return withPlace(field->accessibleName(), [&] { return parse(field->text()); });
}

} // namespace

SearchForm::SearchForm(const std::function<void()> &edited)
{
    auto *blocks = new QFormLayout;
    m_plain = addField(blocks, tr("Plaintext"), tr("The known block: 16 hexadecimal digits"));
    m_cipher = addField(blocks, tr("Ciphertext"), tr("What it was encrypted to: 16 hexadecimal digits"));
    m_iv = addField(blocks, tr("IV"), tr("The initialisation vector of CBC: 16 hexadecimal digits, all 0 for none"));
    auto *range = new QFormLayout;
    m_start = addField(
        range, tr("First key"),
        tr("18 hexadecimal digits, also as C9:0C0353C0:D4E1FE85, or a packet such as CA:5B2D7A1C:00000000:64*2^32"));
    m_count = addField(range, tr("Count"), tr("How many keys, such as 1000000, 2**40 or 3 units"));
    m_core->setAccessibleName(tr("Core"));
    m_core->addItem(tr("Automatic (the fastest)"));
    for (const char *name : {"scalar", "2-pipe", "4-pipe", "vector"})
        offerCore(QString::fromLatin1(name));
    range->addRow(tr("Core"), m_core);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(blocks, 5);
    layout->addSpacing(8);
    layout->addLayout(range, 6);

    setSearch(rc5::practiceContest());
    for (const QLineEdit *field : {m_plain, m_cipher, m_iv, m_start, m_count})
        connect(field, &QLineEdit::textChanged, this, edited);
    // A packet brings its own count.
    connect(m_start, &QLineEdit::textChanged, this, [this](const QString &text) {
        const QString count = rc5::splitPacket(text).second;
        m_count->setReadOnly(!count.isEmpty());
        if (!count.isEmpty())
            m_count->setText(count);
    });
}

QLineEdit *SearchForm::addField(QFormLayout *form, const QString &label, const QString &help)
{
    // Parented at once, as the order of the Tab key is that of the children.
    auto *field = new QLineEdit(this);
    field->setAccessibleName(label);
    field->setToolTip(help);
    field->setFont(fixedFont());
    field->setMinimumWidth(field->fontMetrics().horizontalAdvance(u'0') * 22);
    form->addRow(label, field);
    return field;
}

rc5::Search SearchForm::search() const
{
    const auto firstKey = [](const QString &text) { return rc5::parseKey(rc5::splitPacket(text).first); };
    const rc5::Search search{parsedField(m_plain, rc5::parseBlock),
                             parsedField(m_cipher, rc5::parseBlock),
                             parsedField(m_iv, rc5::parseBlock),
                             {parsedField(m_start, firstKey), parsedField(m_count, rc5::parseCount)}};
    search.range.validate();
    return search;
}

void SearchForm::setSearch(const rc5::Search &search)
{
    m_plain->setText(rc5::formatBlock(search.plain));
    m_cipher->setText(rc5::formatBlock(search.cipher));
    m_iv->setText(rc5::formatBlock(search.iv));
    m_start->setText(rc5::formatKey(search.range.start));
    m_count->setText(rc5::formatCount(search.range.count));
}

void SearchForm::offerCore(const QString &name)
{
    if (m_core->findData(name) < 0)
        m_core->addItem(name, name);
}

} // namespace clwb
