// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/rc5/cipher.h"

// What the client asks of the host driver, and what it hears back.
namespace clwb::rc5 {

constexpr char workloadName[] = "rc5";

/// The first block of a message in CBC mode, and where to look for its key.
struct Search {
    Block plain;
    Block cipher;
    Block iv;
    KeyRange range;
    CLWB_FIELDS(plain, cipher, iv, range)

    bool operator==(const Search &) const = default;
    KnownBlock known() const { return {plain ^ iv, cipher}; }
    Block decrypted(Key key) const { return Cipher(key).decrypt(cipher) ^ iv; }
    bool isSolvedBy(Key key) const { return range.contains(key) && decrypted(key) == plain; }
};

/// RSA Laboratories' practice contest, with a range that a CPU searches in a few seconds.
Search practiceContest();

struct CoreReport {
    QString name;
    bool passed = false;
    QList<qint64> rates;  ///< keys a second in each timed launch, by the host's clock
    qint64 groupSize = 0; ///< the best of those that were compared; 0 until the core has been the fastest
    CLWB_FIELDS(name, passed, rates, groupSize)

    bool operator==(const CoreReport &) const = default;
    /// The median; 0 if it was not timed.
    double keysPerSecond() const;
};

enum class Task { Check, Search, Benchmark };

struct Settings {
    Task task = Task::Check;
    QString core;            ///< empty for all of them, of which a search uses the fastest
    Search search;           ///< for a search
    double seconds = 0;      ///< for a benchmark: of all cores together
    QList<CoreReport> known; ///< for a search: what earlier runs measured, with this program on this device
    CLWB_FIELDS(task, core, search, seconds, known)
};

/// The settings of running the experiment.
QCborMap selfCheckSettings();

/// The details of a run record, and of each progress message, which makes that a checkpoint.
struct Results {
    QList<CoreReport> cores;
    QString core;      ///< the one that searches, or that won the benchmark
    KeyCount searched; ///< from the start of the range, without a gap; it ends with the key, if that was found
    std::optional<Key> key;
    double keysPerSecond = 0; ///< by the host's clock
    qint64 chanceHits = 0;    ///< keys that gave only the first word
    CLWB_FIELDS(cores, core, searched, key, keysPerSecond, chanceHits)
};

} // namespace clwb::rc5
