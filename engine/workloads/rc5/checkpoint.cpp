// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/checkpoint.h"

#include "engine/base/inputerror.h"
#include "engine/base/paths.h"
#include "engine/base/storedfile.h"
#include "engine/session/session.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace clwb::rc5 {
namespace {

constexpr int checkpointVersion = 1;
constexpr char checkpointFormat[] = "clwb-rc5-checkpoint";

// In the file every number is text, as no reader of JSON keeps 72 bits.
struct StoredRange {
    QString start;
    QString count;
    CLWB_FIELDS(start, count)

    static StoredRange of(const KeyRange &range) { return {formatKey(range.start), formatCount(range.count)}; }
    KeyRange parse() const { return {parseKey(start), parseCount(count)}; }
};

struct StoredCheckpoint {
    QString format;
    QString plain;
    QString cipher;
    QString iv;
    StoredRange range;
    QString shard;
    QList<StoredRange> left;
    std::optional<QString> key;
    CLWB_FIELDS(format, plain, cipher, iv, range, shard, left, key)
};

Checkpoint parseCheckpoint(const StoredCheckpoint &stored)
{
    Checkpoint checkpoint{
        {parseBlock(stored.plain), parseBlock(stored.cipher), parseBlock(stored.iv), stored.range.parse()},
        Shard::parse(stored.shard)};
    checkpoint.search.range.validate();
    Key reached = checkpoint.range().start;
    for (const StoredRange &entry : stored.left) {
        const KeyRange range = entry.parse();
        if (range.isEmpty() || range.start < reached || range.end() > checkpoint.range().end())
            throw InputError(Tr::tr("Its list of remaining keys does not match its range."));
        checkpoint.left.append(range);
        reached = range.end();
    }
    if (stored.key) {
        checkpoint.key = parseKey(*stored.key);
        if (!checkpoint.search.isSolvedBy(*checkpoint.key))
            throw InputError(Tr::tr("Its key %1 does not solve its search.").arg(*stored.key));
    }
    return checkpoint;
}

QString automaticFolder()
{
    return userDataFolder() + "/rc5-searches";
}

} // namespace

Shard Shard::parse(const QString &text)
{
    static const QRegularExpression form(R"(^\s*(\d{1,9})\s*/\s*(\d{1,9})\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const Shard shard{match.captured(1).toInt(), match.captured(2).toInt()};
    if (shard.index < 1 || shard.index > shard.count || shard.count > most) {
        throw InputError(
            Tr::tr("“%1” is not a shard I/N, with I from 1 to N and N up to %2.").arg(text, QString::number(most)));
    }
    return shard;
}

QString Shard::text() const
{
    return QString("%1/%2").arg(index).arg(count);
}

KeyRange Shard::partOf(const KeyRange &whole) const
{
    const auto [each, spare] = whole.count.dividedBy(count);
    const quint32 before = index - 1;
    return {whole.start + each * before + std::min(before, spare), each + (before < spare ? 1 : 0)};
}

Checkpoint Checkpoint::fresh(const Search &search, Shard shard)
{
    return {search, shard, tidied({shard.partOf(search.range)})};
}

KeyCount Checkpoint::keysLeft() const
{
    KeyCount keys;
    for (const KeyRange &part : left)
        keys = keys + part.count;
    return keys;
}

Checkpoint Checkpoint::load(const QString &path)
{
    if (!QFileInfo(path).isFile())
        throw InputError(Tr::tr("There is no file %1.").arg(path));
    const QCborMap contents = readStoredFile(path, checkpointVersion);
    const auto stored = fromCbor<StoredCheckpoint>(contents);
    if (stored.format != QLatin1StringView(checkpointFormat) || !contents.value(QString("left")).isArray())
        throw InputError(Tr::tr("%1 is not the checkpoint of an RC5 search.").arg(path));
    return withPlace(path, [&] { return parseCheckpoint(stored); });
}

void Checkpoint::save(const QString &path) const
{
    StoredCheckpoint stored{checkpointFormat,       formatBlock(search.plain),     formatBlock(search.cipher),
                            formatBlock(search.iv), StoredRange::of(search.range), shard.text()};
    std::ranges::transform(left, std::back_inserter(stored.left), StoredRange::of);
    if (key)
        stored.key = formatKey(*key);
    writeStoredFile(path, checkpointVersion, toCbor(stored).toMap());
}

QList<KeyRange> tidied(QList<KeyRange> ranges)
{
    ranges.removeIf([](const KeyRange &range) { return range.isEmpty(); });
    std::ranges::sort(ranges, {}, &KeyRange::start);
    QList<KeyRange> joined;
    for (const KeyRange &range : std::as_const(ranges)) {
        if (!joined.isEmpty() && joined.last().end() == range.start)
            joined.last().count = joined.last().count + range.count;
        else
            joined.append(range);
    }
    return joined;
}

QString automaticCheckpointPath(const Search &search, Shard shard)
{
    const QByteArray what = toCbor(search).toCbor() + shard.text().toLatin1();
    const QByteArray name = QCryptographicHash::hash(what, QCryptographicHash::Sha256).toHex().left(24);
    return automaticFolder() + u'/' + QString::fromLatin1(name) + ".json";
}

std::optional<Checkpoint> latestUnfinishedSearch()
{
    for (const QFileInfo &file : QDir(automaticFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        Checkpoint checkpoint;
        if (attempt([&] { checkpoint = Checkpoint::load(file.filePath()); }).ok() && checkpoint.shard == Shard())
            return checkpoint;
    }
    return std::nullopt;
}

} // namespace clwb::rc5
