// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/soundspool.h"

#include "engine/base/inputerror.h"

#include <QDir>

namespace clwb::lpcnet {
namespace {

void requireKept(bool succeeded, const QFile &file)
{
    if (!succeeded)
        throw InputError(Tr::tr("Cannot keep the sound in %1: %2").arg(QDir::tempPath(), file.errorString()));
}

} // namespace

SoundSpool::SoundSpool(const QList<QByteArray> &inputs)
{
    for (const QByteArray &bits : inputs)
        m_starts.append(m_starts.last() + sampleCountOf(bits) * qint64{sizeof(qint16)});
    requireKept(m_file.open() && m_file.resize(m_starts.last()), m_file);
    m_path = m_file.fileName();
}

void SoundSpool::add(const Sound &sound)
{
    m_complete = m_complete && m_file.seek(m_starts[sound.input] + sound.firstSample * qint64{sizeof(qint16)}) &&
                 m_file.write(sound.samples) == sound.samples.size() && m_file.flush();
}

void SoundSpool::read(int input, const std::function<void(std::span<const qint16>)> &take) const
{
    constexpr qint64 blockBytes = 1 << 18;
    requireKept(m_complete, m_file);
    QFile file(m_path);
    requireKept(file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && file.seek(m_starts[input]), file);
    while (file.pos() < m_starts[input + 1]) {
        const QByteArray block = file.read(std::min(blockBytes, m_starts[input + 1] - file.pos()));
        requireKept(!block.isEmpty(), file);
        take(unpackArray<qint16>(block));
    }
}

} // namespace clwb::lpcnet
