// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/codebooks.h"
#include "engine/workloads/lpcnet/shared/model.h"
#include "engine/workloads/lpcnet/shared/weightfile.h"
#include "tests/support/lpcnet.h"

#include <QtEndian>

#include <charconv>

using namespace clwb;
using namespace clwb::lpcnet;
using namespace clwb::test;

namespace {

constexpr qsizetype indexListWord = 2'719'072;

template <class T>
QByteArray cArray(const QByteArray &name, const QByteArray &binary, qsizetype firstWord, qsizetype count)
{
    QByteArray text = "static const float " + name + '[' + QByteArray::number(count) + "] = {\n   ";
    for (qsizetype i = 0; i < count; ++i) {
        std::array<char, 32> digits{};
        const T value = qFromLittleEndian<T>(binary.constData() + 4 * (firstWord + i));
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr - digits.data());
        text += i % 8 == 7 ? ",\r\n   " : ", ";
    }
    return text + "};\n\nconst Layer layer = {\n   " + name + ", 128, ACTIVATION_TANH\n};\n";
}

/// As FreeDV's exporter writes it. The places are those of the published layout, not those that the loader adds up.
QByteArray modelAsC(const QByteArray &binary, qsizetype blocks, qsizetype indices)
{
    const std::vector<std::tuple<const char *, qsizetype, qsizetype>> arrays = {
        {"sparse_gru_a_bias", 2'273'248, 2304},
        {"sparse_gru_a_recurrent_weights_diag", 2'275'552, 1152},
        {"sparse_gru_a_recurrent_weights", 2'276'704, 16 * blocks},
        {"gru_a_embed_sig_weights", 0, 294'912},
        {"gru_a_embed_pred_weights", 294'912, 294'912},
        {"gru_a_embed_exc_weights", 589'824, 294'912},
        {"gru_a_dense_feature_bias", 884'736, 2304},
        {"gru_a_dense_feature_weights", 885'888, 147'456},
        {"embed_pitch_weights", 1'033'344, 16'384},
        {"feature_conv1_weights", 1'049'728, 39'168},
        {"feature_conv1_bias", 1'088'896, 128},
        {"feature_conv2_weights", 1'089'024, 49'152},
        {"feature_conv2_bias", 1'138'176, 128},
        {"feature_dense1_bias", 1'138'304, 128},
        {"feature_dense1_weights", 1'138'432, 16'384},
        {"feature_dense2_bias", 1'187'584, 128},
        {"feature_dense2_weights", 1'187'712, 16'384},
        {"gru_b_bias", 2'238'592, 96},
        {"gru_b_weights", 2'238'688, 24'576},
        {"gru_b_recurrent_weights", 2'263'264, 768},
        {"dual_fc_bias", 2'264'032, 512},
        {"dual_fc_weights", 2'264'544, 8192},
        {"dual_fc_factor", 2'272'736, 512},
    };
    QByteArray text = "/* Generated: not_this[1] = {0} */\n#include \"nnet.h\"\n";
    for (const auto &[name, firstWord, count] : arrays)
        text += cArray<float>(name, binary, firstWord, count);
    return text + cArray<qint32>("sparse_gru_a_recurrent_weights_idx", binary, indexListWord, indices);
}

QByteArray codebooksAsC(const Codebooks &codebooks)
{
    const QByteArray raw = codebooks.toBytes();
    const qsizetype stageBytes = raw.size() / codebookStages;
    QByteArray padded;
    for (int stage = 0; stage < codebookStages; ++stage)
        padded += raw.sliced(stage * stageBytes, stageBytes) + QByteArray(stageBytes, 0);
    return "int direct_split_num_stages = 4;\nint direct_split_m[MAX_STAGES] = {2048, 2048, 2048, 2048, 0}; // "
           "sizes\n" +
           cArray<float>("direct_split_vq", padded, 0, padded.size() / 4);
}

template <class T>
QByteArray withWord(QByteArray bytes, qsizetype word, T value)
{
    qToLittleEndian(value, bytes.data() + 4 * word);
    return bytes;
}

QByteArrayView bytesOf(const Model &model)
{
    return {reinterpret_cast<const char *>(&model), sizeof model};
}

} // namespace

class TestLpcnetFiles : public QObject
{
    Q_OBJECT

    const QByteArray m_binaryModel = readWeightFile(bundledModel());

private slots:
    void packetsAreWrittenMostSignificantBitFirst()
    {
        const std::vector<Packet> packets = {{{1, 1024, 2047, 0}, 33, 2}};
        const QByteArray bytes = writeBitstream(packets);
        QCOMPARE(QByteArray(bytes).replace('\0', '0').replace('\1', '1'), "00000000001"
                                                                          "10000000000"
                                                                          "11111111111"
                                                                          "00000000000"
                                                                          "100001"
                                                                          "10");
        QVERIFY(readBitstream(bytes) == packets);
    }

    void badStreamsAreNamed()
    {
        const auto errorOf = [](const QByteArray &bytes) { return inputErrorOf([&] { readBitstream(bytes); }); };
        VERIFY_CONTAINS(errorOf({}), "empty");
        VERIFY_CONTAINS(errorOf(QByteArray(60, 1)), "8 of 52 bits");
        VERIFY_CONTAINS(errorOf(QByteArray(51, 0) + '\xff'), "offset 51 is 255");
        VERIFY_CONTAINS(errorOf(readFile(bundledClip())), "WAV");
    }

    void codebooksLoadRawAndAsC()
    {
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        QCOMPARE(codebooks.toBytes(), readFile(bundledCodebooks()));
        QVERIFY(parseCodebooks(codebooksAsC(codebooks)).entries == codebooks.entries);
    }

    void badCodebooksAreNamed()
    {
        const auto errorOf = [](const QByteArray &bytes) { return inputErrorOf([&] { parseCodebooks(bytes); }); };
        const QByteArray raw = Codebooks().toBytes();
        const auto source = [] { return codebooksAsC({}); };
        VERIFY_CONTAINS(errorOf({}), "this file has 0");
        VERIFY_CONTAINS(errorOf(raw.chopped(4)), "4 stages of 2048 entries of 18");
        VERIFY_CONTAINS(errorOf(withWord(raw, 40, NAN)), "Element 40 of the codebooks is nan");
        VERIFY_CONTAINS(errorOf("1, 2, 3"), "no array of codebooks");
        VERIFY_CONTAINS(errorOf(source().replace("direct_split", "pred")), "predictive");
        VERIFY_CONTAINS(errorOf(source().replace("2048, 0}", "512, 0}")), "4 stages of 2048");
        VERIFY_CONTAINS(errorOf(source().first(5000)), "ends inside the array direct_split_vq");
        VERIFY_CONTAINS(errorOf(source().first(5000) + '}'), "needs at least");
        VERIFY_CONTAINS(errorOf(source().replace("{\n   0", "{\n   0 0")), "\"0 0\", which is not a number");
    }

    void modelsLoadAsBinaryGzipAndC()
    {
        const auto model = loadModel(bundledModel());
        const int blocks = model->endBlock.back();
        QVERIFY(blocks > 2700 && blocks < 2800);

        const Scratch scratch;
        QVERIFY(bytesOf(*loadModel(scratch.write("model.f32", m_binaryModel))) == bytesOf(*model));
        QVERIFY(bytesOf(*parseModel(modelAsC(m_binaryModel, maxBlocks, 32'767))) == bytesOf(*model));
        QVERIFY(bytesOf(*parseModel(modelAsC(m_binaryModel, blocks, blocks + blockGroups))) == bytesOf(*model));
    }

    void badModelsAreNamed()
    {
        const auto errorOf = [](const QByteArray &bytes) { return inputErrorOf([&] { parseModel(bytes); }); };
        VERIFY_CONTAINS(errorOf(m_binaryModel + '\0'), "A binary model takes");
        VERIFY_CONTAINS(errorOf(withWord(m_binaryModel, 1'033'345, INFINITY)), "1 of embed_pitch_weights is inf");
        VERIFY_CONTAINS(errorOf(withWord(m_binaryModel, indexListWord, 385)), "from 0 to 384");
        VERIFY_CONTAINS(errorOf(withWord(withWord(m_binaryModel, indexListWord, 1), indexListWord + 1, -1)),
                        "is -1, but must be a whole number from 0 to 383");
        VERIFY_CONTAINS(errorOf(modelAsC(m_binaryModel, 100, 32'767)), "sparse_gru_a_recurrent_weights has");
        VERIFY_CONTAINS(errorOf(modelAsC(m_binaryModel, 0, 100)), "ends too early");
        VERIFY_CONTAINS(errorOf("int main() {}"), "no array named");
    }

    void aCutGzipFileIsNamed()
    {
        const Scratch scratch;
        const QString path = scratch.write("cut.gz", readFile(bundledModel()).chopped(100));
        VERIFY_CONTAINS(inputErrorOf([&] { loadModel(path); }), "cut.gz: The gzip file is damaged");
    }
};

QTEST_GUILESS_MAIN(TestLpcnetFiles)
#include "tst_lpcnetfiles.moc"
