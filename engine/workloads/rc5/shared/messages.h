// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/workloads/rc5/shared/cipher.h"

// What the client asks of the host driver, and what it hears back.
namespace clwb::rc5 {

constexpr char workloadName[] = "rc5";

/// MAX_HITS of rc5.cl. The largest launch expects 16 chance hits.
constexpr size_t maxHits = 255;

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
    static constexpr char payloadName[] = "rc5/settings";
    Task task = Task::Check;
    QString core;            ///< empty for all of them, of which a search uses the fastest
    Search search;           ///< for a search
    double seconds = 0;      ///< for a benchmark: of all cores together
    QList<CoreReport> known; ///< for a search: what earlier runs measured, with this program on this device
    CLWB_FIELDS(task, core, search, seconds, known)
};

/// The results of a run record. Each progress message has them too, and so is a checkpoint.
struct Results {
    static constexpr char payloadName[] = "rc5/results";
    QList<CoreReport> cores;
    QString core;      ///< the one that searches, or that won the benchmark
    KeyCount searched; ///< from the start of the range, without a gap; it ends with the key, if that was found
    std::optional<Key> key;
    double keysPerSecond = 0; ///< by the host's clock
    qint64 chanceHits = 0;    ///< keys that gave only the first word
    CLWB_FIELDS(cores, core, searched, key, keysPerSecond, chanceHits)
};

struct CoreWrong {
    QString core, key;
    qint64 count = 0;
    CLWB_FINDING("rc5-core-wrong", Error, core, key, count)
    CLWB_WORDING(Findings::tr("The {core} core failed its self-test: it missed the key {key}."),
                 Findings::tr("It is not used. If you have not edited it, suspect the driver's compiler."))
    CLWB_CASE(
        asFalseHit, "false-hit",
        Findings::tr("The {core} core reported the key {key}, which does not give the first word of the ciphertext."),
        Findings::tr("It is not used. If you have not edited it, suspect the driver's compiler."))
    CLWB_CASE(asOverflow, "overflow",
              Findings::tr("The {core} core reported {count} keys in one launch, far more than can match by chance."),
              Findings::tr("Report each key once."))
};

struct CoreRefused {
    QString core, call;
    qint64 code = 0;
    CLWB_FINDING("rc5-core-refused", Error, core, call, code)
    CLWB_WORDING(Findings::tr("The {core} core does not run on this device: {call} returned {code}."))
};

struct NoCore {
    QString core;
    QStringList cores;
    CLWB_FINDING("rc5-no-core", Error, core, cores)
    CLWB_WORDING(Findings::tr("The program has no RC5 core."),
                 Findings::tr("Begin the name of each search kernel with rc5_."))
    CLWB_CASE(asName, "name", Findings::tr("There is no core “{core}”."), Findings::tr("Choose among {cores}."))
};

} // namespace clwb::rc5
