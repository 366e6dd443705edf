// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/feedbackview.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/base/quantities.h"
#include "engine/base/tr.h"
#include "engine/model/comparison.h"
#include "engine/tools/course/formulas.h"

namespace clwb {
namespace {

/// The little Markdown that a lesson's remarks use. Qt's own would bring its fonts and colours along.
QString remarkHtml(const QString &markdown)
{
    static const QRegularExpression marks(R"(`([^`]+)`|\*\*([^*`]+)\*\*|\*([^*`]+)\*|\[([^\]`]+)\]\(([^)\s]+)\))");
    const QString text = course::withFormulas(markdown, false).toHtmlEscaped();
    QString html;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : marks.globalMatch(text)) {
        const QStringList forms = {"<code>%1</code>", "<b>%1</b>", "<i>%1</i>"};
        const int kind = match.lastCapturedIndex();
        html += text.mid(copied, match.capturedStart() - copied);
        html += kind <= forms.size() ? forms[kind - 1].arg(match.captured(kind))
                                     : QString("<a href=\"%1\">%2</a>").arg(match.captured(5), match.captured(4));
        copied = match.capturedEnd();
    }
    html += text.mid(copied);
    return "<p>" + html.replace("\n\n", "</p><p>") + "</p>";
}

QString findingHtml(const Finding &finding)
{
    const FindingText text = describe(finding);
    if (finding.is<course::LessonMistake>())
        return remarkHtml("**" + Tr::tr("Likely cause:") + "** " + text.message);
    const QString place =
        finding.line > 0
            ? QString("<a href=\"line:%1\">%2</a> ").arg(finding.line).arg(Tr::tr("Line %1:").arg(finding.line))
            : QString();
    return "<p>" + place + (text.message + u' ' + text.fix).left(2000).toHtmlEscaped() + "</p>";
}

QString mismatchHtml(const course::Mismatch &mismatch)
{
    QString html =
        QString("<table cellpadding=2><tr><th></th><th align=left>%1&nbsp;&nbsp;</th><th align=left>%2</th></tr>")
            .arg(Tr::tr("Yours"), Tr::tr("Expected"));
    for (const course::Mismatch::Row &row : mismatch.rows) {
        html += QString("<tr><td>%1&nbsp;&nbsp;</td><td class=%2>%3&nbsp;&nbsp;</td><td>%4</td></tr>")
                    .arg(row.element.toHtmlEscaped(), row.wrong ? QString("bad") : QString("fine"),
                         row.actual + (row.wrong ? QString(" ✗") : QString()), row.expected);
    }
    return html + "</table>";
}

/// Both are parts of the time axis.
QString barHtml(double from, double length)
{
    constexpr int pixels = 160;
    return QString("<table cellspacing=0 cellpadding=0 style=\"margin-left: %1px\"><tr><td width=%2 bgcolor=gray></td>"
                   "</tr></table>")
        .arg(qRound(from * pixels))
        .arg(std::max(qRound(length * pixels), 2));
}

QString verdictHtml(const QString &verdict, bool good, const QString &rest = {})
{
    return QString("<p><b class=%1>%2</b> %3</p>")
        .arg(good ? QString("good") : QString("bad"), verdict.toHtmlEscaped(), rest);
}

} // namespace

FeedbackView::FeedbackView()
{
    setAccessibleName(tr("Result of the check"));
    setOpenLinks(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(8);
}

void FeedbackView::present(const QString &html)
{
    m_html = html;
    document()->setDefaultStyleSheet(
        QString(".good { color: %1 } .bad { color: %2 } p { margin: 5px 0 } code { font-family: '%3' }")
            .arg(verdictColor(palette(), true).name(), verdictColor(palette(), false).name(), fixedFont().family()));
    setHtml(html);
}

void FeedbackView::showWaiting()
{
    present(remarkHtml(tr("Checking your answer on new random inputs…")));
}

void FeedbackView::showEditedSincePass()
{
    present(remarkHtml(tr("You have changed the answer since it passed. Check it again (F6), or [restore the one that "
                          "passed](restore:).")));
}

void FeedbackView::showOutcome(const Outcome &outcome)
{
    QString html = verdictHtml(describe(outcome.status), false);
    for (const Finding &finding : outcome.findings)
        html += findingHtml(finding);
    present(html);
}

void FeedbackView::showProgram(const Recording &recording)
{
    const RunRecord &record = recording.record;
    QString html = verdictHtml(
        record.outcome.ok() ? tr("Your program gives the right values.") : tr("Your program is not right yet."),
        record.outcome.ok(),
        record.commands.size() == 0 ? QString()
                                    : "<a href=\"show:timeline\">" + tr("Show the timeline").toHtmlEscaped() + "</a>");
    for (const Finding &finding : record.outcome.findings)
        html += findingHtml(finding);
    html += "<pre style=\"white-space: pre-wrap\">" + record.output.trimmed().toHtmlEscaped() +
            "</pre><table cellpadding=1>";
    constexpr qsizetype mostCalls = 200;
    const QList<QStringList> calls = recording.firstCalls.mid(0, mostCalls);
    const auto startOf = [](const QStringList &call) { return call.value(2).toDouble(); };
    const auto lengthOf = [](const QStringList &call) { return call.value(3).toDouble(); };
    const double first = startOf(calls.value(0));
    const double whole = calls.isEmpty() ? 1 : std::max(startOf(calls.last()) + lengthOf(calls.last()) - first, 1.0);
    if (!calls.isEmpty())
        html += QString("<tr><td></td><td></td><td align=right>%1</td></tr>").arg(tr("0 to %1").arg(formatTime(whole)));
    for (const QStringList &call : calls) {
        const QString result = call.value(5);
        html += QString("<tr><td><code>%1</code>&nbsp;&nbsp;</td><td align=right>%2&nbsp;&nbsp;</td><td>%3</td></tr>")
                    .arg(call.value(4), formatTime(lengthOf(call)),
                         result == "CL_SUCCESS" ? barHtml((startOf(call) - first) / whole, lengthOf(call) / whole)
                                                : "<span class=bad>" + result + "</span>");
    }
    present(html + "</table>");
}

void FeedbackView::showResult(const course::Lesson &lesson, const course::LessonResult &result, const QString &next)
{
    const QString cases = tr("Cases passed: %1 of %2").arg(result.casesPassed).arg(result.cases);
    const Status status = result.outcome.status;
    const QString onward =
        next.isEmpty() ? QString() : "<a href=\"next:\">" + tr("Next: %1").arg(next).toHtmlEscaped() + "</a>";
    QString html = result.passed()               ? verdictHtml(tr("Passed."), true, onward)
                   : status == Status::Cancelled ? verdictHtml(tr("Stopped."), false)
                   : status == Status::CheckIncomplete
                       ? verdictHtml(tr("Not passed: the results are right, but a check had to be skipped."), false)
                   : status == Status::BuildFailed ? verdictHtml(tr("It does not build yet."), false)
                                                   : verdictHtml(tr("Not passed yet."), false, cases);
    if (result.passed())
        html += remarkHtml(lesson.prose.parts.value("done")) + remarkHtml(cases);

    if (const std::optional<course::FailingCase> &failure = result.smallestFailure) {
        const QString key = failure->givesWrongResults ? tr("(%1). Run (F5) now repeats it too.")
                                                       : tr("(%1). Find Faults (F7) now repeats it too.");
        html += QString("<p><a href=\"debug:\">%1</a> %2</p>")
                    .arg(tr("Debug the smallest failing case").toHtmlEscaped(),
                         key.arg(course::caseText(failure->at)).toHtmlEscaped());
        if (describe(failure->finding).message != describe(result.outcome.findings.value(0)).message)
            html += findingHtml(failure->finding) + remarkHtml("**" + tr("In another case:") + "**");
    }

    // The likely cause comes first: it is the part that a beginner can act on.
    QList<Finding> findings = result.outcome.findings;
    std::ranges::stable_partition(findings, &Finding::is<course::LessonMistake>);
    // Before even that comes why right results do not pass.
    std::ranges::stable_partition(findings, &Finding::is<course::LessonLucky>);
    for (const Finding &finding : std::as_const(findings))
        html += findingHtml(finding) +
                (finding.is<Mismatched>() && result.mismatch ? mismatchHtml(*result.mismatch) : QString());
    if (lesson.isHostCode && status != Status::BuildFailed && status != Status::RunFailed &&
        !result.output.trimmed().isEmpty())
        html += "<pre style=\"white-space: pre-wrap\">" + result.output.trimmed().toHtmlEscaped() + "</pre>";
    present(html);
}

void FeedbackView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        present(m_html);
}

} // namespace clwb
