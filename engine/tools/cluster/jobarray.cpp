// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/cluster/jobarray.h"

#include "engine/base/outputguard.h"
#include "engine/session/ssh.h"

#include <QDir>
#include <QRegularExpression>

namespace clwb {
namespace {

/// What differs between the two kinds of search.
struct ShardedCommand {
    QStringList words;
    QStringList merge;
    QList<std::pair<QString, QString>> files; ///< each task has its own: the option, and how the name ends
    QStringList overwritten;                  ///< options whose one file every task would write
};

ShardedCommand commandOf(const QStringList &arguments)
{
    static const QList<ShardedCommand> commands = {
        {{"tune"}, {"tune-merge"}, {{"--out", ".json"}, {"--store", ".sqlite"}}, {"--header", "--save"}},
        {{"rc5", "search"}, {"rc5", "merge"}, {{"--checkpoint", ".json"}}}};
    for (const ShardedCommand &command : commands) {
        if (arguments.mid(0, command.words.size()) != command.words)
            continue;
        for (const QString &argument : arguments) {
            const QString option = argument.section(u'=', 0, 0);
            if (option == "--shard" ||
                std::ranges::count(command.files, option, &std::pair<QString, QString>::first) > 0)
                throw InputError(Tr::tr("Leave out %1: the job array gives each task its own.").arg(option));
            if (command.overwritten.contains(option))
                throw InputError(Tr::tr("Leave out %1: each task would overwrite it with its own best.").arg(option));
        }
        return command;
    }
    throw InputError(Tr::tr("Put the command to distribute after --. It must begin with “tune” or “rc5 search”."));
}

/// sbatch reads these lines itself, and knows only plain quotes.
QString directiveLine(const QString &directive)
{
    static const QRegularExpression form(R"(\A(?:--)?([a-z][a-z-]+)(?:=([^"\\\x00-\x1f]+))?\z)");
    static const QRegularExpression plain(R"(\A[\w%+:,./=-]+\z)");
    const QRegularExpressionMatch match = form.match(directive);
    if (!match.hasMatch()) {
        throw InputError(Tr::tr("“%1” cannot be given to sbatch. Write NAME=VALUE, as in gres=gpu:1, without quotes "
                                "or backslashes.")
                             .arg(directive));
    }
    const QString value = match.captured(2);
    const QString quoted = value.contains(plain) ? value : u'"' + value + u'"';
    return "#SBATCH --" + match.captured(1) + (value.isEmpty() ? value : u'=' + quoted);
}

/// The lines that say what a task does, as against what it asks of Slurm.
QString taskLine(const QString &script)
{
    return script.section("\ncd ", 1);
}

QStringList shardFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"shard-*.json"}, QDir::Files))
        paths.append(file.filePath());
    return paths;
}

} // namespace

QStringList JobArray::argumentsOf(int shard) const
{
    QStringList words = arguments + QStringList{"--shard", QString("%1/%2").arg(shard).arg(shards)};
    for (const auto &[option, ending] : commandOf(arguments).files)
        words << option << QDir(folder).absoluteFilePath("shard-" + QString::number(shard) + ending);
    return words;
}

QString JobArray::script() const
{
    const ShardedCommand command = commandOf(arguments);
    const QString place = QDir::cleanPath(QDir(folder).absolutePath());
    QStringList lines = {"#!/bin/sh", "# Written by clwb slurm. A task that is run again goes on where it ended."};
    const QStringList own = {"job-name=clwb-" + command.words[0], QString("array=1-%1").arg(shards),
                             "output=" + QString(place).replace(u'%', "%%") + "/shard-%a.log", "open-mode=append"};
    std::ranges::transform(own + directives, std::back_inserter(lines), directiveLine);
    QStringList task = {"exec " + shellWords(QStringList{program} + arguments),
                        QString(R"(--shard "$SLURM_ARRAY_TASK_ID/%1")").arg(shards)};
    for (const auto &[option, ending] : command.files)
        task << QString(R"(%1 %2"/shard-$SLURM_ARRAY_TASK_ID%3")").arg(option, shellWords({place}), ending);
    lines << QString() << "# PoCL would start a thread for every core of the node."
          << R"(export POCL_MAX_PTHREAD_COUNT="${POCL_MAX_PTHREAD_COUNT:-$SLURM_CPUS_ON_NODE}")"
          << "cd " + shellWords({QDir::currentPath()}) + " || exit" << task.join(" \\\n    ");
    return lines.join(u'\n') + u'\n';
}

QString JobArray::write() const
{
    const QString text = script();
    QString path = QDir(folder).filePath(scriptName);
    const QString before = QFile::exists(path) ? readTextFile(path) : QString();
    if (!shardFilesIn(folder).isEmpty() && taskLine(before) != taskLine(text))
        throw InputError(Tr::tr("%1 holds the results of another job. Choose another folder.").arg(folder));
    QDir().mkpath(folder);
    writeOutput(path, filesMatching("# Written by clwb slurm"), text.toUtf8());
    return path;
}

QString JobArray::mergeCommand() const
{
    return shellWords(QStringList{program} + commandOf(arguments).merge << QDir::cleanPath(folder));
}

QStringList shardFiles(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths)
        files += QFileInfo(path).isDir() ? shardFilesIn(path) : QStringList{path};
    if (files.isEmpty() && !paths.isEmpty()) {
        throw InputError(
            Tr::tr("There is no shard-*.json in %1. If the job has run, its logs say why.").arg(paths.join(", ")));
    }
    return files;
}

QString scriptBeside(const QString &aShard)
{
    const QString script = QFileInfo(aShard).dir().filePath(JobArray::scriptName);
    return QFile::exists(script) ? shellWords({script}) : QString();
}

QString arrayIndices(const QList<int> &numbers)
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        runs.append(first == last ? QString::number(numbers[first])
                                  : QString("%1-%2").arg(numbers[first]).arg(numbers[last]));
    }
    return runs.join(u',');
}

} // namespace clwb
