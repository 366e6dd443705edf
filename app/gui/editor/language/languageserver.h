// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>
#include <QProcess>

#include <functional>

namespace clwb {

/// clangd as a child process, and the messages of the Language Server Protocol. It starts with the first message.
class LanguageServer : public QObject
{
    Q_OBJECT

public:
    /// `error` is empty if there is a result.
    using Reply = std::function<void(const QJsonValue &result, const QString &error)>;

    LanguageServer();
    ~LanguageServer() override;

    /// The reply comes exactly once, even if the server is missing, dies or hangs.
    void request(const QString &method, const QJsonObject &parameters, const Reply &reply);
    void notify(const QString &method, const QJsonObject &parameters);

signals:
    void notified(const QString &method, const QJsonObject &parameters);
    /// The next message starts another, which knows no files.
    void ended();

private:
    void start();
    void send(QJsonObject message);
    void readMessages();
    void failAll(const QString &error);

    QProcess m_process;
    QByteArray m_input;
    QMap<int, Reply> m_waiting;
    int m_lastId = 0;
    bool m_started = false;
};

} // namespace clwb
