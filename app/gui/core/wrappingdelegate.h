// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace clwb {

/// A tree view wraps text but does not make room for it.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *view) : QStyledItemDelegate(view), m_view(view)
    {
        view->setWordWrap(true);
        view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        connect(view->header(), &QHeaderView::sectionResized, this, [this] { emit sizeHintChanged({}); });
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int indent = index.column() == 0 && index.parent().isValid() ? m_view->indentation() : 0;
        QStyleOptionViewItem wrapped = option;
        wrapped.rect = {0, 0, m_view->columnWidth(index.column()) - indent, 1};
        return QStyledItemDelegate::sizeHint(wrapped, index) + QSize(0, 4);
    }

private:
    QTreeView *m_view;
};

} // namespace clwb
