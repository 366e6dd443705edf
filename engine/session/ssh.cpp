// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/session/ssh.h"
#include "engine/session/workerfailures.h"

#include <QRegularExpression>

namespace clwb {
namespace {

QStringList sshCommand()
{
    QStringList command = QProcess::splitCommand(qEnvironmentVariable("CLWB_SSH"));
    if (command.isEmpty())
        command.append("ssh");
    // Workers come and go, several at a time, so none may ask for a password or take the user's forwarded ports.
    for (const char *option : {"BatchMode=yes", "ClearAllForwardings=yes", "RemoteCommand=none", "ConnectTimeout=10",
                               "ServerAliveInterval=5", "ServerAliveCountMax=3"})
        command << "-o" << QString::fromLatin1(option);
    return command << "-T";
}

} // namespace

WorkerSpec overSsh(const RemoteHost &remote, const WorkerSpec &local)
{
    remote.validate();
    if (local.command != WorkerSpec::local().command)
        throw Failure(Status::NoDevice, RemoteWrapped{remote.host});

    // ssh ends with 255 both for a lost link and for a program that a signal killed. A shell that outlives the worker
    // tells them apart. A login without a terminal often lacks ~/.local/bin.
    QStringList words = {"sh", "-c", R"(PATH="$PATH:$HOME/.local/bin"; env "$@"; exit $?)", "sh"};
    const QProcessEnvironment inherited = QProcessEnvironment::systemEnvironment();
    for (const QString &name : local.environment.keys()) {
        if (const QString value = local.environment.value(name); value != inherited.value(name))
            words.append(name + u'=' + value);
    }
    // The command begins in the home folder.
    const QString worker = remote.worker.startsWith("~/") ? u'.' + remote.worker.mid(1) : remote.worker;
    words.append(worker.isEmpty() ? QString("clwb-worker") : worker);
    return {sshCommand() << "--" << remote.host << shellWords(words), local.environment, remote.host};
}

QString shellWords(const QStringList &words)
{
    static const QRegularExpression plain(R"(\A[\w@%+:,./-][\w@%+:,./=-]*\z)");
    QStringList quoted;
    for (const QString &word : words)
        quoted.append(word.contains(plain) ? word : u'\'' + QString(word).replace(u'\'', R"('\'')") + u'\'');
    return quoted.join(u' ');
}

Finding explainNoConnection(const QString &host, int exitCode, const QString &said)
{
    if (exitCode != sshFailed)
        return RemoteNoWorker{host, said.simplified()};
    const RemoteUnreachable unreachable{host, said.simplified()};
    return said.contains("Host key verification failed") ? unreachable.asHostKey()
           : said.contains("Permission denied")          ? unreachable.asLogin()
                                                         : unreachable;
}

} // namespace clwb
