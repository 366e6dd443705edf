// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/explainview.h"

#include "app/gui/core/widgets.h"
#include "app/gui/core/workbench.h"
#include "app/gui/doctor/articleview.h"
#include "engine/tools/doctor/explanation.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QTimer>

namespace clwb {

ExplainView::ExplainView(Workbench &workbench)
{
    auto *question = new QPlainTextEdit;
    question->setAccessibleName(tr("Error to explain"));
    question->setPlaceholderText(tr("Type a code or a name, such as -54 or CL_OUT_OF_RESOURCES, or paste a program's "
                                    "error output or a build log."));
    question->setFont(fixedFont());
    question->setTabChangesFocus(true);
    question->setLineWrapMode(QPlainTextEdit::NoWrap);
    question->setMaximumHeight(6 * fontMetrics().height());
    auto *answer = new ArticleView(tr("Explanation"));
    answer->setPlaceholderText(tr("What it means, which calls return it and its usual causes will show here."));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(question);
    layout->addWidget(answer, 1);
    setFocusProxy(question);

    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    connect(question, &QPlainTextEdit::textChanged, pause, [pause] { pause->start(100); });
    connect(pause, &QTimer::timeout, this, [&workbench, question, answer] {
        const QString text = question->toPlainText().trimmed();
        const auto explain = [text](const Control &) {
            const Explanation explanation = Explanation::of(text);
            return explanation.isEmpty() ? Article().text(text.isEmpty() ? text : explanation.whyEmpty())
                                         : articleOf(explanation);
        };
        workbench.start({answer, Queue::Background}, explain, [=](const Result<Article> &article) {
            if (question->toPlainText().trimmed() == text)
                answer->setArticle(article.ok() ? article.value : Article().text(outcomeText(article.outcome)));
        });
    });
}

} // namespace clwb
