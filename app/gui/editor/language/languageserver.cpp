// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/language/languageserver.h"

#include "engine/base/childprocess.h"
#include "engine/source/clang.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTimer>

namespace clwb {

LanguageServer::LanguageServer()
{
    m_process.setStandardErrorFile(QProcess::nullDevice());
    tieToParent(m_process);
    connect(&m_process, &QProcess::readyRead, this, &LanguageServer::readMessages);
    connect(&m_process, &QProcess::finished, this, [this] { failAll(tr("clangd has stopped. Try again.")); });
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                failAll(tr("This needs clangd. Install the package clangd, or LLVM."));
        },
        Qt::QueuedConnection);
}

LanguageServer::~LanguageServer()
{
    m_process.disconnect();
    m_process.kill();
    m_process.waitForFinished();
}

void LanguageServer::start()
{
    // It takes no settings from the folder of a file, which may be a stranger's, and leaves nothing there.
    m_process.start(Clang::findServer(),
                    {"--enable-config=false", "--compile_args_from=lsp", "--background-index=false",
                     "--pch-storage=memory", "--clang-tidy=false", "--header-insertion=never", "--use-dirty-headers",
                     "--completion-style=bundled", "--completion-parse=always", "--fallback-style=WebKit",
                     "--log=error"});
    const QJsonObject textDocument = QJsonDocument::fromJson(R"({
        "publishDiagnostics": {"codeActionsInline": true},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
        "signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": true}}}
    })")
                                         .object();
    request("initialize", {{"capabilities", QJsonObject{{"textDocument", textDocument}}}}, [](auto &&...) {});
}

void LanguageServer::request(const QString &method, const QJsonObject &parameters, const Reply &reply)
{
    constexpr int deadlineMs = 30'000;
    const int id = ++m_lastId;
    m_waiting[id] = reply;
    send({{"id", id}, {"method", method}, {"params", parameters}});
    QTimer::singleShot(deadlineMs, this, [this, id] {
        if (m_waiting.contains(id))
            m_process.kill();
    });
}

void LanguageServer::notify(const QString &method, const QJsonObject &parameters)
{
    send({{"method", method}, {"params", parameters}});
}

void LanguageServer::send(QJsonObject message)
{
    if (!std::exchange(m_started, true))
        start();
    message["jsonrpc"] = "2.0";
    const QByteArray body = QJsonDocument(message).toJson(QJsonDocument::Compact);
    if (m_process.state() != QProcess::NotRunning)
        m_process.write("Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
}

void LanguageServer::readMessages()
{
    const QByteArray gap = "\r\n\r\n";
    m_input += m_process.readAll();
    for (qsizetype end = m_input.indexOf(gap); end >= 0; end = m_input.indexOf(gap)) {
        const qsizetype start = end + gap.size();
        const qsizetype length = m_input.left(end).split(':').last().toInt();
        if (m_input.size() < start + length)
            return;
        const QJsonObject message = QJsonDocument::fromJson(m_input.mid(start, length)).object();
        m_input.remove(0, start + length);
        if (message.contains("method"))
            emit notified(message["method"].toString(), message["params"].toObject());
        else if (const Reply reply = m_waiting.take(message["id"].toInt()))
            reply(message["result"], message["error"]["message"].toString());
    }
}

void LanguageServer::failAll(const QString &error)
{
    m_started = false;
    m_input.clear();
    emit ended();
    for (const Reply &reply : std::exchange(m_waiting, {}))
        reply({}, error);
}

} // namespace clwb
