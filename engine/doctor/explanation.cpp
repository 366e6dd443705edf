// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/doctor/explanation.h"

#include "engine/diagnosis/buildfaults.h"
#include "engine/diagnosis/buildlog.h"
#include "engine/model/inputerror.h"

#include <QRegularExpression>

namespace clwb {
namespace {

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
    static const QList<std::pair<QString, Pattern>> messages = {
        {"loader-missing", Pattern(R"(libOpenCL\.so[.\d]*: cannot open shared object file)")},
        {"win-loader-missing", Pattern(R"(OpenCL\.dll (was not found|is missing))", Pattern::CaseInsensitiveOption)},
        {"loader-shadowed",
         Pattern(R"(libOpenCL\.so[.\d]*: (no version information|version .OPENCL_\d\.\d. not found))")},
        {"icd-symbol-missing", Pattern(R"(symbol lookup error: .*undefined symbol: (?!cl[A-Z]))")},
        {"llvm-clash", Pattern("registered more than once")},
        {"icd-none", Pattern(R"(Number of platforms\s+0\b|what\(\):\s+clGetPlatformIDs\s*($|\n))")},
        {"driver-no-hardware", Pattern("No devices found in platform")},
        {"build-unresolved", Pattern(R"(cannot find -lOpenCL|CL/\w+\.h(pp)?'?:? (No such file|file not found))")},
        {"pocl-linker-missing", Pattern(R"(Final linking of kernel \w+ failed)")},
        {"queue-api-too-new",
         Pattern(R"((undefined (symbol:|reference to)|entry point) .?clCreateCommandQueueWithProperties)")},
        {"launch-out-of-bounds", Pattern(R"(Invalid (read|write) of size \d+ at \w+ memory)")},
        {"barrier-divergent", Pattern(R"(Work-group divergence detected \(barrier\))")},
        {"barrier-missing", Pattern(R"((Read|Write)-write data race)")},
        {"launch-watchdog", Pattern("stopped responding and has (successfully )?recovered|GPU HANG|GPU Hang|ring \\w+ "
                                    "timeout|launch timed out")},
    };
    static const Pattern place(R"(At line (\d+) \(column)");
    QList<Finding> findings;
    for (const auto &[id, pattern] : messages) {
        const QRegularExpressionMatch match = pattern.match(text);
        if (!match.hasMatch())
            continue;
        const qsizetype start = text.lastIndexOf(u'\n', match.capturedStart()) + 1;
        const QString rest = text.mid(start, 1000);
        const int line = id.startsWith("barrier") || id.endsWith("bounds") ? place.match(rest).captured(1).toInt() : 0;
        findings.append({id,
                         {{"case", "pasted"}, {"text", rest.section(u'\n', 0, 0).trimmed().left(300)}},
                         Severity::Error,
                         {},
                         line});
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
    findings.removeIf([&](const Finding &finding) { return finding.id == "build-failed" && !hasPlace; });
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
    if (std::ranges::count(explanation.findings, QString("build-unresolved"), &Finding::id) == 0)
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
        return Tr::tr("No error has exactly this name. These are like it: %1.").arg(similar.mid(0, 20).join(", "));
    return Tr::tr("This holds no OpenCL error code, name or message that is known here.");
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
