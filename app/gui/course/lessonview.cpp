// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/lessonview.h"

#include "app/gui/core/widgets.h"
#include "engine/session/session.h"
#include "engine/tools/course/formulas.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QScrollBar>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextTable>

namespace clwb {
namespace {

constexpr int pageMargin = 10;

/// Qt's Markdown has no style sheet. It sets code in a size of its own, and never wraps it.
void dress(QTextDocument &document, const QPalette &palette)
{
    QTextCharFormat code;
    code.setFontFamilies({fixedFont().family()});
    code.setFontPointSize(document.defaultFont().pointSizeF() * 0.95);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool isCode = format.hasProperty(QTextFormat::BlockCodeFence);
        if (isCode) {
            format.setBackground(palette.alternateBase());
            format.setNonBreakableLines(false);
        } else if (format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : 1.4 * pageMargin);
            format.setBottomMargin(pageMargin / 2.0);
        }
        QTextCursor(block).setBlockFormat(format);
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            if (!isCode && !range.format.fontFixedPitch() && range.format.fontFamilies() != code.fontFamilies())
                continue;
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(code);
        }
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setBorderCollapse(true);
            format.setCellSpacing(0);
            format.setCellPadding(3);
            format.setBottomMargin(pageMargin);
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
                QTextTableCellFormat ruled = cell.format().toTableCellFormat();
                ruled.setBottomBorder(1);
                ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                ruled.setBottomBorderBrush(palette.mid());
                ruled.setRightPadding(pageMargin);
                cell.setFormat(ruled);
            }
        }
    }
    cursor.endEditBlock();
}

/// Takes the marks of withFormulas() out again, and sets the text between them as they say.
void setFormulas(QTextDocument &document)
{
    using namespace course::formula;
    static const QRegularExpression mark(QString("[%1%2%3%4]").arg(level).arg(raised).arg(lowered).arg(end));
    QTextCursor part(&document);
    part.beginEditBlock();
    QChar style = end;
    for (QTextCursor found = document.find(mark); !found.isNull(); found = document.find(mark, found)) {
        QTextCharFormat format;
        format.setFontFamilies({"DejaVu Serif", "Cambria", "serif"});
        format.setVerticalAlignment(style == raised    ? QTextCharFormat::AlignSuperScript
                                    : style == lowered ? QTextCharFormat::AlignSubScript
                                                       : QTextCharFormat::AlignNormal);
        part.setPosition(found.selectionStart(), QTextCursor::KeepAnchor);
        if (style != end)
            part.mergeCharFormat(format);
        style = found.selectedText()[0];
        found.removeSelectedText();
        part.setPosition(found.position());
    }
    part.endEditBlock();
}

} // namespace

LessonView::LessonView(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
    // A bar that came and went would change the pictures' width, and with it the need for the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void LessonView::setContents(const QString &markdown, const course::Lesson *lesson)
{
    if (!lesson || !m_lesson || lesson->folder != m_lesson->folder)
        verticalScrollBar()->setValue(0);
    m_lesson = lesson ? std::optional(*lesson) : std::nullopt;
    // Qt leaves out a picture that has no description.
    m_markdown = (lesson ? course::withFormulas(markdown, true) : QString(markdown)).replace("![](", "![picture](");
    layOut();
}

void LessonView::layOut()
{
    const int place = verticalScrollBar()->value();
    m_pictureWidth = pictureWidth();
    document()->clear(); // and with it the pictures
    document()->setDefaultFont(font());
    document()->setMarkdown(m_markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    document()->setDocumentMargin(pageMargin);
    dress(*document(), palette());
    setFormulas(*document());
    moveCursor(QTextCursor::Start); // When it is first shown, the view scrolls to the cursor.
    document()->documentLayout()->blockBoundingRect(document()->lastBlock()); // Lays it all out now.
    verticalScrollBar()->setValue(place);
}

void LessonView::scrollToHeading(const QString &text)
{
    for (QTextBlock block = document()->lastBlock(); block.isValid(); block = block.previous()) {
        if (block.blockFormat().headingLevel() > 0 && block.text() == text)
            return verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) -
                                                 pageMargin / 2);
    }
}

int LessonView::pictureWidth() const
{
    return std::clamp(viewport()->width() - 2 * pageMargin - 4, 100, (m_lesson ? 36 : 80) * fontMetrics().height());
}

QVariant LessonView::loadResource(int, const QUrl &name)
{
    QImage picture(1, 1, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    if (!m_lesson && m_pictureFolder.isEmpty())
        return picture;
    if (!m_lesson || !name.fileName().endsWith(".svg", Qt::CaseInsensitive)) {
        const QImage read(m_lesson ? course::localised(m_lesson->file(name.fileName()))
                                   : m_pictureFolder + u'/' + name.path());
        return read.isNull()                   ? picture
               : read.width() > m_pictureWidth ? read.scaledToWidth(m_pictureWidth, Qt::SmoothTransformation)
                                               : read;
    }
    QString svg;
    attempt([&] { svg = m_lesson->picture(name.fileName()); });
    QSvgRenderer renderer(svg.replace("currentColor", palette().text().color().name()).toUtf8());
    if (!renderer.isValid() || renderer.viewBoxF().isEmpty())
        return picture;
    const QSizeF size = renderer.viewBoxF().size().scaled(m_pictureWidth, 2.0 * m_pictureWidth, Qt::KeepAspectRatio);
    picture = QImage((size * devicePixelRatioF()).toSize(), picture.format());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    renderer.render(&painter);
    painter.end();
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

void LessonView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    if ((m_lesson || !m_pictureFolder.isEmpty()) && pictureWidth() != m_pictureWidth)
        layOut();
}

void LessonView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        layOut();
}

} // namespace clwb
