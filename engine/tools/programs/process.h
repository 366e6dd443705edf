// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"
#include "engine/tools/programs/call.h"
#include "engine/tools/programs/signature.h"

#include <QHash>
#include <map>
#include <memory>

namespace clwb {

/// A program object, as its last build left it.
struct RecordedProgram {
    bool binary = false;
    Word fingerprint = 0;
    QString source;                 ///< for a linked one, that of its parts in a row
    QMap<QString, QString> headers; ///< those that were given as programs
    QString options;
    QString folder; ///< where the process was during the build
    QString log;
    QList<Word> devices;
    QByteArray code;           ///< of a binary or SPIR-V, where a capture could load it again
    QList<KernelInfo> kernels; ///< as Clang reads the source; drivers tell arguments only if the program asks

    QStringList kernelNames() const { return BuildResult{.kernels = kernels}.kernelNames(); }
};

struct RecordedKernel {
    struct Argument {
        bool isSet = false;
        Word memory = 0;
        qint64 localBytes = 0;
    };

    std::shared_ptr<RecordedProgram> program;
    KernelInfo info; ///< the limits are those at its last launch; it has no arguments where the source does not tell
    QList<Argument> arguments;

    /// Such as "2 (int n)".
    QString argumentText(qsizetype index) const;
};

struct RecordedMemory {
    qint64 bytes = 0;
    qint64 pixelBytes = 1;
    bool readOnly = false;
    /// Counts whatever may have changed it. A sub-buffer shares this with its buffer.
    std::shared_ptr<qint64> changes = std::make_shared<qint64>();
    bool writeOnly = false;
    bool beganEmpty = false; ///< it was made without contents
    /// The last launch that took it.
    QString kernel;
    qsizetype index = 0;
    KernelArgument argument;
    /// The replaced kernels whose results may have reached it. A sub-buffer shares this too.
    std::shared_ptr<QSet<QString>> reachedBy = std::make_shared<QSet<QString>>();
};

struct RecordedQueue {
    Word device = 0;
    bool profiled = false; ///< by the program's own wish
    bool outOfOrder = false;
    qint64 number = 0;
    qint64 busyUntil = 0; ///< by the device's clock
};

enum class ObjectKind { Context, Queue, Memory, Sampler, Program, Kernel, Event };

struct LiveObject {
    ObjectKind kind;
    qint64 number = 0; ///< among those of its kind, from 1
    qint64 references = 1;
    Word queue = 0; ///< of an event
};

/// A command from its enqueue call on.
struct Enqueued {
    Command command;
    quint32 call = 0;
    Word thread = 0;
    qint64 calledAt = 0;
    Word queue = 0;
    Word device = 0;
    qint64 launch = 0; ///< its number among the launches of its kernel, from 1
    LaunchShape shape;
    bool captured = false;
    bool ran = false;
};

/// The objects of one process, as they are at the point that its journal has been read to.
class Process
{
public:
    bool isPython = false;
    QHash<Word, Device> devices;
    QHash<Word, RecordedQueue> queues;
    QHash<Word, RecordedMemory> memories;
    QHash<Word, std::shared_ptr<RecordedProgram>> programs;
    QHash<Word, RecordedKernel> kernels;
    QHash<Word, LiveObject> live;
    QSet<QString> replaced;                 ///< the kernels whose replacement has been launched
    std::map<quint32, Enqueued> unfinished; ///< by the number of the call

    void begin(const Call &call);
    /// An entry that describes an object. `call` is the one that it belongs to.
    void learn(const JournalEntry &entry, const Call &call);
    void end(const Call &call);

    /// Such as "queue#1", or a kernel's name; nothing for what is no live object.
    QString nameOf(Word handle) const;
    QString argumentsText(const Call &call) const;
    const RecordedKernel *kernelOf(const Call &call) const;
    Device deviceOf(const Call &call) const { return devices.value(queues.value(call["queue"]).device); }
    /// The program that a build call works on or makes.
    std::shared_ptr<RecordedProgram> programOf(const Call &call) const;

private:
    void add(Word handle, ObjectKind kind, Word queue = 0);
    void release(Word handle);
    void enqueue(const Call &call);
    qint64 bytesMovedBy(const Call &call) const;
    void learnKernel(const JournalEntry &entry);
    void endBuild(const Call &call);
    void markChanges(const Call &call);
    void followResults(const Call &call);

    std::array<qint64, 7> m_made{};
    QHash<QString, qint64> m_launches;
    Signatures m_signatures;
};

/// The name of the type in the API, such as "cl_mem".
QString typeName(ObjectKind kind);

} // namespace clwb
