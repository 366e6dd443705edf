// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/files.h"
#include "engine/base/zipfile.h"
#include "engine/model/datafiles/formats.h"
#include "engine/source/spirv.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/course/formulas.h"
#include "engine/tools/course/submissions.h"
#include "engine/tools/tuner/t1.h"
#include "engine/tools/tuner/t4.h"
#include "engine/workloads/lpcnet/shared/bundled.h"
#include "engine/workloads/lpcnet/shared/model.h"
#include "engine/workloads/lpcnet/shared/weightfile.h"
#include "tests/fuzz/parsers.h"

namespace clwb::fuzz {
namespace {

/// Doubles hold every sample; the narrow type finds what does not fit.
void readNumbers(const QString &name, const QByteArray &bytes)
{
    const QString path = asFile(name, bytes);
    const BufferData data = loadBuffer(path, DataType::vector(Scalar::Double));
    require(data.shape.count > 0 && data.bytes.size() == data.shape.bytes(), "a buffer has its shape's size");
    require(readNpy(writeNpy(data), data.shape.type).bytes.size() == data.bytes.size(), "a saved buffer opens");
    Parser{"", {}, [&](const QByteArray &) { loadBuffer(path, DataType::vector(Scalar::Char, 2)); }}.accepts({});
}

void requireSafeToIndex(const lpcnet::Model &model)
{
    using namespace lpcnet;
    for (int group = 0; group < blockGroups; ++group) {
        require(model.firstBlock[group] >= 0 && model.firstBlock[group] <= model.endBlock[group] &&
                    model.endBlock[group] <= maxBlocks,
                "a model's blocks are inside it");
    }
    require(std::ranges::min(model.blockInput) >= 0 && std::ranges::max(model.blockInput) < unitsA,
            "a model's inputs are its units");
}

/// A binary model has 9 MB. Its only structure is the index list at its end, so the bytes replace the start of that.
constexpr qsizetype indexListBytes = 4 * 32'767;

const QByteArray &modelBytes()
{
    static const QByteArray bytes = lpcnet::readWeightFile(lpcnet::bundledModel());
    return bytes;
}

void readIndexList(const QByteArray &bytes)
{
    QByteArray model = modelBytes();
    const QByteArray part = bytes.left(indexListBytes);
    requireSafeToIndex(*lpcnet::parseModel(model.replace(model.size() - indexListBytes, part.size(), part)));
}

void readGeneratedC(const QByteArray &bytes)
{
    const lpcnet::CArrays arrays(lpcnet::readWeightFile(asFile("model.c", bytes)));
    for (const QByteArray &name : arrays.names())
        lpcnet::requireWithin(arrays.numbers(name), 1000, QString::fromLatin1(name));
}

const char *const aProblem = R"json({"ConfigurationSpace": {
    "TuningParameters": [{"Name": "W", "Type": "int", "Values": "[2**i for i in range(3)]", "Default": 1}],
    "Conditions": [{"Expression": "W < 4", "Parameters": ["W"]}]},
  "KernelSpecification": {"Language": "OpenCL", "KernelName": "k", "KernelFile": "k.cl", "CompilerOptions": ["-w"],
    "GlobalSizeType": "OpenCL", "GlobalSize": {"X": "64"}, "LocalSize": {"X": "W"},
    "Arguments": [{"Name": "a", "Type": "float", "MemoryType": "Vector", "Size": 64, "FillType": "Constant",
                   "FillValue": 1, "AccessType": "ReadWrite"}]}})json";

/// SPIR-V of `kernel void k(global float *a)`, without its body.
const char *const aModule = "03022307 00000100 00000000 08000000 00000000 0f000400 06000000 05000000 6b000000 "
                            "05000300 06000000 61000000 13000200 01000000 16000300 02000000 20000000 "
                            "20000400 03000000 05000000 02000000 21000400 04000000 01000000 03000000 "
                            "36000500 01000000 05000000 00000000 04000000 37000300 03000000 06000000 38000100";

void readProblem(const QByteArray &bytes)
{
    const T1Problem problem(asFile("problem.json", bytes));
    Experiment experiment = problem.experiment();
    const KernelInfo kernel{"k", {{"a", ArgumentKind::Global, "float*", DataType::vector(Scalar::Float)}}};
    problem.bindArguments(experiment, {.kernels = {kernel}});
}

void readAccesses(const QByteArray &bytes)
{
    require(inside::isSound(inside::loadAccesses(asFile("a.accesses", bytes))), "loaded accesses are safe to index");
}

/// Damage to the file itself seldom gets past zlib's checksum.
QByteArrayList unpackedAccesses()
{
    const QCborValue envelope = parseCbor(filesAt({"tests/fixtures/formats/*.accesses"})[0]);
    return {qUncompress(QByteArray("\0\1\0\0", 4) + envelope["data"].toByteArray())}; // Qt wants a guess of the size.
}

auto at(const QString &pattern)
{
    return [pattern] { return filesAt({"tests/fixtures/" + pattern}); };
}

} // namespace

QList<Parser> fileParsers()
{
    return {
        {"npy", at("npy/*.npy"), std::bind_front(readNumbers, QString("a.npy"))},
        {"npz", at("cases/raw-formats/*.npz"), std::bind_front(readNumbers, QString("a.npz"))},
        {"dat", at("cases/raw-formats/x.dat"), std::bind_front(readNumbers, QString("a.dat"))},
        {"flac", at("cases/raw-formats/*.flac"), std::bind_front(readNumbers, QString("a.flac"))},
        {"png", at("png/*.png"), std::bind_front(readNumbers, QString("a.png"))},
        {"csv", [] { return QByteArrayList{"x,y\r\n1,-2.5e3\r\n\r\n\"3\",4\r\n", "Title\na;b\n1,5;2\n3;4,25\n"}; },
         std::bind_front(readNumbers, QString("a.csv"))},
        {"model", [] { return QByteArrayList{modelBytes().right(indexListBytes).left(1024)}; }, readIndexList},
        {"model-in-c", [] { return QByteArrayList{"/* a */ static const float b[3] = {\n 1, -0.25f, 1e-05 };\n"}; },
         readGeneratedC},
        {"t1", [] { return QByteArrayList{aProblem}; }, readProblem},
        {"t4", at("formats/results-v*.json"),
         [](const QByteArray &bytes) { readResults(asFile("results.json", bytes)); }},
        {"hand-in", at("formats/*.handin"),
         [](const QByteArray &bytes) {
             const QString name = course::HandIn::load(asFile("a.handin", bytes)).fileName();
             require(!name.contains(u'/') && !name.contains(u'\\'), "a student's name is no path");
         }},
        {"class-zip",
         [] {
             return QByteArrayList{zipOf(
                 {{"A_1_assignsubmission_file/a.handin", filesAt({"tests/fixtures/formats/*.handin"})[0]}}, false)};
         },
         [](const QByteArray &bytes) { course::readSubmissions({}, asFile("class.zip", bytes), {}); }},
        {"roster", [] { return QByteArrayList{"Identifier,Full name\r\nParticipant 1,\"A, B\"\r\n"}; },
         [](const QByteArray &bytes) {
             const QByteArray zip = zipOf({{"a.handin", filesAt({"tests/fixtures/formats/*.handin"})[0]}});
             course::readSubmissions({}, asFile("class.zip", zip), asFile("roster.csv", bytes));
         }},
        {"spirv", [] { return QByteArrayList{QByteArray::fromHex(aModule)}; }, kernelsInSpirV},
        {"formulas", [] { return QByteArrayList{R"(`$` $\sum_{i} \frac{x_i^2}{\sqrt n}$)"}; },
         [](const QByteArray &bytes) { course::withFormulas(QString::fromUtf8(bytes), true); }},
        {"accesses", at("formats/*.accesses"), readAccesses},
        {"unpacked-accesses", unpackedAccesses,
         [](const QByteArray &bytes) {
             const QCborMap envelope{{QString("clwbAccesses"), 1},
                                     {QString("bytes"), bytes.size()},
                                     {QString("data"), qCompress(bytes).mid(4)}};
             readAccesses(envelope.toCborValue().toCbor());
         }},
    };
}

} // namespace clwb::fuzz
