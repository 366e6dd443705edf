// SPDX-License-Identifier: GPL-3.0-or-later
// Spaces, strategies and files: all of the tuner that needs no device.
#include "engine/experiment/expression.h"
#include "engine/tools/tuner/merge.h"
#include "engine/tools/tuner/prior.h"
#include "engine/tools/tuner/rules.h"
#include "engine/tools/tuner/t1.h"
#include "engine/tools/tuner/t4.h"
#include "engine/tools/tuner/trialstore.h"
#include "engine/tools/tuner/values.h"
#include "tests/support/files.h"

#include <set>

namespace clwb::test {

class TuningSearchTest : public QObject
{
    Q_OBJECT

    static Experiment tuned(const Entries &lists, const QStringList &constraints = {})
    {
        Experiment experiment;
        experiment.tuning = {lists, constraints};
        return experiment;
    }

    static size_t count(const Experiment &experiment)
    {
        return spaceOf(experiment).listed().value_or(std::vector<Point>()).size();
    }

    /// A bowl round A=64, B=3 and C=8, in which D does nothing and large products fail.
    static TuningResult bowl()
    {
        const SearchSpace space = spaceOf(tuned({{"A", "1..512*2"}, {"B", "1..12"}, {"C", "1..32*2"}, {"D", "0..3"}}));
        TuningResult recording;
        for (const Point &point : space.listed().value_or(std::vector<Point>())) {
            Trial &trial = recording.trials.emplace_back(Trial{space.valuesOf(point)});
            trial.ms = (1 + std::pow(point[0] - 6, 2)) * (1 + 0.1 * std::abs(point[1] - 2)) *
                       (1 + 0.2 * std::abs(point[2] - 3));
            if (point[0] + point[2] > 11)
                trial.fail({Status::BuildFailed});
        }
        return recording;
    }

    static QList<Entries> orderOf(const TuningResult &result)
    {
        QList<Entries> order;
        std::ranges::transform(result.trials, std::back_inserter(order), &Trial::values);
        return order;
    }

    static double meanShare(const TuningResult &recording, StrategyKind strategy, qint64 tries, int seeds)
    {
        double sum = 0;
        for (int seed = 1; seed <= seeds; ++seed)
            sum += 1 / replay(recording, {strategy, {tries}, static_cast<quint64>(seed)}).best().value_or(Trial()).ms;
        return sum / seeds * recording.best().value_or(Trial()).ms;
    }

private slots:
    void constraintsKnowWordsListsAndDerivedParameters()
    {
        Experiment experiment =
            tuned({{"X", "0..8"}, {"T", "float, half"}}, {"16 % X == 0", "T == 'half' or AREA not in [4, 16]"});
        experiment.parameters["AREA"] = "X * X";
        QCOMPARE(count(experiment), 6U);
        QCOMPARE(count(tuned({{"X", "1..9"}, {"T", "float, half"}}, {"X in (2, 3) and T != half"})), 2U);
        VERIFY_CONTAINS(inputErrorOf([] { spaceOf(tuned({{"X", "1, 2"}}, {"X > 0 or Y"})); }), "uses Y");
        VERIFY_CONTAINS(inputErrorOf([] { spaceOf(tuned({{"X", "1, 2"}}, {"X > 2"})); }), "No combination");
        VERIFY_CONTAINS(inputErrorOf([] { spaceOf(tuned({{"-cl-mad-enable", "1, 2"}})); }), "off (0) or on (1)");
    }

    void aMacroInTheOptionsIsTheStartAndIsReplaced()
    {
        Experiment experiment = tuned({{"TILE", "4, 8, 16"}});
        experiment.options = "-D TILE=8 -DTILES=2 -w";
        QCOMPARE(presentValues(experiment, tunedAxes(experiment))["TILE"], "8");
        QCOMPARE(withValues(experiment, {{"TILE", "16"}}).buildOptions(), "-DTILES=2 -w -DTILE=16");
    }

    void aHugeSpaceIsSearchedWithoutBeingListed()
    {
        Entries lists;
        for (const QChar name : QString("ABCDEFGHIJKL"))
            lists[name] = "1..10";
        const SearchSpace space = spaceOf(tuned(lists, {"A + B == 7", "K * L <= 20"}));
        QCOMPARE(space.combinations(), 1e12);
        QVERIFY(!space.listed());
        QList<double> bests;
        for (const StrategyKind kind :
             {StrategyKind::Model, StrategyKind::Local, StrategyKind::Random, StrategyKind::Exhaustive}) {
            const auto strategy = Strategy::create(kind, space, 1);
            std::set<Point> seen;
            double &best = bests.emplace_back(qInf());
            // More than the model can hold.
            while (seen.size() < 350) {
                const Point point = strategy->propose().value_or(Point(12));
                QVERIFY(point[0] + point[1] + 2 == 7 && (point[10] + 1) * (point[11] + 1) <= 20 &&
                        seen.insert(point).second);
                const double time = std::accumulate(point.begin(), point.end(), 1.0,
                                                    [](double sum, int x) { return sum + (x - 3) * (x - 3); });
                strategy->record(point, time);
                best = std::min(best, time);
            }
        }
        QVERIFY2(bests[0] <= 4 && bests[1] < bests[2], qPrintable(QDebug::toString(bests)));
    }

    void shardsPartitionTheSpace()
    {
        for (const QString &list : QStringList{"1..30", "1..300"}) { // listed, and too large for that
            const SearchSpace whole = spaceOf(tuned({{"X", list}, {"Y", list}}, {"X != Y"}));
            std::vector<SearchSpace> parts(3, whole);
            for (int index = 0; index < 3; ++index)
                parts[index].narrowTo({index + 1, 3});
            for (int x = 0; x < 30; ++x) {
                for (int y = 0; y < 30; ++y)
                    QCOMPARE(
                        std::ranges::count_if(parts, [&](const SearchSpace &part) { return part.contains({x, y}); }),
                        x == y ? 0 : 1);
            }
        }
    }

    void aSeedRepeatsTheOrderAndBudgetsEndTheSearch()
    {
        const TuningResult recording = bowl();
        const TuningResult first = replay(recording, {.budget = {40}, .seed = 5});
        QCOMPARE(first.trials.size(), 40);
        QCOMPARE(first.ending, Ending::Tries);
        QCOMPARE(orderOf(replay(recording, {.budget = {40}, .seed = 5})), orderOf(first));
        QVERIFY(orderOf(replay(recording, {.budget = {40}, .seed = 6})) != orderOf(first));
        QCOMPARE(replay(recording, {.budget = {.patience = 10}}).ending, Ending::Patience);
        QCOMPARE(replay(recording, {.budget = {.seconds = 0.001}}).ending, Ending::Time);

        const TuningResult all = replay(recording, {StrategyKind::Exhaustive});
        QCOMPARE(all.ending, Ending::Exhausted);
        QCOMPARE(all.counts(), recording.counts());
        QCOMPARE(all.importance().first().first, "A");
        QCOMPARE(all.importance().last().first, "D");
    }

    void theModelBeatsChance()
    {
        const TuningResult recording = bowl();
        QVERIFY(meanShare(recording, StrategyKind::Model, 50, 5) > 0.97);
        QVERIFY(meanShare(recording, StrategyKind::Random, 50, 20) < 0.9);
    }

    void theGroupIsKnownFromTheLaunchOrByNames()
    {
        Experiment experiment = tuned({{"A", "4, 16, 24"}, {"B", "1, 4"}});
        experiment.steps = {Step{.local = "2 * A, B"}};
        const auto on = [&](const QString &type) {
            const QList<Property> limits = {{"CL_DEVICE_MAX_WORK_GROUP_SIZE", 1024}};
            return DeviceLimits(experiment, {.type = type, .properties = limits}, {}).space({});
        };
        const SearchSpace space = on("gpu");
        QCOMPARE(space.groupOf({1, 1}), (QList<qint64>{32, 4}));
        const Prior prior(space);
        QCOMPARE(prior.oddityOf({1, 1}), 0);
        QVERIFY(prior.oddityOf({1, 0}) > 0 && prior.oddityOf({2, 0}) > prior.oddityOf({1, 0}));
        QVERIFY(on("cpu").groupOf({1, 1}).isEmpty());
        experiment.tuning.parameters = {{"@local", "auto, 16x4"}};
        QVERIFY(on("gpu").groupOf({0}).isEmpty());
        QCOMPARE(on("gpu").groupOf({1}), (QList<qint64>{16, 4}));

        const auto named = [](const QString &first, const QString &second) {
            return groupByNames({{first, {"2"}}, {second, {"64"}}})({0, 0});
        };
        QCOMPARE(named("block_size_y", "block_size_x"), (QList<qint64>{64, 2}));
        QCOMPARE(named("GROUPS", "WORK_GROUP_SIZE"), QList<qint64>{64});
        QVERIFY(named("GROUP_Y", "LOCAL").isEmpty());
    }

    void aKernelThatBreaksTheRulesOfThumbIsStillTuned()
    {
        const SearchSpace space = spaceOf(tuned({{"GROUP_X", "1..40"}, {"GROUP_Y", "1..12"}, {"C", "1..4"}}));
        TuningResult recording;
        for (const Point &point : space.listed().value_or(std::vector<Point>())) {
            recording.trials.emplace_back(Trial{space.valuesOf(point)}).ms =
                1 + std::abs(point[0] - 4) + std::abs(point[1] - 2) + point[2];
        }
        QCOMPARE(meanShare(recording, StrategyKind::Model, 80, 5), 1);
    }

    void recordedSpacesAreSearchedWell()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        QCOMPARE(count(T1Problem(referenceData("tuning/convolution_T1.json")).experiment()), 4362U);
        for (const QString &card : QStringList{"A100", "MI250X", "W6600"}) {
            const TuningResult recording = readResults(referenceData("tuning/convolution_" + card + "_T4.json.gz"));
            QCOMPARE(recording.counts()[Status::Ok], card == "A100" ? 4201 : 4362);
            QVERIFY2(meanShare(recording, StrategyKind::Model, 40, 20) > 0.9, qPrintable(card));
            QVERIFY2(meanShare(recording, StrategyKind::Model, 220, 5) > 0.92, qPrintable(card));
        }
    }

    void aTieIsCalledATie()
    {
        const auto finalist = [](const QString &name, const QList<double> &runs) {
            Trial trial{{{"X", name}}};
            trial.setRuns(runs);
            return trial;
        };
        TuningResult result;
        rankFinalists(result, {finalist("slow", {1.3, 1.31, 1.29, 1.3}), finalist("close", {1.05, 0.97, 1.04, 0.99}),
                               finalist("best", {1, 1.02, 0.98, 1})});
        QCOMPARE(result.ties, 1);
        QCOMPARE(result.finalists[0].values["X"], "best");
        VERIFY_CONTAINS(result.summary().join(u'\n'), "A tie with X=close");
        QVERIFY(result.rankingTimeOf(result.finalists.last()) < result.rankingTimeOf(finalist("lucky", {0.5})));
    }

    void pythonListsAreEvaluated()
    {
        const Entries cases = {{"[1, 2] + list(range(32, 96+1, 32))", "1 2 32 64 96"},
                               {"[2**i for i in range(0, 4) if i != 1]", "1 4 8"},
                               {"range(3, 0, -1)", "3 2 1"},
                               {"[t for t in ('a, b', 'c') if t not in ['c']] + [true]", "a, b 1"},
                               {"[i + 1 for i in [2 * j for j in range(3)]]", "1 3 5"},
                               {"['float', \"half\", True, 0.5,]", "float half 1 0.5"}};
        for (auto each = cases.begin(); each != cases.end(); ++each)
            QCOMPARE(evaluateList(each.key()).join(u' '), each.value());
        VERIFY_CONTAINS(inputErrorOf([] { evaluateList("open('x')"); }), "is not a list");
        VERIFY_CONTAINS(inputErrorOf([] { evaluateList("range(10**18)"); }), "at most");
        VERIFY_CONTAINS(inputErrorOf([] { evaluateList("[1 for i in range(9999) if 0 in [1 for j in range(9999)]]"); }),
                        "at most");
        VERIFY_CONTAINS(inputErrorOf([] { evaluate("'half' + 1", {}); }), "is a word");
    }

    void otherTunersResultsAreRead()
    {
        const Scratch folder;
        const auto entry = [](int x, const QString &invalidity, const QString &time) {
            return QString(R"({"configuration": {"x": %1}, "invalidity": "%2", "correctness": 1, "times": {},
                               "measurements": [{"name": "time", "value": %3, "unit": ""}]})")
                .arg(x)
                .arg(invalidity, time);
        };
        const QStringList entries = {entry(1, "correct", "1500"), entry(2, "correct", "0"),
                                     entry(3, "correctness", "10"), entry(4, "compile", "\"CompilationFailedConfig\""),
                                     entry(5, "constraints", "1")};
        const QByteArray text = "\xEF\xBB\xBF{\"metadata\": {\"timeunit\": \"Microseconds\"},\r\n\"results\": [" +
                                entries.join(u',').toUtf8() + "]}";
        const TuningResult result = readResults(folder.write("r.json", text));
        QCOMPARE(result.trials.size(), 4);
        QCOMPARE(result.counts()[Status::Ok], 1);
        QCOMPARE(result.best().value_or(Trial()).ms, 1.5);
        writeResults(folder.path("r.json.gz"), result);
        QCOMPARE(readResults(folder.path("r.json.gz")).counts(), result.counts());
        VERIFY_CONTAINS(
            inputErrorOf([&] { readResults(folder.write("cut.gz", readFile(folder.path("r.json.gz")).left(60))); }),
            "cut short");
        VERIFY_CONTAINS(inputErrorOf([&] { readResults(folder.write("cut.json", text.left(90))); }), "line 2");
        VERIFY_CONTAINS(
            inputErrorOf([&] { mergeResults({folder.path("r.json"), fixture("formats/results-v1.json")}); }),
            "different searches");
    }

    void storedFormatsStillOpen()
    {
        const QString text = readTextFile(fixture("formats/experiment-v2.clwb"));
        const Experiment experiment = parseExperiment(text, "/k.clwb");
        QCOMPARE(experiment.tuning.sizes.size(), 2);
        QCOMPARE(parseExperiment(formatExperiment(experiment, text), "/k.clwb"), experiment);
        VERIFY_CONTAINS(formatExperiment(experiment, text), "# powers of two");
        const Experiment best = withValues(experiment, experiment.tuned["Some \"GPU\""]);
        QCOMPARE(best.buildOptions(), "-w -cl-mad-enable -DN=64 -DTILE=16");
        QCOMPARE(best.steps[0].local, "8, 4");
        QCOMPARE(presentValues(best, tunedAxes(best)), experiment.tuned["Some \"GPU\""]);
        QCOMPARE(withValues(best, {{"-cl-mad-enable", "0"}}).options, "-w");
        QVERIFY(formatExperiment(Experiment::load(fixture("formats/experiment-v1.clwb"))).startsWith("format = 1"));

        const TuningResult results = readResults(fixture("formats/results-v1.json"));
        QCOMPARE(results.counts()[Status::BuildFailed], 1);
        QCOMPARE(results.finalists.size(), 1);
        const Scratch folder;
        TrialStore store(folder.write("t.sqlite", readFile(fixture("formats/tuning-v1.sqlite"))));
        QCOMPARE(store.relate("sample", "kernel", 9), QStringList());
        QCOMPARE(store.relate("larger", "kernel", 9), QStringList{"sample"});
        QCOMPARE(fromCbor<Trial>(store.load("sample").value(0)).values["MODE"], "0");
        const QByteArray newer = readFile(fixture("formats/results-v1.json")).replace("\"version\":1", "\"version\":2");
        VERIFY_CONTAINS(inputErrorOf([&] { readResults(folder.write("newer.json", newer)); }), "format 2");
    }
};

} // namespace clwb::test

QTEST_GUILESS_MAIN(clwb::test::TuningSearchTest)
#include "tst_tuningsearch.moc"
