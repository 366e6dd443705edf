// SPDX-License-Identifier: GPL-3.0-or-later
// Linux: which drivers each of the two loaders finds, and which it misses.
#include "engine/base/childprocess.h"
#include "engine/tools/doctor/machine/gather.h"
#include "engine/tools/doctor/machine/linuxfiles.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QtEndian>

#include <elf.h>

namespace clwb {
namespace {

constexpr qsizetype maxRegistrations = 100;

/// From the ELF header, because the linker calls a library for another processor "not found".
QString architectureOf(const QString &path)
{
    static const QMap<int, QString> names = {{EM_386, "i386"},      {EM_X86_64, "x86_64"}, {EM_ARM, "arm"},
                                             {EM_AARCH64, "arm64"}, {EM_PPC64, "power64"}, {EM_RISCV, "riscv"}};
    const QByteArray header = headOf(path, sizeof(Elf32_Ehdr));
    if (header.size() < qsizetype{sizeof(Elf32_Ehdr)} || !header.startsWith(ELFMAG))
        return {};
    const int machine = qFromLittleEndian<quint16>(header.data() + offsetof(Elf32_Ehdr, e_machine));
    return QString("%1, %2-bit")
        .arg(names.value(machine, QString("ELF %1").arg(machine)))
        .arg(header[EI_CLASS] == ELFCLASS32 ? 32 : 64);
}

/// The dynamic linker's search for a bare name.
class LibrarySearch
{
public:
    explicit LibrarySearch(const QString &libraryPath) : m_folders(libraryPath.split(u':', Qt::SkipEmptyParts))
    {
        const QString ldconfig = QStandardPaths::findExecutable("ldconfig", {"/sbin", "/usr/sbin", "/usr/bin"});
        for (const QString &line : QString::fromLocal8Bit(runChild({{ldconfig, "-p"}, 2}).output).split(u'\n'))
            m_cached.append(line.section(" => ", 1));
    }

    /// Those that this process could load come first.
    QStringList all(const QString &name) const
    {
        QStringList paths;
        for (const QString &folder : m_folders)
            paths.append(folder + u'/' + name);
        std::ranges::copy_if(m_cached, std::back_inserter(paths),
                             [ending = QString(u'/' + name)](const QString &path) { return path.endsWith(ending); });
        // The cache holds only sonames. The system's own folders, which come last, are those of its C libraries.
        for (const QString &libc : m_cached.filter("/libc.so."))
            paths.append(libc.section(u'/', 0, -2) + u'/' + name);
        if (name.contains(u'/'))
            paths = QStringList{name};
        paths.removeDuplicates();
        paths.removeIf([](const QString &path) { return !QFileInfo(path).isFile(); });
        std::ranges::stable_partition(paths,
                                      [this](const QString &path) { return foreignArchitecture(path).isEmpty(); });
        return paths;
    }

    QString foreignArchitecture(const QString &path) const
    {
        const QString theirs = architectureOf(path);
        return theirs == m_ours ? QString() : theirs;
    }

private:
    QStringList m_folders;
    QStringList m_cached;
    QString m_ours = architectureOf("/proc/self/exe");
};

class RegistrationSearch
{
public:
    using Origin = Registration::Origin;

    explicit RegistrationSearch(Evidence &evidence)
        : m_evidence(evidence), m_facts(*evidence.onLinux), m_libraries(evidence.variables.value("LD_LIBRARY_PATH"))
    {}

    void run()
    {
        m_facts.loaders = m_libraries.all("libOpenCL.so.1");
        m_facts.loaders.removeIf(
            [this](const QString &path) { return !m_libraries.foreignArchitecture(path).isEmpty(); });
        m_facts.lacksLinkName =
            !m_facts.loaders.isEmpty() && !m_facts.linker.isEmpty() && m_libraries.all("libOpenCL.so").isEmpty();
        findCondaLoader();
        const QString builtIn = identifyLoader();
        const QStringList named = m_evidence.variables.value("OCL_ICD_FILENAMES").split(u':', Qt::SkipEmptyParts);
        if (m_evidence.isOclIcd) {
            readAsOclIcd(builtIn);
        } else {
            for (const QString &library : named)
                add({"OCL_ICD_FILENAMES", Origin::Read, library, library});
            m_facts.vendors = m_evidence.variables.value("OCL_ICD_VENDORS", builtIn);
            addFolder(m_facts.vendors, Origin::Read);
        }
        for (const QString &library : named)
            add({"OCL_ICD_FILENAMES", Origin::Ignored, library, library});
        findMissed();
    }

private:
    /// Activating an environment leaves the library path alone: its programs find their loader by themselves.
    void findCondaLoader()
    {
        const QString prefix = m_evidence.variables.value("CONDA_PREFIX");
        const QFileInfo loader(prefix + "/lib/libOpenCL.so.1");
        if (!prefix.isEmpty() && loader.isFile() && loader != QFileInfo(m_evidence.loader.file)) {
            m_facts.condaLoader = loader.filePath();
            m_facts.condaVendors = prefix + "/etc/OpenCL/vendors";
        }
    }

    /// Returns the folder that was fixed when it was built. Old loaders do not say what they are, but their strings do.
    QString identifyLoader()
    {
        static const QRegularExpression folder(R"(\x00(/[^\x00]*/OpenCL/vendors)/?\x00)");
        const QString contents = QString::fromLatin1(headOf(m_evidence.loader.file, 4 << 20));
        const QString &name = m_evidence.loader.loaderName;
        m_evidence.isOclIcd =
            !m_evidence.hasLoader() || (!name.contains("Khronos") && contents.contains("OPENCL_VENDOR_PATH"));
        const QString builtIn = QFile::decodeName(folder.match(contents).captured(1).toLatin1());
        return builtIn.isEmpty() ? m_facts.systemVendors : builtIn;
    }

    void readAsOclIcd(const QString &builtIn)
    {
        const QString path = m_evidence.variables.value("OPENCL_VENDOR_PATH");
        const QString folder = path.isEmpty() ? builtIn : path;
        const QString given = m_evidence.variables.value("OCL_ICD_VENDORS");
        m_facts.vendors = given.isEmpty() ? folder : given;
        if (given.endsWith(".icd") && !QFileInfo(given).isDir()) {
            const QString inFolder = folder + u'/' + given;
            addFile(!given.contains(u'/') && QFile::exists(inFolder) ? inFolder : given, Origin::Read);
        } else if (!given.isEmpty() && !QFileInfo(given).isDir() && (given.contains(".so") || QFile::exists(given))) {
            add({"OCL_ICD_VENDORS", Origin::Read, given, given});
        } else {
            addFolder(m_facts.vendors, Origin::Read);
        }
    }

    void findMissed()
    {
        // An ending such as .off or .bak is meant to switch a driver off.
        static const QRegularExpression mistaken(R"((?<!\.icd)$(?<=(?i)\.icd|\.icd\.txt))");
        for (const QString &path : pathsIn(m_facts.vendors, {"*"}).filter(mistaken))
            addFile(path, Origin::Misnamed);
        if (QFileInfo(m_facts.vendors) != QFileInfo(m_facts.systemVendors))
            addFolder(m_facts.systemVendors, Origin::Hidden);
        for (const QString &folder : QStringList{"/usr/share/OpenCL/vendors", "/usr/local/etc/OpenCL/vendors",
                                                 "/etc/opencl/vendors", "/etc/OpenCL"})
            addFolder(folder, Origin::Misnamed);
        for (const QString &library :
             QStringList{"libnvidia-opencl.so.1", "libamdocl64.so", "/opt/rocm/lib/libamdocl64.so",
                         "/usr/lib/x86_64-linux-gnu/intel-opencl/libigdrcl.so", "/usr/lib64/intel-opencl/libigdrcl.so",
                         "/usr/lib/intel-opencl/libigdrcl.so", "libintelocl.so", "libpocl.so.2",
                         "libRusticlOpenCL.so.1", "libMaliOpenCL.so.1", "libmali.so.1", "libmali.so"})
            add({{}, Origin::Unregistered, library, library});
    }

    void addFolder(const QString &folder, Origin origin)
    {
        if (const QFileInfo info(folder); info.isDir() && !info.isReadable())
            add({.source = folder, .origin = origin, .readError = qt_error_string(EACCES)});
        for (const QString &path : pathsIn(folder, {"*.icd"}))
            addFile(path, origin);
    }

    void addFile(const QString &path, Origin origin)
    {
        Registration driver{path, origin};
        const QFileInfo info(path);
        if (info.exists() && !info.isFile())
            return;
        if (QFile file(path); !file.open(QIODevice::ReadOnly)) {
            driver.readError = file.errorString();
            driver.linkTarget = info.exists() ? QString() : info.symLinkTarget();
        } else {
            const QByteArray bytes = file.read(4096);
            // Neither loader trims more than one line feed; ocl-icd stops at the first.
            const QByteArray taken = m_evidence.isOclIcd    ? bytes.split('\n')[0]
                                     : bytes.endsWith('\n') ? bytes.chopped(1)
                                                            : bytes;
            driver.asRead = QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(taken);
            static const QRegularExpression name(R"(^[ \t"']*+([^#\s\x00][^\r\n\x00]*?)[ \t"']*[\r\x00]*$)",
                                                 QRegularExpression::MultilineOption);
            const QString text =
                QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
            driver.library = name.match(text).captured(1);
            if (!text.startsWith(driver.library + QChar(0)))
                return add(driver);
            driver.asRead = driver.library; // A NUL ends the name for the loader too.
        }
        add(driver);
    }

    /// Of what the loader misses, only libraries that exist and that it does not get another way.
    void add(Registration driver)
    {
        const QString found = driver.library.isEmpty() ? QString() : m_libraries.all(driver.library).value(0);
        driver.file = QFileInfo(found).canonicalFilePath();
        driver.architecture = driver.file.isEmpty() ? QString() : m_libraries.foreignArchitecture(driver.file);
        const bool known = std::ranges::any_of(m_evidence.drivers, [&](const Registration &other) {
            return other.file == driver.file && (other.origin == Origin::Read || driver.origin != Origin::Hidden);
        });
        if ((driver.origin == Origin::Read || (!driver.file.isEmpty() && !known)) &&
            m_evidence.drivers.size() < maxRegistrations)
            m_evidence.drivers.append(driver);
    }

    Evidence &m_evidence;
    LinuxFacts &m_facts;
    LibrarySearch m_libraries;
};

} // namespace

void findRegistrations(Evidence &evidence)
{
    RegistrationSearch(evidence).run();
}

QProcessEnvironment withOnlyDrivers(QProcessEnvironment environment, const QStringList &libraries,
                                    const QString &folder)
{
    for (qsizetype index = 0; index < libraries.size(); ++index) {
        if (QFile file(folder + QString("/%1.icd").arg(index)); file.open(QIODevice::WriteOnly))
            file.write(QFile::encodeName(libraries[index]) + '\n');
    }
    environment.insert("OCL_ICD_VENDORS", folder + u'/'); // ROCm's loader needs the slash.
    environment.remove("OCL_ICD_FILENAMES");
    return environment;
}

} // namespace clwb
