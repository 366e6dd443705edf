// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/weightfile.h"

#include "engine/base/files.h"
#include "engine/base/gzip.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace clwb::lpcnet {
namespace {

/// A model as C source takes about 40 MB.
constexpr qint64 maxWeightFileBytes = qint64{256} << 20;

QByteArray withoutComments(const QByteArray &source)
{
    QByteArray code;
    qsizetype done = 0;
    for (qsizetype slash = source.indexOf('/'); slash >= 0; slash = source.indexOf('/', std::max(slash + 1, done))) {
        const QByteArray opening = source.mid(slash, 2);
        if (opening != "/*" && opening != "//")
            continue;
        const QByteArray closing = opening == "/*" ? "*/" : "\n";
        const qsizetype end = source.indexOf(closing, slash + 2);
        code += source.sliced(done, slash - done) + ' ';
        done = end < 0 ? source.size() : end + closing.size();
    }
    return code + source.sliced(done);
}

} // namespace

QByteArray readWeightFile(const QString &path)
{
    return readUnpacked(path, maxWeightFileBytes);
}

bool isText(const QByteArray &bytes)
{
    return !bytes.isEmpty() && !bytes.contains('\0');
}

void requireWithin(std::span<const float> values, float limit, const QString &name)
{
    const auto stray = std::ranges::find_if_not(values, [&](float value) { return std::abs(value) <= limit; });
    if (stray != values.end()) {
        throw InputError(
            Tr::tr("Element %1 of %2 is %3, but must be a finite number no larger than %4.")
                .arg(QString::number(stray - values.begin()), name, QString::number(*stray), QString::number(limit)));
    }
}

CArrays::CArrays(const QByteArray &source)
{
    static const QRegularExpression declarator(R"((\w+)\s*\[[^\]]*\]\s*=\s*$)");
    constexpr qsizetype longestDeclarator = 256;
    const QByteArray code = withoutComments(source);
    for (qsizetype open = code.indexOf('{'); open >= 0; open = code.indexOf('{', open + 1)) {
        const auto match = declarator.match(
            QString::fromLatin1(QByteArrayView(code).first(open).last(std::min(open, longestDeclarator))));
        if (!match.hasMatch())
            continue;
        const qsizetype close = code.indexOf('}', open);
        if (close < 0)
            throw InputError(Tr::tr("The file ends inside the array %1.").arg(match.captured(1)));
        m_bodies.insert(match.captured(1).toLatin1(), code.sliced(open + 1, close - open - 1));
        open = close;
    }
}

std::vector<float> CArrays::numbers(const QByteArray &name) const
{
    if (!m_bodies.contains(name))
        throw InputError(Tr::tr("The file defines no array named %1.").arg(QString::fromLatin1(name)));
    const QByteArray body = m_bodies.value(name).trimmed();

    std::vector<float> values;
    for (qsizetype start = 0; start < body.size();) {
        const qsizetype comma = body.indexOf(',', start);
        const qsizetype end = comma < 0 ? body.size() : comma;
        const QByteArrayView word = QByteArrayView(body).sliced(start, end - start).trimmed();
        double value = 0;
        const auto [rest, error] = std::from_chars(word.begin(), word.end(), value);
        if (error != std::errc() || (rest != word.end() && QByteArrayView(rest, word.end()) != "f")) {
            throw InputError(
                Tr::tr("Element %1 of %2 is \"%3\", which is not a number.")
                    .arg(QString::number(values.size()), QString::fromLatin1(name), QString::fromUtf8(word).left(40)));
        }
        values.push_back(static_cast<float>(value));
        start = end + 1;
    }
    return values;
}

} // namespace clwb::lpcnet
