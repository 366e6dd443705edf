// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "engine/base/inputerror.h"
#include "engine/base/language.h"

#include <CLI/CLI.hpp>

#include <csignal>

namespace clwb::cli {
namespace {

// Made before the handler is set. Callbacks on its token run inside the handler, so they may only pass the stop on.
std::stop_source interruption;

void interrupt(int signal)
{
    interruption.request_stop();
    std::signal(signal, SIG_DFL);
}

bool isPositionalList(const Command::Option &option)
{
    return !option.name.startsWith(u'-') && std::holds_alternative<QStringList *>(option.target);
}

void addOption(CLI::App &parser, const Command::Option &option)
{
    const std::string name = option.name.toStdString();
    const std::string help = option.help.toStdString();
    if (bool *const *flag = std::get_if<bool *>(&option.target)) {
        parser.add_flag(name, **flag, help);
        return;
    }
    CLI::Option *added = parser.add_option(
        name,
        [target = option.target](const CLI::results_t &values) {
            for (const std::string &value : values) {
                if (QString *const *text = std::get_if<QString *>(&target))
                    **text = QString::fromStdString(value);
                else
                    std::get<QStringList *>(target)->append(QString::fromStdString(value));
            }
            return true;
        },
        help);
    added->type_name(option.valueName.toStdString())->required(option.required);
    if (isPositionalList(option))
        added->expected(0, CLI::detail::expected_max_vector_size)->allow_extra_args();
    added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

/// Finds or makes the parser of "rc5 search" under that of "rc5".
CLI::App &addCommand(CLI::App &root, const Command &command)
{
    const QMap<QString, QString> families = {{"lesson", Tr::tr("Work through the course, or teach with it")},
                                             {"lpcnet", Tr::tr("Encode and decode speech")},
                                             {"rc5", Tr::tr("Search for RC5-72 keys, and time the cores")},
                                             {"remote", Tr::tr("Use other machines' devices")}};
    CLI::App *parser = &root;
    for (const QString &word : command.name.split(u' ')) {
        parser->require_subcommand(1);
        const auto known =
            parser->get_subcommands([&](const CLI::App *sub) { return sub->get_name() == word.toStdString(); });
        parser = known.empty() ? parser->add_subcommand(word.toStdString()) : known[0];
        parser->group(Tr::tr("Commands").toStdString());
        parser->description(families.value(word, command.help).toStdString())->require_subcommand(0, 1);
    }
    for (const Command::Option &option : command.options)
        addOption(*parser, option);
    return *parser;
}

/// Every command and the options that they share.
struct CommandLine {
    bool asJson = false;
    QString device;
    QString language;
    CLI::App root{Tr::tr("CL Workbench on the command line").toStdString(), "clwb"};
    QList<Command> commands = allCommands();
    QList<CLI::App *> parsers;

    CommandLine()
    {
        root.option_defaults()->group(Tr::tr("Options").toStdString());
        root.get_formatter()->label("Usage", Tr::tr("Usage").toStdString());
        root.get_formatter()->label("Positionals", Tr::tr("Arguments").toStdString());
        root.get_formatter()->label("REQUIRED", Tr::tr("REQUIRED").toStdString());
        root.set_help_flag("-h,--help", Tr::tr("Print this help").toStdString());
        root.fallthrough()->set_version_flag("--version", CLWB_VERSION, Tr::tr("Print the version").toStdString());
        const QList<Command::Option> common = {
            {"--json", {}, Tr::tr("Print one JSON object"), &asJson},
            {"--device", "DEVICE",
             Tr::tr("An id (0:1), a type (gpu, cpu) or part of a name, with @HOST for another machine's; by default "
                    "the best here"),
             &device},
            {"--language", "CODE", Tr::tr("The language of messages: en, system, or the model-translated ja or ru"),
             &language}};
        for (const Command::Option &option : common)
            addOption(root, option);
        root.footer(Tr::tr("Every command also takes --json, --device and --language.").toStdString());
        for (const Command &command : std::as_const(commands))
            parsers.append(&addCommand(root, command));
    }

    /// The list that takes the positional arguments of the command which these words name, if it has one.
    QStringList *listOf(const QStringList &words) const
    {
        for (qsizetype first = 0; first < words.size(); ++first) {
            for (const Command &command : commands) {
                if (words.mid(first, command.name.count(u' ') + 1).join(u' ') != command.name)
                    continue;
                const auto list = std::ranges::find_if(command.options, isPositionalList);
                return list == command.options.end() ? nullptr : std::get<QStringList *>(list->target);
            }
        }
        return nullptr;
    }

    void parse(const QStringList &arguments)
    {
        // What follows "--" joins such a list untouched. The parser would refuse it, or take "[a,b]" apart.
        const qsizetype mark = arguments.indexOf("--");
        QStringList *const list = mark < 0 ? nullptr : listOf(arguments.first(mark));
        std::vector<std::string> reversed;
        for (qsizetype index = (list ? mark : arguments.size()) - 1; index >= 0; --index)
            reversed.push_back(arguments[index].toStdString());
        root.parse(reversed);
        if (list)
            *list += arguments.mid(mark + 1);
    }

    /// Known even if its options could not be read.
    const Command *chosen() const
    {
        const auto found = std::ranges::find_if(parsers, &CLI::App::parsed);
        return found == parsers.end() ? nullptr : &commands[found - parsers.begin()];
    }
};

QString complaintOf(const CLI::ParseError &error)
{
    return Tr::tr("%1. See clwb --help.").arg(QString::fromUtf8(error.what()));
}

int runProgram(const QStringList &arguments)
{
    // The help texts are translated as they are made, so the language cannot wait for the parser.
    installLanguage(languageOption(arguments));

    CommandLine line;
    Invocation invocation;
    Report &report = invocation.report;
    try {
        line.parse(arguments.mid(1));
    } catch (const CLI::Success &request) {
        std::ostringstream help;
        line.root.exit(request, help);
        return Terminal::write(Terminal::Output, QByteArray::fromStdString(help.str())) ? 0 : 1;
    } catch (const CLI::ParseError &error) {
        line.asJson = arguments.contains("--json");
        report.add(Outcome::badInput(complaintOf(error)));
    }
    if (const Command *command = line.chosen()) {
        report.json = command->keys;
        invocation.wantedDevice = line.device;
        invocation.control.stop = interruption.get_token();
        std::signal(SIGINT, interrupt);
        std::signal(SIGTERM, interrupt);
        if (report.outcome.ok())
            report.add(attempt([&] { command->run(invocation); }));
        Invocation::showProgress({});
    }
    return report.finish(line.asJson);
}

} // namespace

void checkCommandLine(const QStringList &arguments)
{
    CommandLine line;
    try {
        line.parse(arguments);
    } catch (const CLI::ParseError &error) {
        throw InputError(complaintOf(error));
    }
    if (const Command *command = line.chosen(); command && command->check)
        command->check();
}

} // namespace clwb::cli

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const clwb::cli::Terminal terminal;
    return clwb::cli::runProgram(QCoreApplication::arguments());
}
