// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/clang.h"

#include "engine/base/files.h"
#include "engine/model/vendors.h"
#include "engine/source/buildoptions.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStandardPaths>

namespace clwb {

namespace {

constexpr double clangSeconds = 20;
constexpr qsizetype mostDumpBytes = qsizetype{512} << 20;

// No header of the user's has a + in its name.
constexpr QLatin1StringView preludeName("clwb+prelude.h");
constexpr QLatin1StringView parsedName("clwb+parsed.cl");

/// Their values differ from driver to driver, so they are left for the driver to expand.
constexpr auto driversConstants =
    "LOCAL_MEM_FENCE GLOBAL_MEM_FENCE IMAGE_MEM_FENCE ADDRESS_NONE ADDRESS_CLAMP_TO_EDGE ADDRESS_CLAMP ADDRESS_REPEAT "
    "ADDRESS_MIRRORED_REPEAT NORMALIZED_COORDS_FALSE NORMALIZED_COORDS_TRUE FILTER_NEAREST FILTER_LINEAR SNORM_INT8 "
    "SNORM_INT16 UNORM_INT8 UNORM_INT16 UNORM_INT24 UNORM_SHORT_565 UNORM_SHORT_555 UNORM_INT_101010 SIGNED_INT8 "
    "SIGNED_INT16 SIGNED_INT32 UNSIGNED_INT8 UNSIGNED_INT16 UNSIGNED_INT32 HALF_FLOAT FLOAT R A RG RA RGB RGBA BGRA "
    "ARGB ABGR INTENSITY LUMINANCE Rx RGx RGBx DEPTH DEPTH_STENCIL sRGB sRGBx sRGBA sBGRA";

QString preludeFor(const Device &device, const QMap<QString, std::optional<QString>> &answers)
{
    static const QRegularExpression version(R"(OpenCL (\d)\.(\d))");
    const QRegularExpressionMatch digits = version.match(device.property("CL_DEVICE_VERSION").toString());
    QMap<QString, std::optional<QString>> macros = {
        {"__OPENCL_VERSION__", digits.captured(1) + digits.captured(2) + u'0'}};
    for (const QString &name : QString::fromLatin1(driversConstants).split(u' '))
        macros["CLK_" + name] = "CLK_" + name;
    for (const QString &extension : fromCbor<QStringList>(device.property("CL_DEVICE_EXTENSIONS")))
        macros[extension] = "1";
    if (device.hasExtension(nvidiaQueries))
        macros["__NV_CL_C_VERSION"] = "120";
    macros.insert(answers);

    QString text;
    for (auto macro = macros.begin(); macro != macros.end(); ++macro) {
        text += "#undef " + macro.key() + u'\n';
        if (macro.value())
            text += "#define " + macro.key() + u' ' + *macro.value() + u'\n';
    }
    return text;
}

QStringList missingFeaturesOf(const Device &device)
{
    QStringList missing;
    if (!device.hasExtension("cl_khr_fp64"))
        missing << "-cl_khr_fp64" << "-__opencl_c_fp64";
    if (!device.property("CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT").toBool())
        missing << "-__opencl_c_generic_address_space" << "-__opencl_c_pipes" << "-__opencl_c_device_enqueue";
    return missing;
}

/// No other option is passed on, since those of a stranger's experiment could make Clang run code.
QStringList languageFlags(const BuildOptions &given, const Device &device)
{
    static const QRegularExpression language(R"(\A-cl-(std=.*|fast-relaxed-math|single-precision-constant)\z)");
    QStringList flags = {"-x", "cl", "-target",
                         device.number("CL_DEVICE_ADDRESS_BITS") == 32 ? QString("spir") : QString("spir64")};
    if (const QStringList missing = missingFeaturesOf(device); !missing.isEmpty())
        flags << "-Xclang" << "-cl-ext=" + missing.join(u',');
    for (const BuildOptions::Option &option : given.all())
        flags += QStringList(option.flag).filter(language);
    return flags;
}

QStringList macroFlags(const BuildOptions &given)
{
    static const QRegularExpression macro(R"(\A-[DU]\w)");
    QStringList flags;
    for (const BuildOptions::Option &option : given.all())
        flags += QStringList(option.flag + option.value).filter(macro);
    return flags;
}

QString findNewest(const QString &name, const char *variable)
{
    if (qEnvironmentVariableIsSet(variable))
        return QStandardPaths::findExecutable(qEnvironmentVariable(variable));
    QString path = QStandardPaths::findExecutable(
        name, {QCoreApplication::applicationDirPath() + "/../lib/clworkbench/system/bin"});
    for (int version = 30; path.isEmpty() && version >= 15; --version)
        path = QStandardPaths::findExecutable(QString("%1-%2").arg(name).arg(version));
    return path.isEmpty() ? QStandardPaths::findExecutable(name) : path;
}

/// A Clang, the llvm-spirv that goes with it, and their version if their names tell it.
std::tuple<QString, QString, int> findSpirVTools()
{
    for (int version = 30; version >= 15; --version) {
        const QString clang = QStandardPaths::findExecutable(QString("clang-%1").arg(version));
        const QString translator = QStandardPaths::findExecutable(QString("llvm-spirv-%1").arg(version));
        if (!clang.isEmpty() && !translator.isEmpty())
            return {clang, translator, version};
    }
    return {Clang::find(), QStandardPaths::findExecutable("llvm-spirv"), 0};
}

QString ownTargetOf(const Device &device)
{
    constexpr qint64 amdVendor = 0x1002;
    if (device.hasExtension(nvidiaQueries))
        return "nvptx64-nvidia-nvcl";
    if (device.type == "gpu" && device.number("CL_DEVICE_VENDOR_ID") == amdVendor)
        return "amdgcn-amd-amdhsa";
    return QSysInfo::currentCpuArchitecture() + "-unknown-linux";
}

QString firstErrorOf(const ChildResult &result)
{
    static const QRegularExpression error("error: (.*)");
    const QString text = QString::fromUtf8(result.errors);
    return text.contains(error) ? error.match(text).captured(1).trimmed() : (result.startError + text).left(300);
}

/// Follows the line markers of `clang -E -dD`.
class MarkerReader
{
public:
    explicit MarkerReader(QStringList known) : m_known(std::move(known)) {}

    void read(const QString &line)
    {
        static const QRegularExpression marker(R"re(^# (\d+) "(?:\.[/\\]+)*(.*)"( [12])?)re");
        static const QRegularExpression definition(R"(^#define (\w+) (.*))");
        // They would be parted from their loops, and only make instrumented code longer.
        static const QRegularExpression dropped(
            R"(^\s*#(define|undef|pragma\s+((no)?unroll|clang loop|ivdep|loop|nv_unroll)))");
        const bool isDirective = line.contains(u'#');
        if (const auto match = isDirective ? marker.match(line) : QRegularExpressionMatch(); match.hasMatch()) {
            if (match.captured(3) == " 1")
                enter(match.captured(2));
            else if (match.captured(3) == " 2" && !m_open.isEmpty())
                m_open.removeLast();
            m_line = match.captured(1).toInt();
        } else if (!m_open.contains("<built-in>")) {
            if (const auto defined = definition.match(line); defined.hasMatch())
                program.definitions[defined.captured(1)] = defined.captured(2).trimmed();
            program.lineStarts.append(program.text.size());
            program.lines.append({m_open.value(m_open.size() - 1), m_line++});
            program.text += (isDirective && line.contains(dropped) ? QString() : line) + u'\n';
        }
    }

    Preprocessed program;

private:
    void enter(const QString &name)
    {
        m_open.append(name);
        if (m_open.contains("<built-in>") || program.headers.contains(name))
            return;
        if (m_known.contains(name))
            program.headers.append(name);
        else
            program.error = "#include " + name;
    }

    QStringList m_known;
    QStringList m_open;
    int m_line = 1;
};

} // namespace

qsizetype Preprocessed::lineAt(qsizetype offset) const
{
    return std::max<qsizetype>(std::ranges::upper_bound(lineStarts, offset) - lineStarts.begin() - 1, 0);
}

Clang::Clang(const ProgramSource &program, const Device &device, const QMap<QString, std::optional<QString>> &answers,
             std::stop_token stop)
    : m_stop(std::move(stop)), m_headers(program.headers.keys()), m_options(program.options),
      m_ownTarget(ownTargetOf(device))
{
    if (m_path.isEmpty())
        throw Failure(Status::RunFailed, SourceUnread{}.asMissing());
    if (!m_folder.isValid())
        throw Failure(Status::RunFailed, SourceUnread{m_folder.errorString()}.asRefused());
    QMap<QString, QString> files = program.headers;
    files["input.cl"] = program.text;
    files[preludeName] = preludeFor(device, answers);
    for (auto file = files.begin(); file != files.end(); ++file)
        writeScratchFile(m_folder.filePath(file.key()), file->toUtf8());

    m_language = languageFlags(BuildOptions(program.options), device);
    m_definitions = macroFlags(BuildOptions(program.options));
}

QString Clang::find()
{
    return findNewest("clang", "CLWB_CLANG");
}

QString Clang::findServer()
{
    return findNewest("clangd", "CLWB_CLANGD");
}

QStringList Clang::flagsFor(const QString &options, const Device &device)
{
    return languageFlags(BuildOptions(options), device) + macroFlags(BuildOptions(options));
}

QStringList Clang::harmlessFlags(const QString &options)
{
    static const QRegularExpression harmless(
        R"(\A-cl-(std=[\w.+]+|fast-relaxed-math|single-precision-constant|mad-enable|finite-math-only|no-signed-zeros|unsafe-math-optimizations|denorms-are-zero|opt-disable)\z)");
    const BuildOptions given(options);
    QStringList flags = macroFlags(given);
    for (const BuildOptions::Option &option : given.all())
        flags += QStringList(option.flag).filter(harmless);
    return flags;
}

ChildResult Clang::run(const QStringList &options) const
{
    const ChildResult result = runChild({.command = QStringList(m_path) + m_language + options,
                                         .seconds = clangSeconds,
                                         .folder = m_folder.path(),
                                         .keptBytes = mostDumpBytes},
                                        m_stop);
    if (result.timedOut || result.output.size() >= mostDumpBytes)
        throw Failure(Status::RunFailed, SourceUnread{}.asLarge());
    return result;
}

Preprocessed Clang::preprocess(const QStringList &more) const
{
    const ChildResult result =
        run(m_definitions + more + QStringList{"-w", "-E", "-dD", "-I.", "-include", preludeName, "input.cl"});
    MarkerReader reader(m_headers);
    for (const QString &line : QString::fromLatin1(result.output).remove(u'\r').split(u'\n'))
        reader.read(line);
    if (!result.ok())
        reader.program.error = firstErrorOf(result);
    return reader.program;
}

ChildResult Clang::compileToSpirV()
{
    // The translator reads only the bitcode of its own version of LLVM.
    const auto [clang, translator, version] = findSpirVTools();
    if (translator.isEmpty())
        throw Failure(Status::BuildFailed, withSeverity(Severity::Error, SourceUnread{}.asNoTranslator()));
    m_path = clang;
    const QStringList pointers = version == 15 ? QStringList{"-Xclang", "-no-opaque-pointers"} : QStringList();
    ChildResult compiled =
        run(harmlessFlags(m_options) + pointers +
            QStringList{"-O0", "-Xclang", "-disable-O0-optnone", "-fno-discard-value-names", "-cl-kernel-arg-info",
                        "-I.", "-emit-llvm", "-c", "input.cl", "-o", "clwb+program.bc"});
    if (!compiled.ok())
        return compiled;
    ChildResult translated = runChild({.command = {translator, "--preserve-ocl-kernel-arg-type-metadata-through-string",
                                                   "--spirv-max-version=1.2", "clwb+program.bc", "-o", "-"},
                                       .seconds = clangSeconds,
                                       .folder = m_folder.path()},
                                      m_stop);
    translated.errors.prepend(compiled.errors);
    return translated;
}

SyntaxDump Clang::parse(const Preprocessed &program) const
{
    writeScratchFile(m_folder.filePath(parsedName), program.text.toLatin1());

    const QStringList options = {"-fsyntax-only",
                                 "-Xclang",
                                 "-ast-dump=json",
                                 "-fno-caret-diagnostics",
                                 "-Wno-everything",
                                 "-Wuninitialized",
                                 "-Wno-sometimes-uninitialized",
                                 parsedName};
    // Some drivers take later OpenCL C without being asked, and only Clang's long header has the makers' extensions.
    const QList<QStringList> attempts = {{},
                                         {"-cl-std=CL2.0"},
                                         {"-target", m_ownTarget, "-nogpulib"},
                                         {"-cl-std=CL2.0", "-cl-no-stdinc", "-Xclang", "-finclude-default-header"}};
    QString error;
    for (const QStringList &attempt : attempts) {
        const ChildResult result = run(attempt + options);
        if (!result.ok()) {
            error = error.isEmpty() ? firstErrorOf(result) : error;
            continue;
        }
        SyntaxDump dump{result.output};
        static const QRegularExpression unset(R"(:(\d+):(\d+): warning: variable .* is uninitialized when used)");
        for (const QRegularExpressionMatch &match : unset.globalMatch(QString::fromLatin1(result.errors)))
            dump.unsetReads.append(program.lineStarts.value(match.captured(1).toInt() - 1) + match.captured(2).toInt() -
                                   1);
        return dump;
    }
    throw Failure(Status::RunFailed, SourceUnread{error}.asRefused());
}

} // namespace clwb
