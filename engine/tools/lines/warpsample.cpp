// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/lines/warpsample.h"

#include "engine/tools/accesses/recorder.h"
#include "engine/tools/lines/branchpredictor.h"

namespace clwb::lines {

using namespace inside;

namespace {

using Tally = QHash<qint64, qint64>;

/// The one that most have, or nothing.
std::optional<qint64> usualOf(const Tally &tally, qint64 unseen)
{
    if (tally.isEmpty())
        return unseen;
    const auto most = std::ranges::max_element(tally);
    return 10 * *most >= 6 * std::accumulate(tally.begin(), tally.end(), qint64{0}) ? std::optional(most.key())
                                                                                    : std::nullopt;
}

} // namespace

class WarpSample::Reader
{
public:
    explicit Reader(WarpSample &sample) : m_sample(sample) {}

    void read(const InstrumentedRun &run, const Launch &launch, const QList<Trail> &trails)
    {
        std::map<Moment, std::vector<Access>> moments;
        for (int item = 0; item < trails.size(); ++item) {
            for (const wire::Event &event : trails[item].events) {
                if (event.site >= run.instrumented().sites.size() || event.touch == 0)
                    continue;
                const Key key = keyOf(*run.instrumented().sites[event.site].node, event);
                const bool isImage =
                    event.touch != wire::Stepped && describe(run, launch, event, key).space == MemorySpace::Image;
                const int bytes = static_cast<int>(isImage ? m_sample.m_accesses[key].array.type.size : event.bytes);
                moments[{key, std::to_array(event.path)}].push_back(
                    {item, 0, event.offset * (isImage ? bytes : 1), bytes});
            }
        }
        // A few groups of each launch show its patterns.
        const qint64 spacing = std::max<qint64>(launch.groups.size() / 16, 1);
        const bool seeksPatterns = m_groupsRead[launch.number]++ % spacing == 0;
        if (seeksPatterns)
            readBranches(run, trails);
        std::map<Key, Seen> seen;
        for (const auto &[moment, accesses] : moments) {
            const AccessStep step{.kind = std::get<AccessKind>(moment.first),
                                  .accesses = {accesses.begin(), accesses.end()}};
            for (const WarpRequest &request : requestsOf(step, {}))
                readRequest(moment.first, request, launch);
            if (step.kind != AccessKind::Barrier && seeksPatterns)
                readStrides(moment, accesses, launch, seen[moment.first]);
        }
        for (const auto &[key, own] : seen) {
            AccessSample &access = m_sample.m_accesses[key];
            access.pattern.span = std::max(access.pattern.span, own.highest - own.lowest + access.bytes);
            access.places = std::max<qint64>(access.places, own.places.size());
            access.sharing = std::max(access.sharing,
                                      static_cast<double>(own.users.size()) / static_cast<double>(own.places.size()));
        }
    }

    void finish()
    {
        for (auto &[key, access] : m_sample.m_accesses) {
            const Strides &strides = m_strides[key];
            // With one row in a group, the rows of the launch are taken to lie apart.
            access.pattern = {usualOf(strides.alongX, access.bytes), usualOf(strides.alongY, access.pattern.span),
                              usualOf(strides.byRound, 0), access.pattern.span};
            access.crowd = access.cost.accesses / std::max(strides.placesInWarps, 1.0);
        }
    }

private:
    using Moment = std::pair<Key, std::array<quint32, 8>>;

    struct Strides {
        Tally alongX, alongY, byRound;
        double placesInWarps = 0;
    };
    /// By one group.
    struct Seen {
        QSet<qint64> places;
        QSet<std::pair<int, qint64>> users;
        QHash<int, std::pair<std::array<quint32, 8>, qint64>> latest; ///< each work-item's path and offset
        qint64 lowest = std::numeric_limits<qint64>::max();
        qint64 highest = 0;
    };

    /// A statement has the one kind that no access has.
    static Key keyOf(const Node &node, const wire::Event &event)
    {
        if (event.touch == wire::Stepped)
            return {node.begin, node.end, AccessKind::Barrier};
        return {node.bare().begin, node.bare().end,
                event.touch & wire::Write    ? AccessKind::Write
                : event.touch & wire::Atomic ? AccessKind::Atomic
                                             : AccessKind::Read};
    }

    const Array &describe(const InstrumentedRun &run, const Launch &launch, const wire::Event &event, const Key &key)
    {
        const auto [access, isNew] = m_sample.m_accesses.try_emplace(key);
        if (isNew) {
            access->second.array = describeArray(run, launch.number, event.object);
            access->second.bytes =
                access->second.array.space == MemorySpace::Image ? access->second.array.type.size : event.bytes;
        }
        return access->second.array;
    }

    /// A CPU runs the work-items of a group one after another.
    void readBranches(const InstrumentedRun &run, const QList<Trail> &trails)
    {
        const QList<Site> &sites = run.instrumented().sites;
        for (const Trail &trail : trails) {
            std::pair<double, double> *guesses = nullptr;
            for (const wire::Event &event : trail.events) {
                if (event.touch != wire::Stepped || event.site >= sites.size())
                    continue;
                const bool missed = m_predictor.misses(event.site);
                if (guesses)
                    *guesses = {guesses->first + (missed ? 1 : 0), guesses->second + 1};
                guesses = &m_sample.m_guesses[keyOf(*sites[event.site].node, event)];
            }
        }
    }

    void readRequest(const Key &key, const WarpRequest &request, const Launch &launch)
    {
        const AccessKind kind = std::get<AccessKind>(key);
        if (kind == AccessKind::Barrier) {
            m_sample.m_steps[key].first += static_cast<double>(request.accesses.size());
            m_sample.m_steps[key].second +=
                std::min(MemoryModel().warp, launch.groupSize() - request.warp * MemoryModel().warp);
            return;
        }
        AccessSample &access = m_sample.m_accesses[key];
        access.cost.add(costOf(request, kind, access.array.space, {}));
        QSet<qint64> places;
        for (const Access &each : request.accesses)
            places.insert(each.offset);
        m_strides[key].placesInWarps += static_cast<double>(places.size());
    }

    void readStrides(const Moment &moment, const std::vector<Access> &accesses, const Launch &launch, Seen &seen)
    {
        Strides &strides = m_strides[moment.first];
        const auto width = static_cast<int>(launch.local[0]);
        for (const Access &access : accesses) {
            for (const int distance : {1, width}) {
                const auto other = std::ranges::lower_bound(accesses, access.item - distance, {}, &Access::item);
                const bool isNeighbour =
                    other->item == access.item - distance && (distance == width || access.item % width > 0);
                if (isNeighbour)
                    ++(distance == width ? strides.alongY : strides.alongX)[access.offset - other->offset];
            }
            // Only the innermost loop's next round.
            std::array<quint32, 8> before = moment.second;
            --before.back();
            if (const auto latest = seen.latest.constFind(access.item);
                latest != seen.latest.cend() && latest->first == before)
                ++strides.byRound[access.offset - latest->second];
            seen.latest[access.item] = {moment.second, access.offset};
            seen.places.insert(access.offset);
            seen.users.insert({access.item, access.offset});
            seen.lowest = std::min(seen.lowest, access.offset);
            seen.highest = std::max(seen.highest, access.offset);
        }
    }

    WarpSample &m_sample;
    std::map<Key, Strides> m_strides;
    BranchPredictor m_predictor;
    QHash<qint64, qint64> m_groupsRead; ///< by launch
};

WarpSample::WarpSample(Session &session, const Job &job, const CountedRun &counted, const Control &control)
{
    double events = 0;
    for (const Node *statement : counted.run().instrumented().counters.keys())
        events += static_cast<double>(counted.timesOf(*statement));
    for (const MemoryAccess &access : counted.run().use().accesses())
        events += static_cast<double>(counted.timesOf(*access.node));
    Reader reader(*this);
    m_isWhole = sampleGroups(session, job, events, control, std::bind_front(&Reader::read, &reader));
    reader.finish();
}

double WarpSample::activeAt(const Node &node) const
{
    const auto step = m_steps.find({node.begin, node.end, AccessKind::Barrier});
    return step != m_steps.end() ? step->second.first / step->second.second : node.parent ? activeAt(*node.parent) : 1;
}

double WarpSample::missesAt(const Node &node) const
{
    const auto guesses = m_guesses.find({node.begin, node.end, AccessKind::Barrier});
    return guesses == m_guesses.end() ? 0 : guesses->second.first / std::max(guesses->second.second, 1.0);
}

std::optional<AccessSample> WarpSample::accessAt(const Node &node, Touch touch) const
{
    const AccessKind kind = touch == Touch::Write    ? AccessKind::Write
                            : touch == Touch::Atomic ? AccessKind::Atomic
                                                     : AccessKind::Read;
    const auto access = m_accesses.find({node.bare().begin, node.bare().end, kind});
    return access == m_accesses.end() ? std::nullopt : std::optional(access->second);
}

} // namespace clwb::lines
