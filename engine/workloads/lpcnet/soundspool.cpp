// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/soundspool.h"

#include "engine/base/inputerror.h"

#include <QDir>

namespace clwb::lpcnet {

SoundSpool::SoundSpool(const QList<QByteArray> &inputs)
{
    for (const QByteArray &bits : inputs)
        m_starts.append(m_starts.last() + sampleCountOf(bits) * qint64{sizeof(qint16)});
    require(m_file.open() && m_file.resize(m_starts.last()));
}

void SoundSpool::add(const Sound &sound)
{
    m_complete = m_complete && m_file.seek(m_starts[sound.input] + sound.firstSample * qint64{sizeof(qint16)}) &&
                 m_file.write(sound.samples) == sound.samples.size() && m_file.flush();
}

void SoundSpool::read(int input, const std::function<void(std::span<const qint16>)> &take)
{
    constexpr qint64 blockBytes = 1 << 18;
    require(m_complete && m_file.seek(m_starts[input]));
    while (m_file.pos() < m_starts[input + 1]) {
        const QByteArray block = m_file.read(std::min(blockBytes, m_starts[input + 1] - m_file.pos()));
        require(!block.isEmpty());
        take(unpackArray<qint16>(block));
    }
}

void SoundSpool::require(bool succeeded) const
{
    if (!succeeded)
        throw InputError(Tr::tr("Cannot keep the sound in %1: %2").arg(QDir::tempPath(), m_file.errorString()));
}

} // namespace clwb::lpcnet
