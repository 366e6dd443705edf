// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tests/support/files.h"

#include <QProcess>

#include <csignal>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace clwb::test {

/// A port on loopback that is ours, and on which nothing listens.
class ReservedPort
{
public:
    ReservedPort()
    {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto *generic = reinterpret_cast<sockaddr *>(&address);
        if (bind(m_socket, generic, size) != 0 || getsockname(m_socket, generic, &size) != 0)
            qFatal("There is no free port on loopback");
        number = QString::number(ntohs(address.sin_port));
    }
    ~ReservedPort() { close(m_socket); }
    Q_DISABLE_COPY_MOVE(ReservedPort)

    QString number;

private:
    int m_socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
};

/// A real sshd on loopback, with keys and configuration of its own. While it lives, every host name leads to it, but:
/// "down" refuses connections, "stranger" has an unknown host key, and "locked" does not accept the user's key.
class SshServer
{
public:
    static constexpr char program[] = "/usr/sbin/sshd";

    SshServer()
    {
        for (const char *key : {"host", "user", "other"})
            QProcess::execute("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", path(QLatin1StringView(key))});
        const QString port = ReservedPort().number;
        m_folder.write("known_hosts", "test " + readFile(path("host.pub")));
        m_folder.write("ssh_config", QString(R"(
            Host down
                Port %3
            Host stranger
                HostKeyAlias unknown
            Host locked
                IdentityFile "%1/other"
            Host * !locked
                IdentityFile "%1/user"
            Host *
                HostName 127.0.0.1
                Port %2
                HostKeyAlias test
                IdentitiesOnly yes
                IdentityAgent none
                KexAlgorithms curve25519-sha256
                UserKnownHostsFile "%1/known_hosts"
                GlobalKnownHostsFile none
        )")
                                         .arg(path("."), port, m_closed.number)
                                         .toUtf8());
        m_folder.write("sshd_config", QString(R"(
            ListenAddress 127.0.0.1:%2
            HostKey "%1/host"
            AuthorizedKeysFile "%1/user.pub"
            AuthenticationMethods publickey
            DisableForwarding yes
            PermitUserRC no
            PidFile none
            StrictModes no
            SetEnv "HOME=%1" "PATH=%3:/usr/bin:/bin" "POCL_CACHE_DIR=%4"
        )")
                                          .arg(path("."), port, QCoreApplication::applicationDirPath(),
                                               qEnvironmentVariable("POCL_CACHE_DIR", path("pocl")))
                                          .toUtf8());
        if (getuid() == 0) // Only then does it separate its privileges, in this folder.
            QDir().mkpath("/run/sshd");
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
        m_process.start(program, {"-D", "-e", "-f", path("sshd_config")});
        for (QByteArray log; !log.contains("Server listening"); log += m_process.readAll()) {
            if (!m_process.waitForReadyRead(60'000))
                qFatal("sshd did not start: %s", log.constData());
        }
        qputenv("CLWB_SSH", QString(R"(ssh -F "%1")").arg(path("ssh_config")).toUtf8());
    }

    ~SshServer()
    {
        dropConnections();
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(SshServer)

    /// Kills the server's end of every connection, and leaves the workers to notice.
    void dropConnections() const { dropBelow(m_process.processId()); }

    /// A shell script on the host, to stand where the worker would.
    QString script(const QString &name, const QByteArray &lines) const
    {
        QFile::setPermissions(m_folder.write(name, "#!/bin/sh\n" + lines), QFile::ReadOwner | QFile::ExeOwner);
        return path(name);
    }

private:
    QString path(const QString &name) const { return m_folder.path(name); }

    static void dropBelow(qint64 parent)
    {
        const auto read = [](const QString &name) {
            QFile file(name);
            return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
        };
        const QString children = read(QString("/proc/%1/task/%1/children").arg(parent));
        for (const QString &child : children.split(u' ', Qt::SkipEmptyParts)) {
            if (!read("/proc/" + child + "/comm").startsWith("sshd"))
                continue;
            dropBelow(child.toLongLong());
            ::kill(child.toInt(), SIGKILL);
        }
    }

    Scratch m_folder;
    ReservedPort m_closed;
    QProcess m_process;
};

} // namespace clwb::test

#define SKIP_WITHOUT_SSHD()                                                                                            \
    if (!QFile::exists(clwb::test::SshServer::program))                                                                \
    QSKIP("openssh-server is not installed")
