// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/language/codeassistant.h"
#include "benchmarks/measuring.h"

#include <QPlainTextEdit>
#include <QTest>

namespace clwb {

void measureCodeHelp(MainWindow &window, const QString &path)
{
    constexpr int functions = 200;
    QString source =
        "typedef struct { float4 place; float mass; } Body;\nfloat step0(Body body, float gain) { return gain; }\n";
    for (int number = 1; number <= functions; ++number) {
        source +=
            QString("float step%1(Body body, float gain)\n{\n    float sum = 0;\n    for (int i = 0; i < 4; ++i) {\n"
                    "        sum += sqrt(body.mass + i) * body.place.x;\n        sum = mad(sum, gain, 1.0f);\n    }\n"
                    "    return sum + step%2(body, gain);\n}\n\n")
                .arg(number)
                .arg(number - 1);
    }
    writeFile(path, (source + "__kernel void k(__global float *out) { out[0] = 1; }\n").toUtf8());
    timeUntil(window.workbench(), &Workbench::built, [&] { window.open(path); });

    CodeModel &model = window.editor().assistant().model();
    const int last = 2 + 10 * (functions - 1);
    const auto at = [&](int line, int column) { return CodeModel::Cursor{path, {last + line, column}}; };
    QEventLoop loop;
    const auto done = [&loop](const auto &...) { loop.quit(); };
    const QList<std::pair<const char *, std::function<void()>>> commands = {
        {"go to definition", [&] { model.definition(at(7, 19), done); }},
        {"find uses", [&] { model.uses(at(4, 26), done); }},
        {"hover", [&] { model.hover(at(4, 9), done); }},
        {"completion of a local", [&] { model.completions(at(5, 10), done); }},
        {"completion of a member", [&] { model.completions(at(4, 25), done); }},
        {"completion of a swizzle", [&] { model.vectorWidth(at(4, 47), 1, done); }},
        {"signature help", [&] { model.signature(at(7, 31), done); }},
        {"rename", [&] { model.rename(at(4, 26), "weight", done); }},
        {"outline", [&] { model.outline(path, done); }},
        {"formatting", [&] { model.format(path, done); }}};
    commands[0].second();
    loop.exec();
    for (const auto &[name, ask] : commands) {
        Samples times;
        for (int round = 0; round < 7; ++round) {
            // Each comes straight after an edit, which clangd must read first.
            QPlainTextEdit *editor = window.editor().currentEditor();
            editor->moveCursor(QTextCursor::End);
            editor->insertPlainText("\n");
            QElapsedTimer clock;
            clock.start();
            ask();
            loop.exec();
            times.values.append(clock.nsecsElapsed());
            timeUntil(window.workbench(), &Workbench::built, [] {});
        }
        report((QByteArray("2,000 lines, after an edit: ") + name).constData(), times, 1e6, "ms");
    }
}

} // namespace clwb
