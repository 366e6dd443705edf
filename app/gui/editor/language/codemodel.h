// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/language/languageserver.h"

namespace clwb {

/// Both count from 0, the column in UTF-16 units.
struct TextPlace {
    int line = 0;
    int column = 0;

    auto operator<=>(const TextPlace &) const = default;
};

/// A stretch of a file, with its name or with the text that is to replace it.
struct CodeSpan {
    QString path;
    TextPlace start;
    TextPlace end;
    QString text;
};

/// A change that the compiler proposes.
struct FixIt {
    QString title;
    QList<CodeSpan> edits;
};

/// What clangd knows of the texts in the editor. An answer does not come if its file has been edited meanwhile.
class CodeModel : public QObject
{
    Q_OBJECT

public:
    using Texts = QMap<QString, QString>;
    using Spans = std::function<void(const QList<CodeSpan> &)>;
    struct Cursor {
        QString path;
        TextPlace place;
    };

    /// `openTexts` gives those of the editor, by path.
    explicit CodeModel(std::function<Texts()> openTexts);

    /// The files of the current program, and Clang's flags for them.
    void setProgram(const QString &mainFile, const Texts &sources, const QStringList &flags);
    /// Has clangd read the file now, so that answers are quick and fixesFound() follows.
    void prepare(const QString &path);
    QString textOf(const QString &path) const;

    // These tell of a failure through failed().

    void definition(const Cursor &cursor, const Spans &done);
    void uses(const Cursor &cursor, const Spans &done);
    void rename(const Cursor &cursor, const QString &name, const Spans &done);
    void outline(const QString &path, const Spans &done);
    void format(const QString &path, const Spans &done);

    // These come as the user types or points, so they fail in silence.

    void hover(const Cursor &cursor, const std::function<void(const QString &)> &done);
    /// Each name with its type or signature.
    void completions(const Cursor &cursor, const std::function<void(const Texts &)> &done);
    /// Of the vector before the dot at `dot`, behind which `typed` letters stand. No answer comes for anything else.
    void vectorWidth(const Cursor &dot, int typed, const std::function<void(int)> &done);
    /// Rich text for the call that the cursor is in, and the function's name.
    void signature(const Cursor &cursor, const std::function<void(const QString &help, const QString &name)> &done);

signals:
    void fixesFound(const QString &path, const QList<clwb::FixIt> &fixes);
    void failed(const QString &message);

private:
    using Answer = std::function<void(const QJsonValue &)>;
    enum class Asked { ByUser, AcrossFiles, Quietly };
    struct Sent {
        QString text;
        QStringList flags;
        Texts headers;
        int version = 0;
    };

    void ask(Asked how, const QString &method, const Cursor &cursor, QJsonObject more, const Answer &done);
    void send(const QString &path, const QString &text);
    Texts headersFor(const QString &path) const;
    QStringList filesAround(const QString &path) const;
    void takeDiagnostics(const QJsonObject &published);

    std::function<Texts()> m_openTexts;
    QString m_mainFile;
    Texts m_sources;
    QStringList m_flags = {"-x", "cl", "-target", "spir64"};
    QMap<QString, Sent> m_sent;
    LanguageServer m_server;
};

} // namespace clwb
