// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/oclgrindlog.h"
#include "engine/tools/check/faults.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace clwb {
namespace {

bool isRead(const Finding &finding)
{
    return finding.isWordedAs(BadAccess{}.asRead()) || finding.isWordedAs(Race{}.asRead());
}

/// Oclgrind runs groups on several threads, so the first report is not that of the lowest work-item.
std::pair<qsizetype, QString> rankOf(const Finding &finding)
{
    const QString who = finding.as<Culprit>().item + finding.as<Culprit>().group;
    return {who.size(), who};
}

Triple tripleOf(const QRegularExpressionMatch &match)
{
    return {match.captured(1).toLongLong(), match.captured(2).toLongLong(), match.captured(3).toLongLong()};
}

/// An address has the number of its allocation in its upper bits. An access before the start borrows from these.
qint64 offsetOf(const QString &space, const QString &address)
{
    const int upperBits = space == "private" ? 32 : 16;
    return static_cast<qint64>(address.toULongLong(nullptr, 16) << upperBits) >> upperBits;
}

/// One report: an unindented title, and indented lines about one or two work-items.
class ReportReader
{
public:
    ReportReader(const QString &text, const Sample &sample, const Sources &sources)
        : m_text(text), m_title(text.section(u'\n', 0, 0)), m_sample(sample), m_sources(sources)
    {
        static const QRegularExpression kernel(R"(\tKernel: +(\S+))");
        m_kernel = kernel.match(text).captured(1);
    }

    std::optional<Finding> read() const
    {
        static const QRegularExpression invalid(
            R"(^Invalid (read|write) of size (\d+) at (\w+) memory address 0x(\w+))");
        static const QRegularExpression index(R"(^Index \((-?\d+)\) exceeds static array size \((\d+)\))");
        if (m_kernel.isEmpty() || m_title.startsWith("OCLGRIND FATAL"))
            return std::nullopt;
        if (const QRegularExpressionMatch match = invalid.match(m_title); match.hasMatch()) {
            const BadAccess access{match.captured(2).toLongLong(), match.captured(3),
                                   offsetOf(match.captured(3), match.captured(4))};
            return found(match.captured(1) == "read" ? access.asRead() : access.asWrite(), m_text);
        }
        if (const QRegularExpressionMatch match = index.match(m_title); match.hasMatch())
            return found(BadIndex{match.captured(1), match.captured(2)}, m_text);
        if (m_title.contains("data race"))
            return race();
        if (m_title.startsWith("Work-group divergence"))
            return divergence();
        if (m_title.contains("uninitialized", Qt::CaseInsensitive))
            return uninitialised();
        if (m_title.contains("aligned"))
            return found(AccessUnaligned{}, m_text);
        return found(OtherFault{m_title}, m_text);
    }

private:
    /// With the first work-item and the first place that `part` names.
    Finding found(Finding finding, const QString &part) const
    {
        static const QRegularExpression item(R"(Global\((\d+),(\d+),(\d+)\))");
        static const QRegularExpression group(R"((?:Group|Work-group: )\((\d+),(\d+),(\d+)\))");
        static const QRegularExpression place(R"(\tAt line (\d+)(?: \(column \d+\))? of (.*):\n)");
        const QRegularExpressionMatch who = item.match(part);
        const QString groupName = m_sample.groupName(m_kernel, tripleOf(group.match(part)));
        // An asynchronous copy is the work of a whole group.
        finding.add(who.hasMatch() ? Culprit{m_kernel, m_sample.itemName(m_kernel, tripleOf(who))}
                                   : Culprit{m_kernel, "(*)", groupName});
        const QRegularExpressionMatch where = place.match(part);
        const QString name = QFileInfo(where.captured(2)).fileName();
        const QString file = name == "input.cl" ? m_sources.mainPath : m_sources.headerPaths.value(name);
        return located(finding, file, file.isEmpty() ? 0 : where.captured(1).toInt());
    }

    Finding race() const
    {
        QString own = m_text.section("\tSecond entity:", 1);
        QString other = m_text.section("\tSecond entity:", 0, 0);
        // It is shown at the read, which is where the barrier is missed.
        const bool reads = m_title.startsWith("Read");
        if (reads && (other.contains(" = load ") || own.contains("\t  store ")))
            std::swap(own, other);
        const Finding partner = found({}, other);
        const QString space = m_title.section(u' ', 4, 4);
        const Race race{space, partner.as<Culprit>().item,
                        QFileInfo(partner.file).fileName() + u':' + QString::number(partner.line)};
        Finding finding = found(reads ? race.asRead() : race.asWrite(), own);
        // A compare-and-swap loop reads plainly on purpose, and tries again if the value has changed.
        static const QRegularExpression swap(R"(call [^\n]*_cmpxchg)");
        constexpr int loopLines = 8;
        if (reads && other.contains(swap) && partner.file == finding.file &&
            std::abs(partner.line - finding.line) <= loopLines) {
            finding.severity = Severity::Note;
            finding.reword(race.asRetried());
            return finding;
        }
        // Indices that an earlier launch should have computed are all the same where it has not.
        if (space == "global" && m_sample.mayLackInputs(m_kernel)) {
            finding.severity = Severity::Warning;
            finding.reword(race.asSampled());
        }
        return finding;
    }

    Finding uninitialised() const
    {
        static const QRegularExpression three(R"(\b(u?(char|short|int|long)|half|float|double)3\b)");
        const bool stored = m_title.startsWith("Uninitialized value");
        const ValueUninitialised value;
        Finding finding = found(m_title.startsWith("Controlflow") ? value.asBranch()
                                : stored                          ? value.asStored()
                                                                  : value.asAddress(),
                                m_text);
        // In a struct that is copied, Oclgrind takes the gap behind a vector of three for a fourth component.
        if (stored && m_text.contains("@llvm.memcpy") &&
            std::ranges::any_of(m_sources.texts, [](const QString &text) { return text.contains(three); })) {
            finding.severity = Severity::Warning;
            finding.reword(value.asGap());
        }
        return finding;
    }

    Finding divergence() const
    {
        static const QRegularExpression some(R"(Only (\d+) out of (\d+))");
        const QRegularExpressionMatch match = some.match(m_text);
        if (!match.hasMatch())
            return found(DivergentBarrier{}.asOther(), m_text);
        return found(DivergentBarrier{match.captured(1), match.captured(2)}.asSome(), m_text);
    }

    QString m_text;
    QString m_title;
    QString m_kernel;
    const Sample &m_sample;
    const Sources &m_sources;
};

} // namespace

bool isSameFault(const Finding &first, const Finding &second)
{
    return first.isWordedAs(second) && first.line == second.line && first.file == second.file &&
           first.as<Culprit>().kernel == second.as<Culprit>().kernel;
}

QList<Finding> readOclgrindLog(const QString &log, const Sample &sample, const Sources &sources)
{
    // A report has blank lines inside it, so only the lack of an indent tells where the next begins. Only a fatal
    // error has two unindented lines.
    static const QRegularExpression start(R"((?<=\n)(?=\S))");
    static const QRegularExpression fatal(R"((OCLGRIND FATAL ERROR.*)\n)");
    QList<Finding> findings;
    QSet<QString> readOutside;
    for (const QString &report : QString(log).replace(fatal, "\\1 ").split(start)) {
        std::optional<Finding> finding = ReportReader(report, sample, sources).read();
        if (!finding)
            continue;
        // What is read outside a buffer counts as uninitialised from then on. That is the same fault.
        const QString item = finding->as<Culprit>().kernel + finding->as<Culprit>().item;
        if (finding->isWordedAs(BadAccess{}.asRead()))
            readOutside.insert(item);
        if (finding->is<ValueUninitialised>() && readOutside.contains(item))
            continue;
        const auto known = std::ranges::find_if(findings, std::bind_front(isSameFault, *finding));
        Finding &shown = known == findings.end() ? findings.emplace_back(*finding) : *known;
        const qint64 count = shown.as<Culprit>().count.value_or(0) + 1;
        if (rankOf(*finding) < rankOf(shown))
            shown = *finding;
        shown.add(Culprit{.count = count});
    }

    // An index past an array's end is mostly reported as an access too, and tells more.
    const QList<Finding> all = findings;
    findings.removeIf([&](const Finding &access) {
        Finding byIndex = access;
        byIndex.reword(BadIndex{});
        const QString space = access.is<BadAccess>() ? access.as<BadAccess>().space : QString();
        return (space == "local" || space == "private") &&
               std::ranges::any_of(all, std::bind_front(isSameFault, byIndex));
    });
    // A read that comes too early, or from outside a buffer, also gives an uninitialised value.
    findings.removeIf([&](const Finding &value) {
        return value.is<ValueUninitialised>() && std::ranges::any_of(all, [&](const Finding &read) {
                   return isRead(read) && read.line == value.line && read.file == value.file;
               });
    });
    std::ranges::stable_partition(findings, std::not_fn(&Finding::is<ValueUninitialised>));
    return findings;
}

bool isLogCut(const QString &log)
{
    return log.contains("suppressing further errors");
}

} // namespace clwb
