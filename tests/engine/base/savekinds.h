// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/recoveryfile.h"
#include "engine/base/tablefile.h"
#include "engine/model/datafiles/audio.h"
#include "engine/session/remote.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/course/handin.h"
#include "engine/tools/doctor/checkupviews.h"
#include "engine/tools/exchange/traceexport.h"
#include "engine/tools/exchange/traceimport.h"
#include "engine/tools/profiler/history.h"
#include "engine/tools/profiler/runreport.h"
#include "engine/tools/tuner/t4.h"
#include "engine/tools/tuner/trialstore.h"
#include "engine/workloads/probes/remembered.h"
#include "engine/workloads/rc5/checkpoint.h"
#include "engine/workloads/rc5/remembered.h"
#include "tests/support/files.h"

// Each kind of save, by the function that the product calls for it.
namespace clwb::test {

struct SaveKind {
    QString file; ///< within the data folder
    /// Saves something that differs with `number`.
    std::function<void(const QString &path, int number)> save;
    /// Only for a store, which keeps the earlier numbers too. Any other file is replaced.
    std::function<bool(const QString &path, int number)> has;
};

inline QString word(int number)
{
    return "n" + QString::number(number);
}

inline SaveKind dump(const QString &file, int floats)
{
    return {file, [floats](const QString &path, int number) {
                BufferData data = BufferData::forNumbers(*DataType::builtIn("float"), floats);
                data.setNumber(0, static_cast<double>(number));
                saveBuffer(path, data);
            }};
}

/// For what is loaded from a sample, changed and saved.
template <class Load, class Save>
SaveKind fromSample(const QString &name, Load load, Save save)
{
    return {name, [=, sample = load(fixture("formats/" + name))](const QString &path, int number) {
                save(path, sample, number);
            }};
}

inline QMap<QString, SaveKind> replacedKinds()
{
    using Path = const QString &;
    const auto readTrace = [](Path path) { return importTrace(path); };
    return {{"source", {"k.cl", [](Path path, int number) { writeFile(path, word(number).toUtf8().repeated(100)); }}},
            {"experiment", fromSample(
                               "experiment-v2.clwb", [](Path path) { return Experiment::load(path); },
                               [](Path path, Experiment experiment, int number) {
                                   experiment.title = word(number);
                                   writeFile(path, formatExperiment(experiment).toUtf8());
                               })},
            {"unsaved text",
             {"unsaved.json",
              [](Path path, int number) { RecoveryFile(path).write({"k.cl", word(number).repeated(200)}); }}},
            {"T4", fromSample(
                       "results-v1.json", [](Path path) { return readResults(path); },
                       [](Path path, TuningResult result, int number) {
                           result.problem = word(number);
                           writeResults(path, result);
                       })},
            {"checkpoint", fromSample("rc5-checkpoint-v1.json", rc5::Checkpoint::load,
                                      [](Path path, rc5::Checkpoint checkpoint, int number) {
                                          checkpoint.left[0].count = number;
                                          checkpoint.save(path);
                                      })},
            {"accesses", fromSample("accesses-v1.accesses", inside::loadAccesses,
                                    [](Path path, inside::AccessRecording recording, int number) {
                                        recording.launches[0].kernel = word(number);
                                        inside::saveAccesses(path, recording);
                                    })},
            {"hand-in", fromSample("handin-v1.handin", course::HandIn::load,
                                   [](Path path, course::HandIn handIn, int number) {
                                       handIn.course = word(number);
                                       handIn.save(path);
                                   })},
            {"doctor's report", fromSample("report-v1.json", Checkup::load,
                                           [](Path path, Checkup checkup, int number) {
                                               checkup.label = word(number);
                                               saveCheckup(path, checkup);
                                           })},
            {"trace", fromSample("trace-v1.json", readTrace,
                                 [](Path path, RunRecord record, int number) {
                                     record.title = word(number);
                                     exportTrace(record, path);
                                 })},
            {"events", fromSample("trace-v1.json", readTrace,
                                  [](Path path, RunRecord record, int number) {
                                      record.commands.append({CommandKind::Kernel, word(number)});
                                      saveEvents(path, record);
                                  })},
            {"report", {"run.html", [](Path path, int number) { saveArticle(path, Article().title(word(number))); }}},
            {"table", {"table.csv", [](Path path, int number) { saveTable(path, {{"name"}, {word(number)}}); }}},
            {"small dump", dump("out.csv", 100)},
            {"large dump", dump("out.npy", 100'000)},
            {"sound", {"out.wav", [](Path path, int number) {
                           writeWav(path, std::vector<qint16>(16'000, static_cast<qint16>(number)), 16'000,
                                    filesMatching("RIFF"));
                       }}}};
}

inline QMap<QString, SaveKind> storeKinds()
{
    using Path = const QString &;
    const auto work = [] { return course::StudentWork(course::Course{.id = "sample"}); };
    const Job rc5Job{Experiment::forWorkload("rc5")};
    return {
        {"history",
         {"history.sqlite",
          [](Path path, int number) {
              History history(path);
              const RunRecord record{.experiment = word(number), .build = {.sources = {{"k.cl", word(number)}}}};
              history.pin(word(number), history.add(record, {number}));
          },
          [](Path path, int number) {
              const History history(path);
              const qint64 baseline = history.pinned(word(number));
              return baseline != 0 && history.load(baseline).build.sources.value("k.cl") == word(number);
          }}},
        {"tuning results",
         {"tuning.sqlite", [](Path path, int number) { TrialStore(path).save("problem", word(number), number); },
          [](Path path, int number) { return TrialStore(path).load("problem").contains(QCborValue(number)); }}},
        {"peaks",
         {"peaks.json", [](Path, int number) { probes::remember({.name = word(number)}, {{{"warp", {}}}}); },
          [](Path, int number) { return probes::remembered({.name = word(number)}).measurements.contains("warp"); }}},
        {"remote hosts",
         {"remotes.json", [](Path, int number) { saveHost({word(number), "worker"}); },
          [](Path, int number) { return hostNamed(word(number)).worker == "worker"; }}},
        {"RC5's cores",
         {"rc5-cores.json", [rc5Job](Path, int number) { rc5::rememberCores(rc5Job, {{word(number), true, {5}}}); },
          [rc5Job](Path, int number) {
              return std::ranges::count(rc5::rememberedCores(rc5Job), word(number), &rc5::CoreReport::name) == 1;
          }}},
        {"progress",
         {"courses/sample/progress.json",
          [work](Path, int number) {
              work().change({.id = word(number)}, [](course::LessonProgress &progress) { progress.passed = true; });
          },
          [work](Path, int number) { return work().progress().value(word(number)).passed; }}}};
}

} // namespace clwb::test
