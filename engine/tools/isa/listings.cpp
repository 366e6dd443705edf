// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/isa/listings.h"

#include "engine/tools/profiler/inspection.h"

#include <QRegularExpression>

namespace clwb::isa {

namespace {

using Kind = Instruction::Kind;
using KindRules = QList<std::pair<QRegularExpression, Kind>>;

qint64 numberAfter(const QString &text, const QString &pattern)
{
    return QRegularExpression(pattern + R"(\s*(\d+))").match(text).captured(1).toLongLong();
}

QString plainName(const QString &symbol)
{
    static const QRegularExpression mangled(R"(^_Z(\d+)(\w+))");
    const QRegularExpressionMatch name = mangled.match(symbol);
    return name.hasMatch() ? name.captured(2).left(name.captured(1).toInt()) : symbol;
}

KindRules rulesOf(const char *local, const char *global, const char *control, const char *scalar)
{
    return {{QRegularExpression(R"(^\S+:$)"), Kind::Label},
            {QRegularExpression(QLatin1StringView(local)), Kind::LocalMemory},
            {QRegularExpression(QLatin1StringView(global)), Kind::GlobalMemory},
            {QRegularExpression(QLatin1StringView(control)), Kind::Control},
            {QRegularExpression(QLatin1StringView(scalar)), Kind::Scalar}};
}

void addInstruction(KernelCode &kernel, const QString &text, const SourceLine &place, const KindRules &rules)
{
    const auto rule = std::ranges::find_if(rules, [&](const auto &each) { return text.contains(each.first); });
    kernel.instructions.append({text, place, rule == rules.end() ? Kind::Vector : rule->second});
    kernel.hasBarriers = kernel.hasBarriers || text.contains("barrier");
}

/// Follows the directives .file and .loc, which Clang writes for every target.
class PlaceReader
{
public:
    explicit PlaceReader(const QString &text)
    {
        static const QRegularExpression file(R"re(\.file\s+(\d+)\s+(?:"[^"]*"\s+)?"([^"]*)")re");
        for (const QRegularExpressionMatch &match : file.globalMatch(text))
            m_files[match.captured(1)] = match.captured(2);
    }

    void read(const QString &line)
    {
        if (const QStringList words = line.split(u' '); words[0] == ".loc")
            place = {m_files.value(words.value(1)), words.value(2).toInt()};
    }

    SourceLine place;

private:
    QHash<QString, QString> m_files;
};

} // namespace

QList<KernelCode> readAmdAssembly(const QString &text)
{
    static const KindRules rules =
        rulesOf("^ds_", "^(global|flat|buffer|scratch|image)_|^s_(buffer_)?load",
                "^s_(c?branch|wait|barrier|endpgm|nop|clause|delay|s[a-z]+pc|sendmsg)", "^s_");
    static const QRegularExpression called(R"((\w+)@(?:rel32|gotpcrel32)@lo)");
    QList<KernelCode> kernels;
    for (const QString &entry :
         text.section("amdhsa.kernels:", 1).section("amdhsa.target", 0, 0).split("\n  - ").mid(1)) {
        KernelCode kernel{QRegularExpression(R"(\n    \.name:\s+'?([^\s']+))").match(entry).captured(1),
                          numberAfter(entry, "vgpr_count:"),
                          numberAfter(entry, "sgpr_count:"),
                          4 * numberAfter(entry, "vgpr_spill_count:"),
                          numberAfter(entry, "private_segment_fixed_size:"),
                          numberAfter(entry, "group_segment_fixed_size:"),
                          static_cast<int>(std::max<qint64>(numberAfter(entry, "wavefront_size:"), 1))};
        const QString body =
            text.section(u'\n' + kernel.name + u':', 1).section("\n.Lfunc_end", 0, 0).section(".amdhsa_kernel", 0, 0);
        PlaceReader places(text);
        for (const QString &whole : body.split(u'\n')) {
            const QString line = whole.section(u';', 0, 0).simplified();
            places.read(line);
            if (!line.isEmpty() && (!line.startsWith(u'.') || line.startsWith(".LBB")))
                addInstruction(kernel, line, places.place, rules);
        }
        for (const QRegularExpressionMatch &call : called.globalMatch(body)) {
            if (!text.contains(u'\n' + call.captured(1) + u':') && !call.captured(1).startsWith("__const"))
                kernel.missing.append(plainName(call.captured(1)));
        }
        kernel.missing.removeDuplicates();
        kernels.append(kernel);
    }
    return kernels;
}

QStringList missingInPtx(const QString &ptx)
{
    static const QRegularExpression external(R"(\.extern \.func[^\n]*\b(_Z\w+))");
    QStringList names;
    for (const QRegularExpressionMatch &match : external.globalMatch(ptx))
        names.append(plainName(match.captured(1)));
    names.removeDuplicates();
    return names;
}

QList<KernelCode> readNvidiaListing(const QString &listing, const QString &ptxasLog)
{
    static const KindRules rules = rulesOf(
        R"(^(@\S+ )?(LDS|STS|ATOMS|\w+\.shared))", R"(^(@\S+ )?(LD|ST|ATOM|RED\b|REDG|TEX|(ld|st|atom)\.(?!param)))",
        R"(^(@\S+ )?(BRA|BAR|BSSY|BSYNC|EXIT|CALL|RET|WARPSYNC|bra|bar|ret|call))", R"(^(@\S+ )?(U[A-Z]|S2UR))");
    static const QRegularExpression place(R"re(^//## File "([^"]*)", line (\d+))re");
    static const QRegularExpression address(R"(^/\*\w+\*/ )");
    const bool isPtx = !listing.contains("\n.text.");
    const QMap<QString, RegisterUse> uses = registerUseIn(ptxasLog);
    QList<KernelCode> kernels;
    for (auto use = uses.begin(); use != uses.end(); ++use) {
        if (!ptxasLog.contains("entry function '" + use.key() + u'\''))
            continue;
        const QString log = ptxasLog.section("entry function '" + use.key() + u'\'', 1).section("entry function", 0, 0);
        KernelCode kernel{use.key(),
                          use->registers,
                          0,
                          use->spillStoreBytes,
                          use->stackBytes,
                          QRegularExpression(R"((\d+) bytes smem)").match(log).captured(1).toLongLong()};
        const QString body =
            isPtx ? listing.section(".entry " + use.key() + u'(', 1).section("\n{", 1).section("\n}", 0, 0)
                  : listing.section("\n.text." + use.key() + u':', 1).section("\n//-", 0, 0);
        PlaceReader places(listing);
        for (const QString &whole : body.split(u'\n')) {
            QString line = whole.simplified();
            places.read(line);
            if (const QRegularExpressionMatch match = place.match(line); match.hasMatch())
                places.place = {match.captured(1), match.captured(2).toInt()};
            const bool isLabel = line.startsWith(".L_x") || line.startsWith("$L__BB");
            if (line.remove(address).endsWith(u';') && !line.startsWith(u'.') && !line.startsWith("NOP"))
                addInstruction(kernel, line.chopped(1).trimmed(), places.place, rules);
            else if (isLabel)
                addInstruction(kernel, line, {}, rules);
        }
        kernels.append(kernel);
    }
    return kernels;
}

KernelCode readDisassembly(const QString &listing, const QString &name)
{
    static const QRegularExpression place(R"(^(?:; )?(\S.*):(\d+)(?: \(discriminator \d+\))?$)");
    static const QRegularExpression instruction(R"(^\s+(?:[0-9a-f]+:\s|[a-z]))");
    static const QRegularExpression target(R"( <[^>]*\+0x\w+>)");
    // PoCL makes three functions of a kernel, each with the loop over a group. Only this one has lines.
    const QString ofPocl = "<_pocl_kernel_" + name + ">:\n";
    const QString body =
        listing.section(listing.contains(ofPocl) ? ofPocl : u'<' + name + ">:\n", 1).section("\n\n", 0, 0);
    KernelCode kernel{name};
    SourceLine current;
    for (QString line : body.split(u'\n')) {
        if (line.contains(instruction))
            kernel.instructions.append({line.remove(target).simplified(), current});
        else if (const QRegularExpressionMatch match = place.match(line); match.hasMatch())
            current = {match.captured(1), match.captured(2).toInt()};
    }
    return kernel;
}

KernelCode readIntelDump(const QString &assembly, const QString &tokens, int width)
{
    static const KindRules rules =
        rulesOf(R"(\.slm|send\S* .*0x\w+FE\b)", R"(\b(load|store|atomic|send)[a-z_]*\b(?!\.gtwy)(?!.*EOT))",
                R"(\b(jmpi|goto|join|if|else|endif|while|break|call|ret|sync|wait|send\w*)\b)", R"(\(1\|M0\))");
    KernelCode kernel{.name = QRegularExpression(R"(//\.kernel (\S+))").match(assembly).captured(1),
                      .registers = numberAfter(assembly, "numGRF="),
                      .spillBytes = numberAfter(assembly, R"(//\.spill size)") / width,
                      .privateBytes = numberAfter(tokens, R"(PerThreadPrivateMemorySize\s*=)"),
                      .localBytes = numberAfter(tokens, R"(TotalInlineLocalMemorySize\s*=)"),
                      .width = width};
    SourceLine place;
    for (const QString &whole : assembly.split(u'\n')) {
        if (whole.startsWith("// File: "))
            place.file = whole.sliced(9).trimmed();
        if (whole.startsWith("// Line "))
            place.line = static_cast<int>(numberAfter(whole, "Line"));
        if (const QString line = whole.section("//", 0, 0).simplified(); !line.isEmpty() && line != "nop")
            addInstruction(kernel, line, place, rules);
    }
    kernel.hasBarriers = assembly.contains(QRegularExpression("signal barrier|sync\\.bar"));
    return kernel;
}

} // namespace clwb::isa
