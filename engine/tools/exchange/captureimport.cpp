// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/captureimport.h"

#include "engine/base/files.h"
#include "engine/base/outputfolder.h"
#include "engine/experiment/sources.h"
#include "engine/experiment/spec.h"
#include "engine/model/datafiles/formats.h"
#include "engine/source/signatures.h"
#include "engine/tools/exchange/neededheaders.h"

#include <QDir>
#include <QRegularExpression>

namespace clwb {
namespace {

struct CaptureLacks {
    QString buffer, kernel;
    CLWB_FINDING("capture-lacks", Warning, buffer, kernel)
    CLWB_CASE(asResults, "results",
              Findings::tr("The capture does not say what {buffer} held after the launch, so it is not checked."))
    CLWB_CASE(asChange, "change",
              Findings::tr("This launch of {kernel} left its buffers as they were. So a kernel that does nothing would "
                           "count as correct, and would win in the tuner."),
              Findings::tr("If an earlier launch wrote the same results, capture that one."))
};

QStringList capturesBelow(const QDir &folder, int levels)
{
    if (folder.exists("worksizes.txt"))
        return {folder.absolutePath()};
    QStringList found;
    for (const QString &name : levels > 0 ? folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot) : QStringList())
        found += capturesBelow(QDir(folder.filePath(name)), levels - 1);
    return found;
}

QList<qint64> wholeNumbers(const QString &text, const QString &file)
{
    QList<qint64> numbers;
    for (const QString &word : text.simplified().split(u' ', Qt::SkipEmptyParts)) {
        bool valid = false;
        numbers.append(word.toLongLong(&valid));
        if (!valid || numbers.last() < 0)
            throw InputError(Tr::tr("%1 has “%2” where a size is expected.").arg(file, word.left(40)));
    }
    return numbers;
}

/// Nothing if all are zero, which stands for NULL.
QString sizesText(const QList<qint64> &sizes)
{
    QStringList texts;
    for (const qint64 size : sizes)
        texts.append(QString::number(size));
    return sizes.count(0) == sizes.size() ? QString() : texts.join(", ");
}

/// As numbers where they give the same value back, or else as bytes.
QString capturedValue(const QByteArray &bytes, const DataType &type)
{
    QStringList numbers;
    QByteArray unpadded(bytes.size(), '\0');
    for (const Component &component : type.components) {
        numbers.append(scalarText(component.scalar, bytes.constData() + component.offset));
        std::copy_n(bytes.begin() + component.offset, scalarSize(component.scalar),
                    unpadded.begin() + component.offset);
    }
    const QString text = numbers.join(", ");
    bool same = false;
    attempt([&] { same = parseElement(text, type, {}) == unpadded; });
    return same && !type.opaque ? text : "hex:" + QString::fromLatin1(bytes.toHex());
}

QString capturedSampler(const QString &text)
{
    QStringList words = {text.contains("TRUE") ? QString("normalized") : QString("unnormalized")};
    for (const QString &mode : QStringList{"clamp_to_edge", "clamp", "mirrored_repeat", "repeat", "none"}) {
        if (words.size() == 1 && text.contains("CL_ADDRESS_" + mode.toUpper()))
            words.append(mode);
    }
    if (words.size() == 1)
        words.append("clamp"); // OpenCL's default
    words.append(text.contains("CL_FILTER_LINEAR") ? QString("linear") : QString("nearest"));
    return words.join(", ");
}

/// They name the program's own files, and would send errors there instead of to the lines in the editor.
QString withoutLineDirectives(QString source)
{
    static const QRegularExpression directive(R"(^[ \t]*#[ \t]*(?:line[ \t]+)?\d+(?:[ \t]+"[^"\n]*"[ \t\d]*|[ \t]*)$)",
                                              QRegularExpression::MultilineOption);
    for (qsizetype at = source.indexOf(directive); at >= 0; at = source.indexOf(directive, at))
        source.insert(at, "// ");
    return source;
}

/// Turns one capture into an experiment and its files.
class CaptureReader
{
public:
    OutputFiles files;
    QString experimentName;
    QList<Finding> findings;

    CaptureReader(const QString &folder, Session &session, const Device &device, const Control &control)
        : m_folder(folder)
    {
        const bool isCompiled = m_folder.exists("program.bin");
        if (!isCompiled && !m_folder.exists("kernel.cl"))
            throw InputError(
                Tr::tr("It has no kernel.cl. A binary or SPIR-V can be captured with clwb profile --capture."));
        m_step.kernel = text("kernelName.txt").trimmed();
        readSizes();
        Job job{Experiment::forSource(
                    m_folder.absoluteFilePath(isCompiled ? QString("program.bin") : QString("kernel.cl"))),
                device};
        job.experiment.options = text("buildOptions.txt").remove("-cl-kernel-arg-info").simplified();
        if (!isCompiled)
            job.unsaved[job.experiment.sourcePath()] = text("kernel.cl");
        const BuildResult build = session.build(job, control);
        if (!build.outcome.ok())
            throw Failure(build.outcome);
        if (!build.kernel(m_step.kernel))
            throw InputError(Tr::tr("%1 has no kernel “%2”.").arg(job.experiment.source, m_step.kernel.left(100)));
        KernelInfo kernel = *build.kernel(m_step.kernel);
        const bool isUntold = !kernel.arguments.isEmpty() && kernel.arguments[0].typeName.isEmpty();
        for (int index = 0; index < kernel.arguments.size(); ++index) {
            KernelArgument &argument = kernel.arguments[index];
            if (isUntold)
                argument = argumentAsSeen(argument.name, index);
            m_step.arguments[argument.name] =
                withPlace(Tr::tr("Argument %1").arg(argument.name), [&] { return readArgument(argument, index); });
        }
        if (!m_experiment.reference.files.isEmpty() && !m_changesSomething)
            findings.append(CaptureLacks{.kernel = m_step.kernel}.asChange());
        // The headers come along, so that the experiment does not depend on the program's folders.
        const Sources sources = gatherSources(job.experiment, job.experiment.sourcePath(), job.unsaved);
        const QStringList needed = neededHeaders(session, job, sources, control);
        ProgramSource program = sources.program;
        program.headers.removeIf([&](Entries::iterator header) { return !needed.contains(header.key()); });
        for (auto header = program.headers.begin(); header != program.headers.end(); ++header)
            files["include/" + header.key()] = header->toUtf8();
        if (!program.headers.isEmpty())
            m_experiment.includes = {"include"};
        m_experiment.title = Tr::tr("%1, captured").arg(m_step.kernel);
        const QString stem = plainName(m_step.kernel);
        m_experiment.source = stem + QLatin1StringView(!isCompiled ? ".cl" : isSpirV(program.binary) ? ".spv" : ".bin");
        files[m_experiment.source] = isCompiled ? program.binary : withoutLineDirectives(program.text).toUtf8();
        if (isUntold) {
            m_experiment.linked = {stem + ".cl"};
            files[stem + ".cl"] = (m_structs.join(QString()) + declarationsOf({kernel})).toUtf8();
        }
        m_experiment.options = program.options;
        m_experiment.steps = {m_step};
        experimentName = stem + ".clwb";
        files[experimentName] = formatExperiment(m_experiment).toUtf8();
    }

private:
    /// The layer writes some strings with the NUL at their end.
    QString text(const QString &name) const { return readTextFile(m_folder.filePath(name)).remove(QChar(0)); }
    QList<qint64> numbers(const QString &name) const { return wholeNumbers(text(name), name); }

    void readSizes()
    {
        const QStringList lines = text("worksizes.txt").trimmed().split(u'\n');
        QList<QList<qint64>> sizes;
        for (const QString &line : lines) {
            if (!line.trimmed().isEmpty())
                sizes.append(wholeNumbers(line, "worksizes.txt"));
        }
        if (sizes.size() != 3 || sizes[0].size() > 3 || sizes[0].contains(0) || sizes[1].size() != sizes[0].size() ||
            sizes[2].size() != sizes[0].size())
            throw InputError(Tr::tr("worksizes.txt must have three lines: global size, local size and offset."));
        m_step.global = sizesText(sizes[0]);
        m_step.local = sizesText(sizes[1]).isEmpty() ? QString("auto") : sizesText(sizes[1]);
        m_step.offset = sizesText(sizes[2]);
    }

    /// Where nothing tells an argument's type, one that takes what the program gave it.
    KernelArgument argumentAsSeen(const QString &name, int index)
    {
        const DataType bytes = DataType::vector(Scalar::UChar);
        if (m_folder.exists(QString("Image_MetaData_%1.txt").arg(index))) {
            static const QMap<qint64, QString> types = {{0x10F1, "image2d_t"},
                                                        {0x10F2, "image3d_t"},
                                                        {0x10F3, "image2d_array_t"},
                                                        {0x10F4, "image1d_t"},
                                                        {0x10F5, "image1d_array_t"}};
            const QString type = types.value(imageFacts(index).value(8), "image1d_buffer_t");
            return {name, opaqueKindOf(type).value_or(ArgumentKind::Unsupported), type};
        }
        if (m_folder.exists(QString("Sampler%1.txt").arg(index)))
            return {name, ArgumentKind::Sampler, "sampler_t"};
        if (const QString before = findContents("Pre", index).first; !before.isEmpty()) {
            const QString after = findContents("Post", index).first;
            return {name, ArgumentKind::Global, "uchar*", bytes,
                    !after.isEmpty() && readFile(after) == readFile(before)};
        }
        // A NULL buffer is set just as 8 bytes of local memory are.
        if (m_folder.exists(QString("Local%1.txt").arg(index)))
            return {name, ArgumentKind::Local, "uchar*", bytes};
        const qsizetype size = rawArgument(index).size();
        if (size == sizeof(quint32))
            return {name, ArgumentKind::Value, "uint", DataType::vector(Scalar::UInt)};
        const QString type = QString("bytes%1").arg(size);
        m_structs.append(QString("typedef struct { uchar bytes[%1]; } %2;\n").arg(size).arg(type));
        m_structs.removeDuplicates();
        return {name, ArgumentKind::Value, type, DataType::rawBytes(type, size)};
    }

    QString readArgument(const KernelArgument &argument, int index)
    {
        if (argument.kind == ArgumentKind::Sampler)
            return capturedSampler(text(QString("Sampler%1.txt").arg(index)));
        if (argument.kind == ArgumentKind::Unsupported || (!argument.isImage() && !argument.type.isValid()))
            throw InputError(Tr::tr("An experiment cannot supply a %1.").arg(argument.typeName));
        if (argument.isMemory())
            return readMemory(argument, index);
        if (argument.kind == ArgumentKind::Local) {
            const qint64 bytes = numbers(QString("Local%1.txt").arg(index)).value(0);
            return QString::number((bytes - 1) / argument.type.size + 1);
        }
        const QByteArray bytes = rawArgument(index);
        if (bytes.size() != argument.type.size) {
            throw InputError(Tr::tr("The capture has %1 bytes for it, and its type takes %2 on this device.")
                                 .arg(bytes.size())
                                 .arg(argument.type.size));
        }
        return capturedValue(bytes, argument.type);
    }

    QByteArray rawArgument(int index) const
    {
        return readFile(m_folder.filePath(QString("Argument%1.bin").arg(index)), maxTextFileBytes);
    }

    /// The path of an argument's contents in "Pre" or "Post", and the layer's number for the buffer.
    std::pair<QString, QString> findContents(const QString &when, int index) const
    {
        const QRegularExpression pattern(
            QString(R"(_Arg_%1_(?:Buffer|Image)(?:_(\d+))?(?:_\d+x\d+x\d+_\d+bpp)?\.(?:bin|raw)$)").arg(index));
        const QDir folder(m_folder.filePath(when));
        for (const QString &name : folder.entryList({"Enqueue_*"}, QDir::Files)) {
            if (const QRegularExpressionMatch match = pattern.match(name); match.hasMatch())
                return {folder.filePath(name), match.captured(1)};
        }
        return {};
    }

    QString readMemory(const KernelArgument &argument, int index)
    {
        const auto [before, number] = findContents("Pre", index);
        if (before.isEmpty()) {
            if (argument.isImage() || !m_folder.exists(QString("Argument%1.bin").arg(index)) ||
                !rawArgument(index).replace('\0', "").isEmpty())
                throw InputError(Tr::tr("The folder Pre has no file with its contents."));
            m_experiment.buffers[argument.name] = "null";
            return argument.name;
        }
        // Arguments that were one buffer stay one.
        Captured &buffer = m_buffers[number.isEmpty() ? rawArgument(index) : number.toLatin1()];
        if (buffer.name.isEmpty()) {
            buffer = {argument.name, distinctName(argument.name, m_fileNames), argument.type.size};
            const QString file = buffer.input = store("inputs/" + buffer.file, before, argument, index);
            QString type;
            if (argument.isImage()) {
                type = " as " + imageShape(index).type.name;
            } else if (files[file].size() % argument.type.size != 0) {
                type = " as uchar";
                buffer.elementSize = 1;
            }
            m_experiment.buffers[buffer.name] = u'@' + file + type;
            if (m_folder.exists(QString("Unwritten%1.txt").arg(index)))
                m_experiment.unwritten.append(buffer.name);
        }
        if (!argument.readOnly) {
            const QString after = findContents("Post", index).first;
            if (after.isEmpty() || QFileInfo(after).size() != QFileInfo(before).size()) {
                findings.append(CaptureLacks{buffer.name}.asResults());
            } else {
                const QString expected = store("expected/" + buffer.file, after, argument, index);
                m_experiment.reference.files[buffer.name] = expected;
                m_changesSomething = m_changesSomething || files.value(expected) != files.value(buffer.input);
            }
        }
        const QString offsetFile = QString("SVM_Arg_Offset_%1.txt").arg(index);
        const qint64 offset = !argument.isImage() && m_folder.exists(offsetFile) ? numbers(offsetFile).value(0) : 0;
        if (offset == 0)
            return buffer.name;
        if (offset % buffer.elementSize != 0)
            throw InputError(Tr::tr("It points into the middle of an element of %1.").arg(buffer.name));
        return buffer.name + " + " + QString::number(offset / buffer.elementSize);
    }

    /// Width, height, depth, the size of a pixel, two pitches, the channels' type and order, and the image's type.
    QList<qint64> imageFacts(int index) const { return numbers(QString("Image_MetaData_%1.txt").arg(index)); }

    BufferShape imageShape(int index) const
    {
        // By their values in cl.h.
        static const QMap<qint64, Scalar> channelTypes = {
            {0x10D0, Scalar::Char},   {0x10D1, Scalar::Short}, {0x10D2, Scalar::UChar}, {0x10D3, Scalar::UShort},
            {0x10D7, Scalar::Char},   {0x10D8, Scalar::Short}, {0x10D9, Scalar::Int},   {0x10DA, Scalar::UChar},
            {0x10DB, Scalar::UShort}, {0x10DC, Scalar::UInt},  {0x10DD, Scalar::Half},  {0x10DE, Scalar::Float}};
        static const QMap<qint64, int> channelCounts = {{0x10B0, 1}, {0x10B2, 2}, {0x10B5, 4}, {bgraOrder, 4}};
        static const QMap<qint64, int> sideCounts = {{0x10F2, 3}, {0x10F3, 3}, {0x10F4, 1}};
        constexpr qint64 longestSide = 1 << 18;
        const QList<qint64> facts = imageFacts(index);
        if (facts.size() != 9 || std::max({facts[0], facts[1], facts[2]}) > longestSide)
            throw InputError(Tr::tr("Image_MetaData_%1.txt does not describe an image.").arg(index));
        if (!channelTypes.contains(facts[6]) || !channelCounts.contains(facts[7]))
            throw InputError(Tr::tr("An image must be R, RG, RGBA or BGRA, with channels of 8, 16 or 32 bits."));
        return {DataType::vector(channelTypes[facts[6]], channelCounts[facts[7]]), facts[0] * facts[1] * facts[2],
                facts.first(sideCounts.value(facts[8], 2))};
    }

    /// Returns the name with its ending. An image becomes .npy, which holds its sides.
    QString store(const QString &stem, const QString &path, const KernelArgument &argument, int index)
    {
        QByteArray bytes = readFile(path);
        if (bytes.isEmpty())
            throw InputError(Tr::tr("%1 is empty.").arg(path));
        if (argument.isImage()) {
            const BufferShape shape = imageShape(index);
            if (bytes.size() != shape.bytes())
                throw InputError(Tr::tr("%1 does not have the size of its image.").arg(path));
            const qint64 channel = shape.type.size / 4;
            const bool reversed = imageFacts(index)[7] == bgraOrder;
            for (char *pixel = bytes.data(); reversed && pixel < bytes.end(); pixel += shape.type.size)
                std::swap_ranges(pixel, pixel + channel, pixel + 2 * channel);
            bytes = writeNpy({shape, bytes});
        }
        QString name = stem + (argument.isImage() ? ".npy" : ".bin");
        files[name] = bytes;
        return name;
    }

    struct Captured {
        QString name;
        QString file;
        qint64 elementSize = 0;
        QString input;
    };

    static constexpr qint64 bgraOrder = 0x10B6;

    QDir m_folder;
    Experiment m_experiment;
    Step m_step;
    QMap<QByteArray, Captured> m_buffers;
    QStringList m_fileNames;
    QStringList m_structs; ///< those that argumentAsSeen() has made up
    bool m_changesSomething = false;
};

} // namespace

QStringList findCaptures(const QString &folder)
{
    QStringList captures = capturesBelow(QDir(folder), 2);
    if (captures.isEmpty()) {
        throw InputError(
            Tr::tr("%1 holds no kernel capture, which is a folder with worksizes.txt. Record one with cliloader "
                   "--capture-kernel NAME.")
                .arg(folder));
    }
    return captures;
}

ImportedCaptures importCaptures(Session &session, const Device &device, const QStringList &captures,
                                const QString &outFolder, bool replace, const Control &control)
{
    ImportedCaptures imported;
    QStringList folderNames;
    for (const QString &capture : captures) {
        if (control.stop.stop_requested())
            throw Failure(Outcome{Status::Cancelled});
        const CaptureReader reader =
            withPlace(capture, [&] { return CaptureReader(capture, session, device, control); });
        const QString folder = captures.size() == 1
                                   ? outFolder
                                   : QDir(outFolder).filePath(distinctName(QDir(capture).dirName(), folderNames));
        writeFolder(folder, reader.files, replace);
        imported.experiments.append(QDir(folder).absoluteFilePath(reader.experimentName));
        imported.findings += reader.findings;
        if (control.onProgress)
            control.onProgress(
                {static_cast<double>(imported.experiments.size()), static_cast<double>(captures.size())});
    }
    return imported;
}

} // namespace clwb
