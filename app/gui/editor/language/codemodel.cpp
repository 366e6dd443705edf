// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/language/codemodel.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

namespace clwb {

namespace {

QJsonObject documentOf(const QString &path)
{
    return {{"uri", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)}};
}

QJsonObject jsonOf(TextPlace place)
{
    return {{"line", place.line}, {"character", place.column}};
}

CodeSpan spanOf(const QString &path, const QJsonValue &range, const QString &text = {})
{
    const auto placeOf = [](const QJsonValue &place) {
        return TextPlace{place["line"].toInt(), place["character"].toInt()};
    };
    return {path, placeOf(range["start"]), placeOf(range["end"]), text};
}

/// clangd follows links, so this finds the name by which the editor knows the file.
QString pathOf(const QString &uri, const QStringList &known)
{
    const QString path = QDir::cleanPath(QUrl(uri).toLocalFile());
    const auto same = std::ranges::find_if(
        known, [&](const QString &each) { return each == path || QFileInfo(each).canonicalFilePath() == path; });
    return same == known.end() ? path : *same;
}

QList<CodeSpan> locationsOf(const QJsonValue &result, const QStringList &known)
{
    QList<CodeSpan> spans;
    for (const QJsonValue location : result.toArray())
        spans.append(spanOf(pathOf(location["uri"].toString(), known), location["range"]));
    return spans;
}

QList<CodeSpan> editsOf(const QString &path, const QJsonValue &edits)
{
    QList<CodeSpan> spans;
    for (const QJsonValue edit : edits.toArray())
        spans.append(spanOf(path, edit["range"], edit["newText"].toString()));
    return spans;
}

/// Another program that is open may use the same names, so files that are not `known` are left out.
QList<CodeSpan> changesOf(const QJsonValue &edit, const QStringList &known)
{
    QList<CodeSpan> spans;
    const QJsonObject changes = edit["changes"].toObject();
    for (auto file = changes.begin(); file != changes.end(); ++file) {
        if (const QString path = pathOf(file.key(), known); known.contains(path))
            spans += editsOf(path, *file);
    }
    return spans;
}

/// What closes the brackets that are open at the end of a line.
QString closersOf(const QString &line)
{
    QString closers;
    for (const QChar character : line) {
        if (character == u'(' || character == u'[')
            closers.prepend(character == u'(' ? u')' : u']');
        else if (closers.startsWith(character))
            closers.remove(0, 1);
    }
    return closers;
}

} // namespace

CodeModel::CodeModel(std::function<Texts()> openTexts) : m_openTexts(std::move(openTexts))
{
    connect(&m_server, &LanguageServer::ended, this, [this] { m_sent.clear(); });
    connect(&m_server, &LanguageServer::notified, this, [this](const QString &method, const QJsonObject &parameters) {
        if (method == "textDocument/publishDiagnostics")
            takeDiagnostics(parameters);
    });
}

void CodeModel::setProgram(const QString &mainFile, const Texts &sources, const QStringList &flags)
{
    m_mainFile = mainFile;
    m_sources = sources;
    m_flags = flags;
}

QString CodeModel::textOf(const QString &path) const
{
    return m_openTexts().value(path, m_sources.value(path));
}

QStringList CodeModel::filesAround(const QString &path) const
{
    return m_sources.contains(path) ? m_sources.keys() : QStringList(path);
}

CodeModel::Texts CodeModel::headersFor(const QString &path) const
{
    Texts headers;
    for (const QString &file : filesAround(path)) {
        if (file != path && file != m_mainFile)
            headers[file] = textOf(file);
    }
    return headers;
}

void CodeModel::send(const QString &path, const QString &text)
{
    const Sent before = m_sent.value(path);
    // clangd knows the built-in functions only from Clang's long header.
    const Sent now{text, m_flags + QStringList{"-cl-no-stdinc", "-include", "opencl-c.h"}, headersFor(path),
                   before.version + 1};
    const bool sameSetting = before.flags == now.flags && before.headers == now.headers;
    if (sameSetting && before.text == text)
        return;
    m_sent[path] = now;
    QJsonObject document = documentOf(path);
    document["version"] = now.version;
    if (sameSetting)
        return m_server.notify("textDocument/didChange", {{"textDocument", document},
                                                          {"contentChanges", QJsonArray{QJsonObject{{"text", text}}}}});

    // An open file would be answered from its old headers until clangd has caught up.
    if (before.version > 0)
        m_server.notify("textDocument/didClose", {{"textDocument", document}});
    const QJsonObject command{
        {"workingDirectory", QFileInfo(path).path()},
        {"compilationCommand", QJsonArray::fromStringList(QStringList("clang") << now.flags << path)}};
    m_server.notify("workspace/didChangeConfiguration",
                    {{"settings", QJsonObject{{"compilationDatabaseChanges", QJsonObject{{path, command}}}}}});
    document["languageId"] = "c";
    document["text"] = text;
    m_server.notify("textDocument/didOpen", {{"textDocument", document}});
}

void CodeModel::prepare(const QString &path)
{
    // clangd takes any other header from the disk.
    const Texts open = m_openTexts();
    const Texts headers = headersFor(path);
    for (auto header = headers.begin(); header != headers.end(); ++header) {
        if (m_sent.contains(header.key()) ? m_sent[header.key()].text != *header : open.contains(header.key()))
            send(header.key(), *header);
    }
    send(path, textOf(path));
}

void CodeModel::ask(Asked how, const QString &method, const Cursor &cursor, QJsonObject more, const Answer &done)
{
    prepare(cursor.path);
    more["textDocument"] = documentOf(cursor.path);
    more["position"] = jsonOf(cursor.place);
    const auto reply = [=, this, path = cursor.path, text = textOf(cursor.path)](const QJsonValue &result,
                                                                                 const QString &error) {
        if (!error.isEmpty() && how != Asked::Quietly)
            emit failed(error);
        else if (error.isEmpty() && textOf(path) == text)
            done(result);
    };
    QStringList others = how == Asked::AcrossFiles ? filesAround(cursor.path) : QStringList();
    others.removeAll(cursor.path);
    if (others.isEmpty())
        return m_server.request(method, more, reply);

    // clangd finds uses only in the files that it has read. Any answer about a file shows that it has.
    const auto unread = std::make_shared<qsizetype>(others.size());
    for (const QString &file : std::as_const(others)) {
        send(file, textOf(file));
        m_server.request("textDocument/documentLink", {{"textDocument", documentOf(file)}},
                         [=, this](const QJsonValue &, const QString &) {
                             if (--*unread == 0)
                                 m_server.request(method, more, reply);
                         });
    }
}

void CodeModel::definition(const Cursor &cursor, const Spans &done)
{
    ask(Asked::ByUser, "textDocument/definition", cursor, {},
        [done, known = filesAround(cursor.path)](const QJsonValue &result) { done(locationsOf(result, known)); });
}

void CodeModel::uses(const Cursor &cursor, const Spans &done)
{
    ask(Asked::AcrossFiles, "textDocument/references", cursor, {{"context", QJsonObject{{"includeDeclaration", true}}}},
        [done, known = filesAround(cursor.path)](const QJsonValue &result) {
            QList<CodeSpan> spans = locationsOf(result, known);
            spans.removeIf([&](const CodeSpan &span) { return !known.contains(span.path); });
            done(spans);
        });
}

void CodeModel::rename(const Cursor &cursor, const QString &name, const Spans &done)
{
    ask(Asked::AcrossFiles, "textDocument/rename", cursor, {{"newName", name}},
        [done, known = filesAround(cursor.path)](const QJsonValue &result) { done(changesOf(result, known)); });
}

void CodeModel::outline(const QString &path, const Spans &done)
{
    ask(Asked::ByUser, "textDocument/documentSymbol", {path}, {}, [path, done](const QJsonValue &result) {
        QList<CodeSpan> symbols;
        for (const QJsonValue symbol : result.toArray())
            symbols.append(spanOf(path, symbol["selectionRange"], symbol["name"].toString()));
        done(symbols);
    });
}

void CodeModel::format(const QString &path, const Spans &done)
{
    ask(Asked::ByUser, "textDocument/formatting", {path}, {},
        [path, done](const QJsonValue &result) { done(editsOf(path, result)); });
}

void CodeModel::hover(const Cursor &cursor, const std::function<void(const QString &)> &done)
{
    ask(Asked::Quietly, "textDocument/hover", cursor, {},
        [done](const QJsonValue &result) { done(result["contents"]["value"].toString().replace("\n\n", "\n")); });
}

void CodeModel::completions(const Cursor &cursor, const std::function<void(const Texts &)> &done)
{
    ask(Asked::Quietly, "textDocument/completion", cursor, {}, [done](const QJsonValue &result) {
        constexpr int keyword = 14;
        constexpr int snippet = 15;
        Texts names;
        for (const QJsonValue item : result["items"].toArray()) {
            const QString name = item["filterText"].toString();
            const QString parameters = item["label"].toString().trimmed().mid(name.size());
            // An item with further edits would first turn a dot into an arrow, or the other way round.
            if (item["kind"] != keyword && item["kind"] != snippet && !name.startsWith("__") &&
                item["textEdit"]["newText"] == name)
                names[name] = item["detail"].toString().remove("__private").simplified() + parameters;
        }
        done(names);
    });
}

void CodeModel::vectorWidth(const Cursor &dot, int typed, const std::function<void(int)> &done)
{
    // Half a swizzle does not parse, so clangd gets a whole one for a moment.
    const QString text = textOf(dot.path);
    QStringList lines = text.split(u'\n');
    QString &line = lines[dot.place.line];
    const bool endsThere = line.mid(dot.place.column + 1 + typed).trimmed().isEmpty();
    line.replace(dot.place.column + 1, typed, "x" + (endsThere ? closersOf(line) + u';' : QString()));
    send(dot.path, lines.join(u'\n'));
    const QJsonObject range{{"start", jsonOf(dot.place)}, {"end", jsonOf({dot.place.line, dot.place.column + 2})}};
    m_server.request("textDocument/ast", {{"textDocument", documentOf(dot.path)}, {"range", range}},
                     [=, this, path = dot.path](const QJsonValue &node, const QString &) {
                         static const QRegularExpression width(
                             R"(ext_vector_type\((\d+)\)|'[^']*\b[a-z]+(2|3|4|8|16)')");
                         const auto match = width.match(node["children"][0]["arcana"].toString());
                         if (textOf(path) == text && node["kind"] == "ExtVectorElement")
                             done(match.captured(match.lastCapturedIndex()).toInt());
                     });
}

void CodeModel::signature(const Cursor &cursor, const std::function<void(const QString &, const QString &)> &done)
{
    ask(Asked::Quietly, "textDocument/signatureHelp", cursor, {}, [done](const QJsonValue &result) {
        const QJsonValue call = result["signatures"][result["activeSignature"].toInt()];
        const QString label = call["label"].toString();
        const QJsonValue active = call["parameters"][result["activeParameter"].toInt()]["label"];
        const int start = active[0].toInt();
        const int end = active[1].toInt();
        if (!label.isEmpty())
            done(QString("<p style='white-space:pre'>%1<b>%2</b>%3</p>")
                     .arg(label.left(start).toHtmlEscaped(), label.mid(start, end - start).toHtmlEscaped(),
                          label.mid(end).toHtmlEscaped())
                     .remove("__private ")
                     .remove("__private"),
                 label.section(u'(', 0, 0));
    });
}

void CodeModel::takeDiagnostics(const QJsonObject &published)
{
    const QString path = pathOf(published["uri"].toString(), m_sent.keys());
    if (published["version"] != m_sent.value(path).version || m_sent.value(path).text != textOf(path))
        return;
    QList<FixIt> fixes;
    for (const QJsonValue diagnostic : published["diagnostics"].toArray()) {
        const QJsonValue action = diagnostic["codeActions"][0];
        if (const QList<CodeSpan> edits = changesOf(action["edit"], {path}); !edits.isEmpty())
            fixes.append({action["title"].toString(), edits});
    }
    emit fixesFound(path, fixes);
}

} // namespace clwb
