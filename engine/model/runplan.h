// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/largedata.h"
#include "engine/base/payload.h"
#include "engine/model/build.h"
#include "engine/model/quickrun.h"

namespace clwb {

/// How a buffer is saved as sound or as a picture. It comes from the files that the experiment reads; 0 is unknown.
struct MediaFormat {

    int channels = 0;
    int soundBits = 0;
    bool floatSound = false;
    int pictureBits = 0;
    QList<qint64> pictureSize;
    CLWB_FIELDS(channels, soundBits, floatSound, pictureBits, pictureSize)
};

/// The form of a buffer or image, without its contents.
struct BufferShape {
    DataType type;
    qint64 count = 0;
    QList<qint64> extent; ///< width, height and depth, where it has them
    bool image = false;
    bool normalized = false; ///< an image whose integer channels the kernel sees as 0..1
    int sampleRate = 16000;  ///< used if it is saved as sound
    MediaFormat media;
    bool layered = false; ///< an array of images, whose last side counts them
    CLWB_FIELDS(type, count, extent, image, normalized, sampleRate, media, layered)

    qint64 bytes() const { return count * type.size; }
    qint64 numberCount() const { return count * type.components.size(); }
};

enum class Fill { Zero, Index, Random, Element, Data };

struct PlannedBuffer {
    QString name;
    BufferShape shape;
    Fill fill = Fill::Zero;
    QList<double> range; ///< Random: from and to, or empty for the type's own
    QByteArray element;  ///< Element: repeated throughout
    QString dataKey;     ///< Data: its entry in RunRequest::data
    bool written = false;
    bool isScratch = false; ///< it starts as zeros, and exists on the device alone
    int seed = 0;           ///< Random
    bool isNull = false;    ///< kernels get NULL; its one element only stands in for it
    CLWB_FIELDS(name, shape, fill, range, element, dataKey, written, isScratch, seed, isNull)
};

struct PlannedArgument {
    ArgumentKind kind = ArgumentKind::Value;
    QByteArray value;
    int buffer = 0;
    qint64 bytes = 0;    ///< the size of __local memory, or the offset into the buffer
    QStringList sampler; ///< coordinates, addressing and filter
    CLWB_FIELDS(kind, value, buffer, bytes, sampler)
};

struct PlannedLaunch {
    QString kernel;
    QList<qint64> global;
    QList<qint64> local; ///< empty lets the driver choose
    QList<qint64> offset;
    QList<PlannedArgument> arguments;
    /// Set if the group is larger than the driver says it allows. Some take it anyway; this explains a refusal.
    std::optional<Finding> ifRefused;
    /// If not 0, it runs in parts of at most so many groups, each short enough for a display's watchdog. The kernel's
    /// last argument, which is not listed, is then a uint4 with the id of the part's first group.
    qint64 mostGroupsAtOnce = 0;
    CLWB_FIELDS(kernel, global, local, offset, arguments, ifRefused, mostGroupsAtOnce)
};

/// Steps with their repeats written out.
struct Pipeline {
    QList<PlannedLaunch> launches;
    QMap<QString, int> names; ///< the buffer that each name stands for at the end, after all swaps
    CLWB_FIELDS(launches, names)
};

/// A value passes if |value - expected| <= absolute + relative * |expected|. Integers have only `absolute`.
struct Tolerance {
    static constexpr double most = 1e300;

    /// If not given, it is `relative` times the typical size of the expected values; see typicalSize().
    std::optional<double> absolute;
    double relative = 1e-5;
    CLWB_FIELDS(absolute, relative)

    bool operator==(const Tolerance &) const = default;
};

struct PlannedReference {
    ProgramSource program;
    Pipeline pipeline;
    QStringList compare;          ///< the buffers to compare with the pipeline's
    QMap<QString, QString> files; ///< buffer name -> its expected bytes' entry in RunRequest::data
    Tolerance tolerance;
    QStringList unwritten; ///< those of `compare` that no kernel of the experiment can write
    CLWB_FIELDS(program, pipeline, compare, files, tolerance, unwritten)
};

/// For a client that judges only the last repeat's results itself: every other repeat must give the same.
struct Repeatability {
    QStringList buffers;
    Tolerance tolerance;
    CLWB_FIELDS(buffers, tolerance)
};

/// An experiment with every expression evaluated: what the worker does, and nothing to decide.
struct RunPlan {
    QList<PlannedBuffer> buffers;
    Pipeline pipeline;
    std::optional<PlannedReference> reference;
    std::optional<Repeatability> repeatability;
    CLWB_FIELDS(buffers, pipeline, reference, repeatability)
};

/// How buffers get to the device and back.
enum class MemoryMode { Copy, Pinned, Mapped, HostPointer, SvmCoarse, SvmFine };

/// How a launch is cut into parts, each with its own slice of the buffers.
struct QueuePlan {
    enum class Mode { Single, Devices, SubDevices, TwoQueues, OutOfOrder };

    Mode mode = Mode::Single;
    int parts = 1;
    CLWB_FIELDS(mode, parts)
};

/// How the buffers follow a launch that is cut along its last dimension.
struct Slicing {
    /// The bytes that belong to one index of that dimension. Buffers that are not listed are only read, and whole.
    QMap<QString, qint64> bytesPerIndex;
    CLWB_FIELDS(bytesPerIndex)
};

struct RunRequest {
    QString device;
    ProgramSource program;
    std::optional<int> repeats; ///< the timed runs after the warm-up; by default as many as fit a short wait
    RunPlan plan;
    QString workload; ///< names a host driver, which then takes `settings` in place of the plan
    Payload settings;
    /// Contents of files, by key. The worker keeps those of its last run, so an empty value means "as before".
    QMap<QString, QByteArray> data;
    /// For a worker on this machine: where to read the contents that `data` leaves empty, unless it has kept them.
    QMap<QString, FileSlice> slices;
    MemoryMode memory = MemoryMode::Copy;
    QueuePlan queues;
    Slicing slicing; ///< if the queues have parts
    std::optional<QuickRun> quick;
    bool guardZones = false; ///< puts marked bytes round each buffer, and reports writes to them
    bool coldCache = false;  ///< empties the device's caches before the launches of each repeat
    CLWB_FIELDS(device, program, repeats, plan, workload, settings, data, slices, memory, queues, slicing, quick,
                guardZones, coldCache)
};

/// What there is to see of a buffer. Only one with wrong results has the last two; Mask has a bit for each element.
enum class Layer { Actual, Expected, Mask };

/// Asks for `count` elements of a buffer of the last run, taking every `stride`-th from `first` on.
struct PageRequest {
    QString buffer;
    qint64 first = 0;
    qint64 count = 0;
    qint64 stride = 1;
    qint64 rows = 1; ///< repeats that for further rows, which begin `rowStride` elements apart
    qint64 rowStride = 0;
    Layer layer = Layer::Actual;
    CLWB_FIELDS(buffer, first, count, stride, rows, rowStride, layer)

    /// Throws unless all of it is among so many elements.
    void requireWithin(qint64 elements) const;
    QByteArray takeFrom(const QByteArray &contents, qint64 elementBytes) const;
};

/// Asks a worker on this machine to write a buffer of the last run into a file that exists.
struct SaveRequest {
    QString buffer;
    FileSlice place;
    bool isLastUse = false; ///< no further run is expected, so the device's copy may make room for the file
    CLWB_FIELDS(buffer, place, isLastUse)
};

CLWB_SERIALISED_ONCE(RunRequest)
CLWB_SERIALISED_ONCE(PlannedReference)
CLWB_SERIALISED_ONCE(PlannedBuffer)

} // namespace clwb
