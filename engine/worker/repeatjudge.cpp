// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/repeatjudge.h"

#include "engine/model/comparison.h"
#include "engine/model/errorpattern.h"
#include "engine/model/workerfindings.h"

namespace clwb {

RepeatJudge::RepeatJudge(const RunPlan &plan, const Buffers &buffers, QMap<QString, QByteArray> expected)
    : m_plan(plan), m_buffers(buffers), m_expected(std::move(expected))
{
    if (plan.reference) {
        m_tolerance = plan.reference->tolerance;
    } else if (plan.repeatability) {
        // Two right results may lie on either side of the expected one.
        m_tolerance = plan.repeatability->tolerance;
        m_tolerance.relative *= 2;
        if (m_tolerance.absolute)
            *m_tolerance.absolute *= 2;
    }
}

const Storage &RepeatJudge::bufferNamed(const QString &name) const
{
    return *m_buffers.at(m_plan.pipeline.names.value(name, -1));
}

void RepeatJudge::look()
{
    if (++m_runs == 1 && !m_plan.reference && m_plan.repeatability) {
        for (const QString &name : m_plan.repeatability->buffers)
            m_expected[name] = bufferNamed(name).snapshot().contents;
        return;
    }
    QList<Finding> mismatches;
    for (auto expected = m_expected.cbegin(); expected != m_expected.cend(); ++expected) {
        const Storage &buffer = bufferNamed(expected.key());
        if (haveSameBytes(buffer.contents(), *expected))
            continue;
        const std::pair key(expected.key(), buffer.digest());
        if (m_passed.contains(key))
            continue;
        QBitArray mask;
        const auto mismatch =
            compareContents(key.first, buffer.plan().shape.type, buffer.contents(), *expected, m_tolerance, &mask);
        if (!mismatch) {
            m_passed.insert(key);
            continue;
        }
        mismatches.append(*mismatch);
        if (m_wrongRuns == 0)
            m_differences[key.first] = {*expected, mask};
    }
    if (mismatches.isEmpty() || ++m_wrongRuns > 1)
        return;
    m_mismatches = mismatches;
    for (const auto &buffer : m_buffers)
        m_wrongResults.append(buffer->plan().written ? buffer->copyOfContents() : QByteArray());
}

void RepeatJudge::conclude(RunRecord &record)
{
    if (m_wrongRuns == 0) {
        record.verdict = m_plan.reference && !m_expected.isEmpty() ? Verdict::Correct : Verdict::Unchecked;
        return;
    }
    record.verdict = Verdict::Wrong;
    for (qsizetype index = 0; index < m_wrongResults.size(); ++index)
        m_buffers[index]->setResult(m_wrongResults[index]);
    for (Finding mismatch : std::as_const(m_mismatches)) {
        const auto wrong = mismatch.as<Mismatched>();
        if (!m_plan.reference)
            mismatch.reword(wrong.asVaries());
        else if (m_plan.reference->unwritten.contains(wrong.buffer))
            mismatch.reword(wrong.asUnwritten());
        if (const auto pattern =
                findErrorPattern(m_differences[wrong.buffer].mask, m_plan, m_plan.pipeline.names[wrong.buffer]))
            mismatch.addSentence(*pattern);
        record.outcome.findings.append(mismatch);
    }
    if (m_plan.reference && m_wrongRuns < m_runs)
        record.outcome.findings.append(WrongSometimes{m_wrongRuns, m_runs});
}

} // namespace clwb
