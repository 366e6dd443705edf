// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/barriers.h"

#include "engine/model/sourcetext.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct BarrierMayDiverge {
    QString kernel;
    CLWB_FINDING("barrier-divergent", Warning, kernel)
    CLWB_WORDING(
        Findings::tr(
            "In {kernel}, this condition may keep some work-items of a group from a barrier that the others reach."),
        Findings::tr("Guard the work and not the barrier: every work-item of a group must reach it, or none."),
        Findings::tr("A GPU may hang, and PoCL runs work-items that have returned."))
};

struct BarrierMayBeMissing {
    QString kernel, array;
    CLWB_FINDING("barrier-missing", Warning, kernel, array)
    CLWB_WORDING(
        Findings::tr(
            "{kernel} seems to read an element of {array} that another work-item writes, with no barrier between."),
        Findings::tr("Put barrier(CLK_LOCAL_MEM_FENCE) between the writes and the reads."),
        Findings::tr("The result then depends on the order of the work-items, and no error says so."))
};

constexpr qsizetype maxBodyLength = 100'000;

class BarrierCheck
{
public:
    explicit BarrierCheck(QString body) : m_body(std::move(body))
    {
        // Two passes over the assignments follow a value through the variables that it is copied to.
        static const QRegularExpression assignment(R"(\b(\w+)\s*=(?!=)((?:[^;,()]++|(\((?:[^()]++|(?3))*+\)))*+))");
        static const QRegularExpression loaded(R"(\w+\s*(\[(?:[^\[\]]++|(?1))*+\]))");
        for (int pass = 0; pass < 2; ++pass) {
            for (const QRegularExpressionMatch &match : assignment.globalMatch(m_body)) {
                if (differsByItem(match.captured(2).remove(loaded)))
                    m_ownNames.append(match.captured(1));
            }
        }
    }

    /// The place of a condition that keeps some work-items from a barrier, or -1.
    qsizetype findDivergence() const
    {
        static const QRegularExpression branch(
            R"(\b(?<word>if|while|for)\s*(?<condition>\((?:[^()]++|(?&condition))*+\))\s*(?=(?<block>\{(?:[^{}]++|(?&block))*+\})|(?<statement>[^;{]*+;)))");
        static const QRegularExpression leaves(R"(\breturn\b)");
        for (const QRegularExpressionMatch &match : branch.globalMatch(m_body)) {
            const QString condition = match.captured("word") == "for" ? match.captured("condition").section(u';', 1, 1)
                                                                      : match.captured("condition");
            const QString guarded = match.captured("block") + match.captured("statement");
            const bool skipsLater =
                guarded.contains(leaves) && m_body.indexOf(barrier(), match.capturedEnd() + guarded.size()) >= 0;
            if (differsByItem(condition) && (skipsLater || guarded.contains(barrier())))
                return match.capturedStart();
        }
        return -1;
    }

    /// The place where `array` is read at another index than each work-item wrote, or -1.
    qsizetype findSharedRead(const QString &array) const
    {
        const QRegularExpression access(
            QString(R"((?<![\w.&])%1\s*((?:(\[(?:[^\[\]]++|(?2))*+\])\s*)+)(=(?!=))?)").arg(array));
        QStringList written;
        for (const QRegularExpressionMatch &match : access.globalMatch(m_body)) {
            const QString index = match.captured(1).simplified().remove(u' ');
            if (match.capturedLength(3) > 0 && differsByItem(index))
                written.append(index);
            else if (match.capturedLength(3) == 0 && !written.isEmpty() && !written.contains(index))
                return match.capturedStart();
        }
        return -1;
    }

    static const QRegularExpression &barrier()
    {
        static const QRegularExpression call(R"(\b(work_group_)?barrier\s*\()");
        return call;
    }

private:
    bool differsByItem(const QString &expression) const
    {
        static const QRegularExpression word(R"(\b[A-Za-z_]\w*)");
        for (const QRegularExpressionMatch &match : word.globalMatch(expression)) {
            if (m_ownNames.contains(match.captured()))
                return true;
        }
        return false;
    }

    QString m_body;
    QStringList m_ownNames = {"get_global_id", "get_local_id"};
};

QStringList localArraysOf(const KernelInfo &kernel, const QString &body)
{
    static const QRegularExpression declaration(R"(\b(?:__)?local\b[\w\s]*?\b(\w+)\s*\[)");
    QStringList names;
    for (const KernelArgument &argument : kernel.arguments) {
        if (argument.kind == ArgumentKind::Local)
            names.append(argument.name);
    }
    for (const QRegularExpressionMatch &match : declaration.globalMatch(body))
        names.append(match.captured(1));
    return names;
}

} // namespace

QList<Finding> checkBarriers(const BuildResult &build)
{
    const bool anyBarrier =
        withoutComments(build.sources.values().join(u'\n')).contains("barrier", Qt::CaseInsensitive);
    QList<Finding> findings;
    for (auto source = build.sources.begin(); source != build.sources.end(); ++source) {
        const QString code = source->contains("local") || source->contains("barrier") ? codeOnly(*source) : QString();
        for (const KernelInfo &kernel : build.kernels) {
            const QString body = functionBody(code, kernel.name);
            if (body.isEmpty() || body.size() > maxBodyLength)
                continue;
            const auto report = [&](Finding finding, qsizetype place) {
                if (place < 0)
                    return;
                const qsizetype line =
                    code.left(code.indexOf(body, findDefinition(code, kernel.name)) + place).count(u'\n') + 1;
                findings.append(
                    located(finding.add(Assessment{Assessment::likely}), source.key(), static_cast<int>(line)));
            };
            const BarrierCheck check(body);
            report(BarrierMayDiverge{kernel.name}, check.findDivergence());
            for (const QString &array : anyBarrier ? QStringList() : localArraysOf(kernel, body))
                report(BarrierMayBeMissing{kernel.name, array}, check.findSharedRead(array));
        }
    }
    return findings;
}

} // namespace clwb
