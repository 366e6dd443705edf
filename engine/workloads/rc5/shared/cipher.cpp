// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/shared/cipher.h"

#include <QtEndian>

#include <bit>

namespace clwb::rc5 {
namespace {

constexpr int blockBytes = 8;
constexpr quint32 fromE = 0xB7E15163;
constexpr quint32 fromGoldenRatio = 0x9E3779B9;

int rotationBy(quint32 word)
{
    return static_cast<int>(word % 32);
}

} // namespace

QByteArray bytesOf(Block block)
{
    QByteArray bytes(blockBytes, '\0');
    qToLittleEndian(block.a, bytes.data());
    qToLittleEndian(block.b, bytes.data() + 4);
    return bytes;
}

QString formatBlock(Block block)
{
    return QString::fromLatin1(bytesOf(block).toHex());
}

Block parseBlock(const QString &text)
{
    const QByteArray bytes = parseHex(text, blockBytes);
    return {qFromLittleEndian<quint32>(bytes.constData()), qFromLittleEndian<quint32>(bytes.constData() + 4)};
}

Cipher::Cipher(const QByteArray &key)
{
    std::vector<quint32> words(std::max<qsizetype>((key.size() + 3) / 4, 1));
    for (qsizetype i = 0; i < key.size(); ++i)
        words[i / 4] |= quint32{static_cast<quint8>(key[i])} << (8 * (i % 4));
    for (quint32 i = 0; i < m_table.size(); ++i)
        m_table[i] = fromE + i * fromGoldenRatio;

    quint32 a = 0;
    quint32 b = 0;
    for (size_t step = 0; step < 3 * std::max(m_table.size(), words.size()); ++step) {
        quint32 &tableWord = m_table[step % m_table.size()];
        quint32 &keyWord = words[step % words.size()];
        a = tableWord = std::rotl(tableWord + a + b, 3);
        b = keyWord = std::rotl(keyWord + a + b, rotationBy(a + b));
    }
}

Block Cipher::encrypt(Block block) const
{
    quint32 a = block.a + m_table[0];
    quint32 b = block.b + m_table[1];
    for (size_t round = 1; round <= rounds; ++round) {
        a = std::rotl(a ^ b, rotationBy(b)) + m_table[2 * round];
        b = std::rotl(b ^ a, rotationBy(a)) + m_table[2 * round + 1];
    }
    return {a, b};
}

Block Cipher::decrypt(Block block) const
{
    auto [a, b] = block;
    for (size_t round = rounds; round >= 1; --round) {
        b = std::rotr(b - m_table[2 * round + 1], rotationBy(a)) ^ a;
        a = std::rotr(a - m_table[2 * round], rotationBy(b)) ^ b;
    }
    return {a - m_table[0], b - m_table[1]};
}

} // namespace clwb::rc5
