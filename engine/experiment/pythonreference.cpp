// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/pythonreference.h"

#include "engine/base/childprocess.h"
#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/model/datafiles/formats.h"
#include "engine/model/fill.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

namespace clwb {
namespace {

constexpr double mostSeconds = 600;

/// By name: the parameters that are numbers, the first launch's values, and the buffers' first contents.
QMap<QString, BufferData> inputsOf(const Planned &planned, const Experiment &experiment, const BuildResult &build)
{
    QMap<QString, BufferData> inputs;
    for (const QString &name : experiment.parameters.keys()) {
        if (const std::optional<Number> number = experiment.scope()(name)) {
            const Scalar scalar = std::holds_alternative<qint64>(*number)   ? Scalar::Long
                                  : std::holds_alternative<double>(*number) ? Scalar::Double
                                                                            : Scalar::ULong;
            BufferData value{{DataType::vector(scalar), 1}, QByteArray(scalarSize(scalar), '\0')};
            if (writeScalar(scalar, *number, value.bytes.data()))
                inputs["value-" + name] = value;
        }
    }
    for (const PlannedLaunch &launch : planned.plan.pipeline.launches.mid(0, 1)) {
        const QList<KernelArgument> &arguments = build.kernel(launch.kernel)->arguments;
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            if (arguments[index].kind == ArgumentKind::Value)
                inputs["value-" + arguments[index].name] = {{arguments[index].type, 1}, launch.arguments[index].value};
        }
    }
    for (const PlannedBuffer &buffer : planned.plan.buffers) {
        if (!buffer.isNull)
            inputs["buffer-" + buffer.name] = {buffer.shape, initialContents(buffer, planned.data)};
    }
    return inputs;
}

void callFunction(const Experiment &experiment, const QString &folder, const QStringList &inputs,
                  const std::stop_token &stop)
{
#ifdef Q_OS_WIN
    const QString python = qEnvironmentVariable("CLWB_PYTHON", "python");
#else
    const QString python = qEnvironmentVariable("CLWB_PYTHON", "python3");
#endif
    const Reference &reference = experiment.reference;
    const ChildResult result =
        runChild({QStringList{python, "-B", bundledPath("python/reference.py"),
                              experiment.absolute(reference.pythonFile()), reference.pythonFunction(), folder} +
                      inputs,
                  mostSeconds, experiment.absolute({})},
                 stop);
    if (!result.startError.isEmpty())
        throw InputError(Tr::tr("Cannot start %1: %2").arg(python, result.startError));
    if (result.timedOut)
        throw InputError(Tr::tr("It did not end within %1 seconds.").arg(mostSeconds));
    if (!result.ok())
        throw InputError(Tr::tr("It failed: %1").arg(QString::fromLocal8Bit(result.errors).trimmed().right(1000)));
}

void takeResults(Planned &planned, const Experiment &experiment, const QDir &folder)
{
    RunPlan &plan = planned.plan;
    PlannedReference reference{.tolerance = experiment.reference.tolerance};
    const QStringList names = readTextFile(folder.filePath("results.txt")).split(u'\n', Qt::SkipEmptyParts);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString &name = names[index];
        if (!plan.pipeline.names.contains(name))
            throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(name));
        const BufferShape &shape = plan.buffers[plan.pipeline.names[name]].shape;
        const BufferData expected = withPlace(
            name, [&] { return readNpy(readFile(folder.filePath(QString("result-%1.npy").arg(index))), shape.type); });
        if (expected.shape.count != shape.count)
            throw InputError(Tr::tr("It gives %1 elements for %2, which has %3.")
                                 .arg(expected.shape.count)
                                 .arg(name)
                                 .arg(shape.count));
        // The worker keeps data by its key.
        const QString key =
            QString::fromLatin1(QCryptographicHash::hash(expected.bytes, QCryptographicHash::Sha1).toHex());
        planned.data[key] = expected.bytes;
        reference.files[name] = key;
    }
    plan.reference = reference;
}

} // namespace

void addPythonReference(Planned &planned, const Experiment &experiment, const BuildResult &build,
                        const std::stop_token &stop)
{
    withPlace(Tr::tr("The reference %1").arg(experiment.reference.python), [&] {
        if (planned.plan.reference)
            throw InputError(Tr::tr("A Python function cannot be combined with another reference."));
        if (experiment.reference.pythonFile().isEmpty())
            throw InputError(Tr::tr("Write it as FILE:FUNCTION."));
        const QTemporaryDir folder;
        if (!folder.isValid())
            throw InputError(Tr::tr("Cannot make a temporary folder: %1").arg(folder.errorString()));
        // Files go by number, as names may differ only in case.
        const QMap<QString, BufferData> inputs = inputsOf(planned, experiment, build);
        for (int index = 0; const BufferData &input : inputs)
            writeScratchFile(folder.filePath(QString("input-%1.npy").arg(index++)), writeNpy(input));
        callFunction(experiment, folder.path(), inputs.keys(), stop);
        takeResults(planned, experiment, folder.path());
    });
}

} // namespace clwb
