// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/rc5/shared/messages.h"

namespace clwb::rc5 {

/// One of so many equal parts of a range, counted from 1.
struct Shard {
    static constexpr int most = 100'000;

    int index = 1;
    int count = 1;
    CLWB_FIELDS(index, count)

    bool operator==(const Shard &) const = default;
    /// "2/8". Throws InputError.
    static Shard parse(const QString &text);
    QString text() const;
    KeyRange partOf(const KeyRange &whole) const;
};

/// How far a search, or one shard of it, has come. It lists what is left, so no key is done unless it was searched.
struct Checkpoint {
    Search search; ///< with the range of all shards
    Shard shard;
    QList<KeyRange> left; ///< in order
    std::optional<Key> key;
    CLWB_FIELDS(search, shard, left, key)

    static Checkpoint fresh(const Search &search, Shard shard = {});
    KeyRange range() const { return shard.partOf(search.range); }
    KeyCount keysLeft() const;
    KeyCount searched() const { return range().count - keysLeft(); }
    bool isFinished() const { return key || left.isEmpty(); }

    // These throw InputError. A key in a file is confirmed as it is read.
    static Checkpoint load(const QString &path);
    void save(const QString &path) const;
};

/// In order, without the empty ones, and with neighbours joined.
QList<KeyRange> tidied(QList<KeyRange> ranges);

/// Where a search keeps its checkpoint while it is unfinished, unless it is given a file.
QString automaticCheckpointPath(const Search &search, Shard shard = {});
/// Of those, the whole search that was worked on last.
std::optional<Checkpoint> latestUnfinishedSearch();

} // namespace clwb::rc5
