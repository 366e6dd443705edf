// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/cluster/jobarray.h"

#include "engine/client/ssh.h"
#include "engine/data/files.h"

#include <QDir>
#include <QRegularExpression>

namespace clwb {
namespace {

/// What differs between the two kinds of search.
struct ShardedCommand {
    QStringList words;
    QString resultOption;
    QStringList merge;
    bool mergesFolder = false;
};

ShardedCommand commandOf(const QStringList &arguments)
{
    static const QList<ShardedCommand> commands = {{{"tune"}, "--out", {"tune-merge"}},
                                                   {{"rc5", "search"}, "--checkpoint", {"rc5", "merge"}, true}};
    for (const ShardedCommand &command : commands) {
        if (arguments.mid(0, command.words.size()) != command.words)
            continue;
        for (const QString &argument : arguments) {
            const QString option = argument.section(u'=', 0, 0);
            if (option == "--shard" || option == command.resultOption)
                throw InputError(Tr::tr("Leave out %1: the job array gives each task its own.").arg(option));
        }
        return command;
    }
    throw InputError(Tr::tr("Give the command to spread after --. It begins with “tune” or “rc5 search”."));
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

} // namespace

QStringList JobArray::argumentsOf(int shard) const
{
    const QStringList own = {"--shard", QString("%1/%2").arg(shard).arg(shards), commandOf(arguments).resultOption,
                             QDir(folder).absoluteFilePath(QString("shard-%1.json").arg(shard))};
    return arguments + own;
}

QString JobArray::script() const
{
    const ShardedCommand command = commandOf(arguments);
    const QString place = QDir::cleanPath(QDir(folder).absolutePath());
    QStringList lines = {"#!/bin/sh", "# Written by clwb slurm. A task that is run again goes on where it ended."};
    const QStringList own = {"job-name=clwb-" + command.words[0], QString("array=1-%1").arg(shards),
                             "output=" + QString(place).replace(u'%', "%%") + "/shard-%a.log", "open-mode=append"};
    std::ranges::transform(own + directives, std::back_inserter(lines), directiveLine);
    lines << QString() << "# PoCL would start a thread for every core of the node."
          << R"(export POCL_MAX_PTHREAD_COUNT="${POCL_MAX_PTHREAD_COUNT:-$SLURM_CPUS_ON_NODE}")"
          << "cd " + shellWords({QDir::currentPath()}) + " || exit"
          << "exec " + shellWords(QStringList{program} + arguments) + " \\"
          << QString(R"(    --shard "$SLURM_ARRAY_TASK_ID/%1" %2 %3"/shard-$SLURM_ARRAY_TASK_ID.json")")
                 .arg(QString::number(shards), command.resultOption, shellWords({place}));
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
    writeFile(path, text.toUtf8());
    return path;
}

QString JobArray::mergeCommand() const
{
    const ShardedCommand command = commandOf(arguments);
    const QString words = shellWords(QStringList{program} + command.merge << QDir::cleanPath(folder));
    return command.mergesFolder ? words : words + "/shard-*.json";
}

QStringList shardFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"shard-*.json"}, QDir::Files))
        paths.append(file.filePath());
    return paths;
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
