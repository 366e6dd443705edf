// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/language/swizzles.h"

#include "engine/base/tr.h"

#include <QStringList>

namespace clwb {

QMap<QString, QString> swizzlesOf(int width, const QString &typed)
{
    QMap<QString, QString> swizzles = {{"lo", Tr::tr("the first half")},
                                       {"hi", Tr::tr("the second half")},
                                       {"even", Tr::tr("components 0, 2, …")},
                                       {"odd", Tr::tr("components 1, 3, …")}};
    const QString letters = width <= 4 ? QString("xyzw").left(width) : QString();
    const QString digits = QString("0123456789abcdef").left(width);
    const auto add = [&](const QString &start, const QString &picks, const QString &alphabet) {
        QStringList numbers;
        for (const QChar pick : picks)
            numbers.append(QString::number(alphabet.indexOf(pick)));
        if (!numbers.contains("-1") && picks.size() <= 4)
            swizzles[start + picks] =
                (picks.size() == 1 ? Tr::tr("component %1") : Tr::tr("components %1")).arg(numbers.join(", "));
    };
    for (qsizetype index = 0; index < letters.size(); ++index) {
        add({}, typed + letters[index], letters);
        add({}, letters.left(index + 1), letters);
    }
    for (const QChar digit : letters.isEmpty() || typed.startsWith(u's') ? digits : QString())
        add("s", typed.mid(1) + digit, digits);
    return swizzles;
}

} // namespace clwb
