// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/explanation.h"

#include "engine/base/inputerror.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct PastedMessage {
    QString text;
    CLWB_FINDING("*/pasted", Error, text)
    CLWB_CASE(asLoaderMissing, "loader-missing/pasted", "{text}",
              Findings::tr("Install the OpenCL loader; clwb doctor gives the command."),
              Findings::tr("The library that every OpenCL program goes through is not installed."))
    CLWB_CASE(asWinLoaderMissing, "win-loader-missing/pasted", "{text}",
              Findings::tr("Install your GPU's driver, or a CPU runtime. Never take the DLL from a download site."),
              Findings::tr("The loader is installed with a driver."))
    CLWB_CASE(asLoaderShadowed, "loader-shadowed/pasted", "{text}",
              Findings::tr("Put the system's loader first; clwb doctor shows how."),
              Findings::tr("An old libOpenCL.so.1, usually from a toolkit, is found before the system's."))
    CLWB_CASE(asIcdSymbolMissing, "icd-symbol-missing/pasted", "{text}",
              Findings::tr("Run clwb doctor, and reinstall the driver that it names."),
              Findings::tr("If that library is an OpenCL driver, it and its libraries are from different releases."))
    CLWB_CASE(asLlvmClash, "llvm-clash/pasted", "{text}",
              Findings::tr("Run clwb doctor to see which, and disable one of them."),
              Findings::tr("Two drivers share one LLVM library, and abort when both are loaded."))
    CLWB_CASE(asDriverNoHardware, "driver-no-hardware/pasted", "{text}",
              Findings::tr("If that is the platform that you need, run clwb doctor."),
              Findings::tr("A driver loads, but offers no device of that type."))
    CLWB_CASE(
        asBuildUnresolved, "build-unresolved/pasted", "{text}",
        Findings::tr(
            "Install OpenCL's development files: ocl-icd-opencl-dev on Debian and Ubuntu, ocl-icd-devel on Fedora."),
        Findings::tr("A driver is enough to run a program, but building one needs the headers and libOpenCL.so."))
    CLWB_CASE(asIcdNone, "icd-none/pasted", "{text}", Findings::tr("Run clwb doctor to find the cause."),
              Findings::tr("The loader found no driver that it could use."))
    CLWB_CASE(asPoclLinkerMissing, "pocl-linker-missing/pasted", "{text}",
              Findings::tr("Install binutils, and keep ld on the PATH."),
              Findings::tr("PoCL links each kernel at its first launch, with the system's linker."))
    CLWB_CASE(asQueueApiTooNew, "queue-api-too-new/pasted", "{text}",
              Findings::tr("Use clCreateCommandQueue, or update the loader."),
              Findings::tr("The headers are newer than the loader, which is from before OpenCL 2.0."))
    CLWB_CASE(asLaunchOutOfBounds, "launch-out-of-bounds/pasted", "{text}",
              Findings::tr("Guard the index, and check that sizes in elements and in bytes are not confused."),
              Findings::tr("A work-item reached outside its buffer."))
    CLWB_CASE(asBarrierDivergent, "barrier-divergent/pasted", "{text}",
              Findings::tr("Put the condition around the work, not around the barrier: all work-items of a group must "
                           "reach it, or none."),
              Findings::tr("Only some work-items of a group reached a barrier."))
    CLWB_CASE(asBarrierMissing, "barrier-missing/pasted", "{text}",
              Findings::tr("Within a group, add a barrier. Between groups, use atomics or a second launch."),
              Findings::tr("Two work-items use the same memory, and nothing synchronises them."))
    CLWB_CASE(asLaunchWatchdog, "launch-watchdog/pasted", "{text}",
              Findings::tr("Split the work into launches that each take well under two seconds."),
              Findings::tr("The system reset a GPU whose kernel ran too long."))
};

constexpr qsizetype mostErrors = 10;

/// Programs also print codes without their sign, or as unsigned numbers.
QList<const ErrorCode *> errorsNumbered(const QString &word)
{
    bool isNumber = false;
    const bool hexadecimal = word.contains("0x", Qt::CaseInsensitive);
    const qint64 number = word.toLongLong(&isNumber, hexadecimal ? 16 : 10);
    if (!isNumber || number > 0xFFFFFFFF || number < -0xFFFFF)
        return {};
    const QList<const ErrorCode *> exact = errorsWithCode(static_cast<qint32>(number));
    return exact.isEmpty() && number > 0 ? errorsWithCode(static_cast<qint32>(-number)) : exact;
}

QList<const ErrorCode *> errorsNamed(const QString &word)
{
    QList<const ErrorCode *> found = allErrors();
    found.removeIf([&](const ErrorCode *entry) {
        const QLatin1StringView name(entry->name);
        return name != word && name != QString("CL_" + word) && name != QString(word + "_KHR") &&
               name != QString("CL_" + word + "_KHR");
    });
    return found;
}

void findCodes(const QString &text, Explanation &explanation)
{
    static const QRegularExpression call(R"(\b(?:cl(?:::)?|(?=enqueue[A-Z]))([A-Z]\w+|enqueue\w+))");
    static const QRegularExpression complaint(
        R"(^(?!.*(exit|subprocess|signal|expected)).*(err|fail|code|status|\bret\b))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression code(
        R"(\b([A-Z][A-Z\d]*_[A-Z_\d]+)\b|(?<![\w.)\]-])(-\d{1,4}|42949\d{5}|0[xX][fF]{4}[[:xdigit:]]{4})(?![\w-]|\.\d))");
    static const QRegularExpression camel(
        R"(\b(?:Invalid|OutOf|MemObject|BuildProgram|DeviceNot|PlatformNot)(?:[A-Z][a-z]+)+\b)");
    for (const QString &whole : text.split(u'\n')) {
        QString line = whole.left(2000);
        // Bindings for .NET write InvalidWorkGroupSize.
        if (const QString name = camel.match(line).captured(); !name.isEmpty())
            line += u' ' + QString(name).replace(QRegularExpression("(?<=[a-z])(?=[A-Z])"), "_").toUpper();
        QString called = call.match(line).captured(1);
        if (!called.isEmpty())
            called = "cl" + called.left(1).toUpper() + called.mid(1);
        for (const QRegularExpressionMatch &match : code.globalMatch(line)) {
            if (match.capturedLength(2) > 0 && called.isEmpty() && !line.contains(complaint))
                continue;
            const ErrorCode *entry =
                (match.capturedLength(1) > 0 ? errorsNamed(match.captured(1)) : errorsNumbered(match.captured(2)))
                    .value(0);
            const auto known = [entry](const Explanation::Error &error) { return error.entry->code == entry->code; };
            if (entry && entry->code != 0 && std::ranges::none_of(explanation.errors, known) &&
                explanation.errors.size() < mostErrors)
                explanation.errors.append({entry, called});
        }
    }
}

/// What loaders, drivers and Oclgrind print in place of a code.
QList<Finding> findMessages(const QString &text)
{
    using Pattern = QRegularExpression;
    static const QList<std::pair<Finding (PastedMessage::*)() const, Pattern>> messages = {
        {&PastedMessage::asLoaderMissing, Pattern(R"(libOpenCL\.so[.\d]*: cannot open shared object file)")},
        {&PastedMessage::asWinLoaderMissing,
         Pattern(R"(OpenCL\.dll (was not found|is missing))", Pattern::CaseInsensitiveOption)},
        {&PastedMessage::asLoaderShadowed,
         Pattern(R"(libOpenCL\.so[.\d]*: (no version information|version .OPENCL_\d\.\d. not found))")},
        {&PastedMessage::asIcdSymbolMissing, Pattern(R"(symbol lookup error: .*undefined symbol: (?!cl[A-Z]))")},
        {&PastedMessage::asLlvmClash, Pattern("registered more than once")},
        {&PastedMessage::asIcdNone, Pattern(R"(Number of platforms\s+0\b|what\(\):\s+clGetPlatformIDs\s*($|\n))")},
        {&PastedMessage::asDriverNoHardware, Pattern("No devices found in platform")},
        {&PastedMessage::asBuildUnresolved,
         Pattern(R"(cannot find -lOpenCL|CL/\w+\.h(pp)?'?:? (No such file|file not found))")},
        {&PastedMessage::asPoclLinkerMissing, Pattern(R"(Final linking of kernel \w+ failed)")},
        {&PastedMessage::asQueueApiTooNew,
         Pattern(R"((undefined (symbol:|reference to)|entry point) .?clCreateCommandQueueWithProperties)")},
        {&PastedMessage::asLaunchOutOfBounds, Pattern(R"(Invalid (read|write) of size \d+ at \w+ memory)")},
        {&PastedMessage::asBarrierDivergent, Pattern(R"(Work-group divergence detected \(barrier\))")},
        {&PastedMessage::asBarrierMissing, Pattern(R"((Read|Write)-write data race)")},
        {&PastedMessage::asLaunchWatchdog,
         Pattern("stopped responding and has (successfully )?recovered|GPU HANG|GPU Hang|ring \\w+ "
                 "timeout|launch timed out")},
    };
    static const Pattern place(R"(At line (\d+) \(column)");
    QList<Finding> findings;
    for (const auto &[meaning, pattern] : messages) {
        const QRegularExpressionMatch match = pattern.match(text);
        if (!match.hasMatch())
            continue;
        const qsizetype start = text.lastIndexOf(u'\n', match.capturedStart()) + 1;
        const QString rest = text.mid(start, 1000);
        const Finding finding = (PastedMessage{rest.section(u'\n', 0, 0).trimmed().left(300)}.*meaning)();
        const bool isOclgrinds = meaning == &PastedMessage::asLaunchOutOfBounds ||
                                 meaning == &PastedMessage::asBarrierDivergent ||
                                 meaning == &PastedMessage::asBarrierMissing;
        findings.append(located(finding, {}, isOclgrinds ? place.match(rest).captured(1).toInt() : 0));
    }
    return findings;
}

QList<Finding> findBuildErrors(const QString &text)
{
    BuildResult build{.log = text, .diagnostics = parseBuildLog(text, {})};
    // Any program can print "error: ..."; a compiler also gives a line.
    const bool hasPlace = std::ranges::any_of(
        build.diagnostics, [](const Diagnostic &found) { return found.line > 0 && found.severity == Severity::Error; });
    QList<Finding> findings = explainFailedBuild(build, 0);
    findings.removeIf([&](const Finding &finding) { return finding.is<BuildError>() && !hasPlace; });
    return findings;
}

} // namespace

QList<const ErrorCause *> Explanation::Error::causes() const
{
    QList<const ErrorCause *> all;
    for (const ErrorCause &cause : entry->causes)
        all.append(&cause);
    std::ranges::stable_partition(all, [this](const ErrorCause *cause) { return isUsualFor(*cause, call); });
    return all;
}

Explanation Explanation::of(const QString &given)
{
    if (given.size() > maxTextLength)
        throw InputError(
            Tr::tr("The text has more than the limit of %L1 characters. Paste the part around the first error.")
                .arg(maxTextLength));
    static const QRegularExpression dashes("[\\x{2212}\\x{2013}](?=\\d)");
    static const QRegularExpression colours(R"(\x1B\[[\d;]*[mK])");
    const QString text = QString(given).replace(dashes, "-").remove(colours).trimmed();
    const QString word = text.toUpper().replace(u' ', u'_');
    Explanation explanation;
    for (const ErrorCode *entry : errorsNumbered(text) + errorsNamed(word))
        explanation.errors.append({entry});
    if (!explanation.errors.isEmpty())
        return explanation;

    findCodes(text, explanation);
    explanation.findings = findMessages(text);
    if (!contains<BuildUnresolved>(explanation.findings))
        explanation.findings += findBuildErrors(text);
    for (const ErrorCode *entry : explanation.isEmpty() && word.size() > 2 ? allErrors() : QList<const ErrorCode *>()) {
        if (QString::fromLatin1(entry->name).contains(word))
            explanation.similar.append(QString("%1 (%2)").arg(QLatin1StringView(entry->name)).arg(entry->code));
    }
    return explanation;
}

QString Explanation::whyEmpty() const
{
    if (!similar.isEmpty())
        return Tr::tr("No error has exactly this name. Similar names: %1.").arg(similar.mid(0, 20).join(", "));
    return Tr::tr("No known OpenCL error code, name or message was found in this text.");
}

Article articleOf(const Explanation &explanation)
{
    Article article;
    for (const Finding &finding : explanation.findings)
        article.finding(finding);
    for (const Explanation::Error &error : explanation.errors) {
        const QString name = QString("%1 (%2)").arg(QLatin1StringView(error.entry->name)).arg(error.entry->code);
        article.heading(error.call.isEmpty() ? name : Tr::tr("%1, from %2").arg(name, error.call))
            .text(errorText(error.entry->meaning));
        article.labelled(Tr::tr("Returned by"), QString::fromLatin1(error.entry->calls).replace(u' ', ", "));
        article.subheading(Tr::tr("Usual causes, the likeliest first"));
        int number = 0;
        for (const ErrorCause *cause : error.causes()) {
            const QString id = *cause->fault ? QString(" [%1]").arg(QLatin1StringView(cause->fault)) : QString();
            article.labelled(QString::number(++number), errorText(cause->text) + u' ' + errorText(cause->fix) + id);
        }
    }
    return article;
}

} // namespace clwb
