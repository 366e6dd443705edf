// SPDX-License-Identifier: GPL-3.0-or-later
// The journal is a shared mapping, so the kernel keeps it when the process dies. Only a small window of it is mapped at
// a time, and no descriptor stays open, as programs close those that they do not know.
#include "engine/layer/journal.h"

#include "engine/layer/system.h"

#include <atomic>
#include <cstring>
#include <mutex>
#include <utility>

namespace clwb::layer {
namespace {

class Journal
{
public:
    std::mutex mutex;
    std::string folder;
    JournalHeader *header = nullptr;

    std::uint32_t add(const Entry &entry)
    {
        const std::uint32_t call = entry.kind == EntryKind::Begin ? ++m_calls : entry.call;
        if (!m_started)
            start();
        if (!header || header->full != 0)
            return call;
        const std::string_view text = entry.text.substr(0, JournalHeader::maxBytes);
        const EntryHeader head{entry.kind, static_cast<std::uint8_t>(entry.words.size()), entry.index, call,
                               static_cast<std::uint32_t>(text.size())};
        if (put(&head, sizeof head) && put(entry.words.data(), entry.words.size_bytes()) &&
            put(text.data(), text.size())) {
            std::atomic_ref(header->end).store(m_at, std::memory_order_release);
            header->calls = m_calls;
        } else {
            header->full = 1;
        }
        return call;
    }

    /// A forked child must not write into its parent's file.
    void forget()
    {
        unmap(std::exchange(header, nullptr), sizeof *header);
        unmap(std::exchange(m_window, nullptr), windowBytes);
        m_started = false;
    }

private:
    static constexpr Word windowBytes = 256 << 10;

    static void unmap(void *memory, Word bytes)
    {
        if (memory)
            unmapFile(memory, bytes);
    }

    void *map(Word offset, Word bytes) const
    {
        return offset + bytes > JournalHeader::maxBytes ? nullptr : mapFile(m_path, offset, bytes);
    }

    void start()
    {
        m_started = true;
        m_path = makeJournalFile(folder);
        m_at = m_windowEnd = JournalHeader::firstEntry;
        header = static_cast<JournalHeader *>(map(0, sizeof *header));
        if (header)
            *header = {JournalHeader::expectedMagic, JournalHeader::formatVersion, m_at};
    }

    bool put(const void *data, Word bytes)
    {
        for (Word done = 0; done < bytes;) {
            if (m_at == m_windowEnd) {
                unmap(m_window, windowBytes);
                m_window = static_cast<char *>(map(m_at, windowBytes));
                if (!m_window)
                    return false;
                m_windowEnd += windowBytes;
            }
            const Word part = std::min(bytes - done, m_windowEnd - m_at);
            std::memcpy(m_window + windowBytes - (m_windowEnd - m_at), static_cast<const char *>(data) + done, part);
            done += part;
            m_at += part;
        }
        return true;
    }

    std::string m_path;
    bool m_started = false;
    std::uint32_t m_calls = 0;
    char *m_window = nullptr;
    Word m_windowEnd = 0;
    Word m_at = 0;
};

/// Never destroyed: programs release their objects in destructors that run after ours.
Journal &journal()
{
    static Journal &only = *new Journal;
    return only;
}

} // namespace

void openJournal(const std::string &folder)
{
    journal().folder = folder;
    aroundFork([] { journal().mutex.lock(); }, [] { journal().mutex.unlock(); },
               [] {
                   journal().forget();
                   journal().mutex.unlock();
               });
}

std::uint32_t append(Entry entry)
{
    const std::scoped_lock lock(journal().mutex);
    return journal().add(entry);
}

void markExited()
{
    if (journal().header)
        journal().header->exited = 1;
}

} // namespace clwb::layer
